<?xml version="1.0" encoding="UTF-8"?>
<waypoints version="1" drive="right" next-id="267">
  <scene mode="trips"/>
  <agent-type name="car" kind="road" count="70" length="4.5" width="1.8" height="1.5" top-speed="50" acceleration="2.5" braking="3" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="bus" kind="road" count="3" length="12" width="2.5" height="3" top-speed="25" acceleration="1.2" braking="2.5" turning-radius="8" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#e69f00"/>
  <agent-type name="pedestrian" kind="footpath" count="130" length="0.5" width="0.5" height="1.75" top-speed="1.6" acceleration="2" braking="3" turning-radius="0" gap="0.1" view-angle="200" view-distance="6" view-height="2" colour="#cc79a7"/>
  <agent-type name="boat" kind="waterway" count="4" length="8" width="3" height="2" top-speed="8" acceleration="0.4" braking="0.6" turning-radius="8" gap="4" view-angle="180" view-distance="60" view-height="2" colour="#009e73"/>
  <group id="0" name="Town centre" x="-270" y="30"/>
  <group id="1" name="Riverside" x="-170" y="-310" density="0.6"/>
  <group id="2" name="Footpaths" x="-270" y="140"/>
  <group id="3" name="River" x="-300" y="-130"/>
  <waypoint id="1" x="-220" y="0" previous="45" next="264">
    <neighbours>264,7,45</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="264" lanes="2"/>
  </waypoint>
  <waypoint id="2" x="-110" y="0" previous="178" next="174">
    <neighbours>178,174,173,177</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <signal/>
    <link to="174" lanes="2"/>
    <link to="178" lanes="2"/>
  </waypoint>
  <waypoint id="3" x="0" y="0" name="Market Cross" previous="186" next="182">
    <neighbours>186,182,181,185</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <signal offset="8"/>
    <link to="182" lanes="2"/>
    <link to="186" lanes="2"/>
  </waypoint>
  <waypoint id="4" x="110" y="0" previous="194" next="190">
    <neighbours>194,190,189,193</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <signal offset="16"/>
    <link to="190" lanes="2"/>
    <link to="194" lanes="2"/>
  </waypoint>
  <waypoint id="5" x="250" y="-20" previous="81" next="67">
    <neighbours>31,67</neighbours>
    <speed>13.9</speed>
    <rank>5</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="6" x="195" y="0" previous="265">
    <neighbours>78,265</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="265" lanes="2"/>
  </waypoint>
  <waypoint id="7" x="-220" y="90" previous="224" next="8">
    <neighbours>1,8,224</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
    <stop wait="2" from="224"/>
  </waypoint>
  <waypoint id="8" x="-220" y="120" previous="7" next="10">
    <neighbours>7,10</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="9" x="-160" y="180" previous="17" next="200">
    <neighbours>17,200</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="10" x="-219.062" y="130.565" previous="8" next="11">
    <neighbours>11,8</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="11" x="-216.343" y="140.578" previous="10" next="12">
    <neighbours>12,10</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="12" x="-211.905" y="150.005" previous="11" next="13">
    <neighbours>13,11</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="13" x="-205.87" y="158.569" previous="12" next="14">
    <neighbours>14,12</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="14" x="-198.432" y="165.986" previous="13" next="15">
    <neighbours>15,13</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="15" x="-189.848" y="171.996" previous="14" next="16">
    <neighbours>16,14</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="16" x="-180.405" y="176.406" previous="15" next="17">
    <neighbours>17,15</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="17" x="-170.379" y="179.095" previous="16" next="9">
    <neighbours>9,16</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="18" x="-110" y="180" previous="200" next="198">
    <neighbours>200,198,197</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="19" x="0" y="180" previous="205" next="203">
    <neighbours>205,203,202</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
    <stop wait="2" from="202"/>
  </waypoint>
  <waypoint id="20" x="110" y="180" previous="210" next="208">
    <neighbours>210,208,207</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="21" x="140" y="180" previous="208" next="23">
    <neighbours>208,23</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="22" x="250" y="70" previous="30">
    <neighbours>30,74</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="23" x="159.161" y="178.279" previous="21" next="24">
    <neighbours>24,21</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="24" x="177.427" y="173.276" previous="23" next="25">
    <neighbours>25,23</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="25" x="194.711" y="165.093" previous="24" next="26">
    <neighbours>26,24</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="26" x="210.479" y="153.953" previous="25" next="27">
    <neighbours>27,25</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="27" x="224.164" y="140.228" previous="26" next="28">
    <neighbours>28,26</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="28" x="235.26" y="124.425" previous="27" next="29">
    <neighbours>29,27</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="29" x="243.393" y="107.11" previous="28" next="30">
    <neighbours>30,28</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="30" x="248.34" y="88.821" previous="29" next="22">
    <neighbours>22,29</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="31" x="250" y="-40" next="33">
    <neighbours>5,33</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="32" x="200" y="-90" previous="40" next="41">
    <neighbours>40,41</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="33" x="249.221" y="-49.011" previous="31" next="34">
    <neighbours>34,31</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="34" x="246.972" y="-57.449" previous="33" next="35">
    <neighbours>35,33</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="35" x="243.321" y="-65.301" previous="34" next="36">
    <neighbours>36,34</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="36" x="238.368" y="-72.373" previous="35" next="37">
    <neighbours>37,35</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="37" x="232.257" y="-78.465" previous="36" next="38">
    <neighbours>38,36</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="38" x="225.169" y="-83.396" previous="37" next="39">
    <neighbours>39,37</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="39" x="217.304" y="-87.024" previous="38" next="40">
    <neighbours>40,38</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="40" x="208.857" y="-89.248" previous="39" next="32">
    <neighbours>32,39</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="41" x="110" y="-90" previous="32" next="213">
    <neighbours>32,213,212,130</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="42" x="0" y="-90" previous="214" next="217">
    <neighbours>214,217,216</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
    <stop wait="2" from="216"/>
  </waypoint>
  <waypoint id="43" x="-110" y="-90" previous="219" next="44">
    <neighbours>219,44,220,128</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="44" x="-170" y="-90" previous="43" next="46">
    <neighbours>43,46</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="45" x="-220" y="-40" previous="53" next="1">
    <neighbours>53,1</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="46" x="-179.011" y="-89.221" previous="44" next="47">
    <neighbours>47,44</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="47" x="-187.449" y="-86.972" previous="46" next="48">
    <neighbours>48,46</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="48" x="-195.301" y="-83.321" previous="47" next="49">
    <neighbours>49,47</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="49" x="-202.373" y="-78.368" previous="48" next="50">
    <neighbours>50,48</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="50" x="-208.465" y="-72.257" previous="49" next="51">
    <neighbours>51,49</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="51" x="-213.396" y="-65.169" previous="50" next="52">
    <neighbours>52,50</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="52" x="-217.024" y="-57.304" previous="51" next="53">
    <neighbours>53,51</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="53" x="-219.248" y="-48.857" previous="52" next="45">
    <neighbours>45,52</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="54" x="-110" y="90" previous="221" next="222">
    <neighbours>221,223,224,222</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="55" x="0" y="90" previous="228" next="226">
    <neighbours>225,227,228,226</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
    <signal sensors="true"/>
  </waypoint>
  <waypoint id="56" x="110" y="90" previous="233" next="229">
    <neighbours>229,231,233</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="57" x="300" y="0" next="59">
    <neighbours>70,59</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="58" x="340" y="45" name="Supermarket" previous="66">
    <neighbours>66</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
    <building wait="25"/>
  </waypoint>
  <waypoint id="59" x="308.529" y="0.643" previous="57" next="60">
    <neighbours>60,57</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="60" x="315.79" y="2.445" previous="59" next="61">
    <neighbours>61,59</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="61" x="321.953" y="5.27" previous="60" next="62">
    <neighbours>62,60</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="62" x="327.147" y="9.048" previous="61" next="63">
    <neighbours>63,61</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="63" x="331.496" y="13.817" previous="62" next="64">
    <neighbours>64,62</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="64" x="335.043" y="19.701" previous="63" next="65">
    <neighbours>65,63</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="65" x="337.727" y="26.844" previous="64" next="66">
    <neighbours>66,64</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="66" x="339.42" y="35.306" previous="65" next="58">
    <neighbours>58,65</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="67" x="257.654" y="-18.478" previous="5" next="68">
    <neighbours>68</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="68" x="264.142" y="-14.142" previous="67" next="69">
    <neighbours>69</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="69" x="268.478" y="-7.654" previous="68" next="70">
    <neighbours>70</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="70" x="270" y="0" previous="69" next="71">
    <neighbours>57,71</neighbours>
    <speed>13.9</speed>
    <rank>5</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="71" x="268.478" y="7.654" previous="70" next="72">
    <neighbours>72</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="72" x="264.142" y="14.142" previous="71" next="73">
    <neighbours>73</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="73" x="257.654" y="18.478" previous="72" next="74">
    <neighbours>74</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="74" x="250" y="20" previous="73" next="75">
    <neighbours>22,75</neighbours>
    <speed>13.9</speed>
    <rank>5</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="75" x="242.346" y="18.478" previous="74" next="76">
    <neighbours>76</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="76" x="235.858" y="14.142" previous="75" next="77">
    <neighbours>77</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="77" x="231.522" y="7.654" previous="76" next="78">
    <neighbours>78</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="78" x="230" y="0" previous="77" next="79">
    <neighbours>6,79</neighbours>
    <speed>13.9</speed>
    <rank>5</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="79" x="231.522" y="-7.654" previous="78" next="80">
    <neighbours>80</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="80" x="235.858" y="-14.142" previous="79" next="81">
    <neighbours>81</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="81" x="242.346" y="-18.478" previous="80" next="5">
    <neighbours>5</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
  </waypoint>
  <waypoint id="82" x="-110" y="-165" z="5" name="Mill Bridge" group="1" next="83">
    <neighbours>128,83</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="83" x="-110" y="-205" z="5" group="1" previous="82" next="129">
    <neighbours>82,129</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="84" x="-110" y="-275" group="1" previous="129" next="89">
    <neighbours>129,89</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="85" x="110" y="-165" z="5" name="New Bridge" group="1" next="86">
    <neighbours>130,86</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="86" x="110" y="-205" z="5" group="1" previous="85" next="131">
    <neighbours>85,131</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="87" x="110" y="-275" group="1" previous="131">
    <neighbours>131,107</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="88" x="-70" y="-315" group="1" previous="96" next="97">
    <neighbours>96,97</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="89" x="-109.402" y="-283.293" group="1" previous="84" next="90">
    <neighbours>90,84</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="90" x="-107.703" y="-290.532" group="1" previous="89" next="91">
    <neighbours>91,89</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="91" x="-105.019" y="-296.791" group="1" previous="90" next="92">
    <neighbours>92,90</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="92" x="-101.441" y="-302.102" group="1" previous="91" next="93">
    <neighbours>93,91</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="93" x="-97.003" y="-306.522" group="1" previous="92" next="94">
    <neighbours>94,92</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="94" x="-91.679" y="-310.079" group="1" previous="93" next="95">
    <neighbours>95,93</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="95" x="-85.413" y="-312.742" group="1" previous="94" next="96">
    <neighbours>96,94</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="96" x="-78.173" y="-314.42" group="1" previous="95" next="88">
    <neighbours>88,95</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="97" x="-45" y="-315" group="1" previous="88" next="126">
    <neighbours>88,126,108</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="98" x="45" y="-315" group="1" previous="125" next="99">
    <neighbours>125,99,109</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="99" x="70" y="-315" group="1" previous="98" next="100">
    <neighbours>98,100</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="100" x="78.293" y="-314.402" group="1" previous="99" next="101">
    <neighbours>101,99</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="101" x="85.532" y="-312.703" group="1" previous="100" next="102">
    <neighbours>102,100</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="102" x="91.791" y="-310.019" group="1" previous="101" next="103">
    <neighbours>103,101</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="103" x="97.102" y="-306.441" group="1" previous="102" next="104">
    <neighbours>104,102</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="104" x="101.522" y="-302.003" group="1" previous="103" next="105">
    <neighbours>105,103</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="105" x="105.079" y="-296.679" group="1" previous="104" next="106">
    <neighbours>106,104</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="106" x="107.742" y="-290.413" group="1" previous="105" next="107">
    <neighbours>107,105</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="107" x="109.42" y="-283.173" group="1" previous="106">
    <neighbours>87,106</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="108" x="-45" y="-335" group="1" next="110">
    <neighbours>97,110</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="109" x="45" y="-335" group="1" previous="124">
    <neighbours>124,98</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="110" x="-44.137" y="-343.963" group="1" previous="108" next="111">
    <neighbours>111,108</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="111" x="-41.754" y="-351.674" group="1" previous="110" next="112">
    <neighbours>112,110</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="112" x="-37.943" y="-358.478" group="1" previous="111" next="113">
    <neighbours>113,111</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="113" x="-32.726" y="-364.389" group="1" previous="112" next="114">
    <neighbours>114,112</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="114" x="-26.119" y="-369.319" group="1" previous="113" next="115">
    <neighbours>115,113</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="115" x="-18.229" y="-373.081" group="1" previous="114" next="116">
    <neighbours>116,114</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="116" x="-9.333" y="-375.451" group="1" previous="115" next="117">
    <neighbours>117,115</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="117" x="0.117" y="-376.25" group="1" previous="116" next="118">
    <neighbours>118,116</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="118" x="9.566" y="-375.41" group="1" previous="117" next="119">
    <neighbours>119,117</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="119" x="18.459" y="-372.996" group="1" previous="118" next="120">
    <neighbours>120,118</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="120" x="26.34" y="-369.185" group="1" previous="119" next="121">
    <neighbours>121,119</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="121" x="32.924" y="-364.205" group="1" previous="120" next="122">
    <neighbours>122,120</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="122" x="38.105" y="-358.248" group="1" previous="121" next="123">
    <neighbours>123,121</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="123" x="41.868" y="-351.405" group="1" previous="122" next="124">
    <neighbours>124,122</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="124" x="44.195" y="-343.67" group="1" previous="123" next="109">
    <neighbours>109,123</neighbours>
    <speed>8.3</speed>
    <rank>1</rank>
    <width>6.5</width>
  </waypoint>
  <waypoint id="125" x="20" y="-315" name="Riverside" group="1" previous="126" next="98">
    <neighbours>98,126</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="126" x="-12" y="-315" group="1" previous="97" next="125">
    <neighbours>125,97,127</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
    <branch-ratio>0.2</branch-ratio>
    <link to="127" branch="true"/>
  </waypoint>
  <waypoint id="127" x="-12" y="-270" name="Boathouse" group="1">
    <neighbours>126</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
    <branch-ratio>1</branch-ratio>
    <building wait="15"/>
    <link to="126" branch="true"/>
  </waypoint>
  <waypoint id="128" x="-110" y="-115" group="1">
    <neighbours>43,82</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="129" x="-110" y="-255" group="1" previous="83" next="84">
    <neighbours>84,83</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="130" x="110" y="-115" group="1">
    <neighbours>41,85</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="131" x="110" y="-255" group="1" previous="86" next="87">
    <neighbours>87,86</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="132" x="-103.75" y="-9.25" group="2">
    <neighbours>173,176,160</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="133" x="-104.25" y="9.25" group="2" next="245">
    <neighbours>175,177,245</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="134" x="-115.75" y="9.25" group="2">
    <neighbours>177,180,165</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="135" x="-116.25" y="-9.25" group="2">
    <neighbours>173,179,161</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="136" x="6.25" y="-9.25" group="2">
    <neighbours>181,184,156</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="137" x="5.75" y="9.25" group="2">
    <neighbours>183,185,166</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="138" x="-5.75" y="9.25" group="2">
    <neighbours>185,188,169</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="139" x="-6.25" y="-9.25" group="2">
    <neighbours>181,187,157</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="140" x="116.25" y="-9.25" group="2">
    <neighbours>189,192,153</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="141" x="115.75" y="9.25" group="2">
    <neighbours>191,193,230</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="142" x="104.25" y="9.25" group="2">
    <neighbours>193,196,172</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="143" x="103.75" y="-9.25" group="2">
    <neighbours>189,195,154</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="144" x="-104.25" y="173.75" group="2" next="235">
    <neighbours>197,198,236,235</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="145" x="-110" y="186.25" group="2">
    <neighbours>199,201</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="146" x="-115.75" y="173.75" group="2">
    <neighbours>197,200,164</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="147" x="5.75" y="173.75" group="2" next="243">
    <neighbours>202,203,243,152</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="148" x="0" y="186.25" group="2">
    <neighbours>204,206</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="149" x="-5.75" y="173.75" group="2" previous="235" next="237">
    <neighbours>202,205,235,237</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="150" x="115.75" y="173.75" group="2">
    <neighbours>207,208,232</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="151" x="110" y="186.25" group="2">
    <neighbours>209,211</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="152" x="104.25" y="173.75" group="2">
    <neighbours>207,210,147,171</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="153" x="116.25" y="-83.75" group="2">
    <neighbours>212,140</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="154" x="103.75" y="-83.75" group="2">
    <neighbours>212,213,143,156</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="155" x="103.75" y="-96.25" group="2">
    <neighbours>213,215</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="156" x="6.25" y="-83.75" group="2">
    <neighbours>214,216,136,154</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="157" x="-6.25" y="-83.75" group="2">
    <neighbours>216,217,139,160</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="158" x="0" y="-96.25" group="2">
    <neighbours>215,218</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="159" x="-103.75" y="-96.25" group="2">
    <neighbours>219,218</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="160" x="-103.75" y="-83.75" group="2">
    <neighbours>219,220,132,157</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="161" x="-116.25" y="-83.75" group="2">
    <neighbours>220,135</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="162" x="-104.25" y="84.25" group="2" previous="245">
    <neighbours>221,222,245,169</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="163" x="-104.25" y="95.75" group="2" previous="236" next="234">
    <neighbours>222,223,236,234</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="164" x="-115.75" y="95.75" group="2">
    <neighbours>223,224,146</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="165" x="-115.75" y="84.25" group="2">
    <neighbours>221,224,134</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="166" x="5.75" y="84.25" group="2">
    <neighbours>225,226,137,172</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="167" x="5.75" y="95.75" group="2" previous="243">
    <neighbours>226,227,243,171</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="168" x="-5.75" y="95.75" group="2" previous="234">
    <neighbours>227,228,234,237</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="169" x="-5.75" y="84.25" group="2">
    <neighbours>225,228,138,162</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="170" x="115.75" y="90" group="2">
    <neighbours>230,232</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="171" x="104.25" y="95.75" group="2">
    <neighbours>231,233,167,152</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="172" x="104.25" y="84.25" group="2">
    <neighbours>229,233,142,166</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="173" x="-110" y="-9.25" previous="220">
    <neighbours>220,2,132,135</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="174" x="-100.75" y="0" previous="2" next="186">
    <neighbours>186,2,175,176</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="2" lanes="2"/>
    <link to="186" lanes="2"/>
  </waypoint>
  <waypoint id="175" x="-100.75" y="9.25" group="2">
    <neighbours>133,174,188</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="176" x="-100.75" y="-9.25" group="2" next="241">
    <neighbours>132,174,241</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="177" x="-110" y="9.25" next="221">
    <neighbours>221,2,134,133</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="178" x="-119.25" y="0" previous="264" next="2">
    <neighbours>264,2,179,180</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="2" lanes="2"/>
    <link to="264" lanes="2"/>
  </waypoint>
  <waypoint id="179" x="-119.25" y="-9.25" group="2">
    <neighbours>135,178</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="180" x="-119.25" y="9.25" group="2">
    <neighbours>134,178</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="181" x="0" y="-9.25" previous="216">
    <neighbours>216,3,136,139</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="182" x="9.25" y="0" previous="3" next="194">
    <neighbours>194,3,183,184</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="3" lanes="2"/>
    <link to="194" lanes="2"/>
  </waypoint>
  <waypoint id="183" x="9.25" y="9.25" group="2" next="239">
    <neighbours>137,182,239</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="184" x="9.25" y="-9.25" group="2" next="247">
    <neighbours>136,182,247</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="185" x="0" y="9.25" previous="225">
    <neighbours>225,3,138,137</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="186" x="-9.25" y="0" previous="174" next="3">
    <neighbours>174,3,187,188</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="3" lanes="2"/>
    <link to="174" lanes="2"/>
  </waypoint>
  <waypoint id="187" x="-9.25" y="-9.25" group="2" previous="241">
    <neighbours>139,186,241</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="188" x="-9.25" y="9.25" group="2">
    <neighbours>138,186,175</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="189" x="110" y="-9.25" previous="212">
    <neighbours>212,4,140,143</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="190" x="119.25" y="0" previous="4" next="265">
    <neighbours>265,4,191,192</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="4" lanes="2"/>
    <link to="265" lanes="2"/>
  </waypoint>
  <waypoint id="191" x="119.25" y="9.25" group="2">
    <neighbours>141,190</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="192" x="119.25" y="-9.25" group="2">
    <neighbours>140,190</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="193" x="110" y="9.25" previous="229">
    <neighbours>229,4,142,141</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="194" x="100.75" y="0" previous="182" next="4">
    <neighbours>182,4,195,196</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="4" lanes="2"/>
    <link to="182" lanes="2"/>
  </waypoint>
  <waypoint id="195" x="100.75" y="-9.25" group="2" previous="247">
    <neighbours>143,194,247</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="196" x="100.75" y="9.25" group="2" previous="239">
    <neighbours>142,194,239</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="197" x="-110" y="173.75" previous="223">
    <neighbours>223,18,144,146</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="198" x="-103.75" y="180" previous="18" next="205">
    <neighbours>205,18,199,144</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="199" x="-103.75" y="186.25" group="2">
    <neighbours>145,198,206</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="200" x="-116.25" y="180" previous="9" next="18">
    <neighbours>9,18,146,201</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="201" x="-116.25" y="186.25" group="2">
    <neighbours>145,200</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="202" x="0" y="173.75" previous="227">
    <neighbours>227,19,147,149</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="203" x="6.25" y="180" previous="19" next="266">
    <neighbours>266,19,204,147</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="204" x="6.25" y="186.25" group="2">
    <neighbours>148,203,211</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="205" x="-6.25" y="180" previous="198" next="19">
    <neighbours>198,19,149,206</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="206" x="-6.25" y="186.25" group="2">
    <neighbours>148,205,199</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="207" x="110" y="173.75" previous="231">
    <neighbours>231,20,150,152</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="208" x="116.25" y="180" previous="20" next="21">
    <neighbours>21,20,209,150</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="209" x="116.25" y="186.25" group="2">
    <neighbours>151,208</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="210" x="103.75" y="180" previous="266" next="20">
    <neighbours>266,20,152,211</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="211" x="103.75" y="186.25" group="2">
    <neighbours>151,210,204</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="212" x="110" y="-83.75" next="189">
    <neighbours>189,41,154,153</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="213" x="103.75" y="-90" previous="41" next="214">
    <neighbours>214,41,155,154</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="214" x="6.25" y="-90" previous="213" next="42">
    <neighbours>213,42,156,215</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="215" x="6.25" y="-96.25" group="2">
    <neighbours>158,214,155</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="216" x="0" y="-83.75" next="181">
    <neighbours>181,42,157,156</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="217" x="-6.25" y="-90" previous="42" next="219">
    <neighbours>219,42,218,157</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="218" x="-6.25" y="-96.25" group="2">
    <neighbours>158,217,159</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="219" x="-103.75" y="-90" previous="217" next="43">
    <neighbours>217,43,160,159</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="220" x="-110" y="-83.75" next="173">
    <neighbours>173,43,161,160</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <waypoint id="221" x="-110" y="84.25" previous="177" next="54">
    <neighbours>177,54,162,165</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="222" x="-104.25" y="90" previous="54" next="228">
    <neighbours>228,54,163,162</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="223" x="-110" y="95.75" next="197">
    <neighbours>197,54,164,163</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="224" x="-115.75" y="90" next="7">
    <neighbours>7,54,165,164</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="225" x="0" y="84.25" next="185">
    <neighbours>185,55,166,169</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="226" x="5.75" y="90" previous="55" next="233">
    <neighbours>233,55,167,166</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="227" x="0" y="95.75" next="202">
    <neighbours>202,55,168,167</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="228" x="-5.75" y="90" previous="222" next="55">
    <neighbours>222,55,169,168</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="229" x="110" y="84.25" previous="56" next="193">
    <neighbours>193,56,230,172</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="230" x="115.75" y="84.25" group="2">
    <neighbours>170,229,141</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="231" x="110" y="95.75" next="207">
    <neighbours>207,56,171,232</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="232" x="115.75" y="95.75" group="2">
    <neighbours>170,231,150</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="233" x="104.25" y="90" previous="226" next="56">
    <neighbours>226,56,172,171</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="234" x="-55" y="95.75" group="2" previous="163" next="168">
    <neighbours>168,163,238</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="238" width="5"/>
  </waypoint>
  <waypoint id="235" x="-55" y="173.75" group="2" previous="144" next="149">
    <neighbours>149,144,238</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="238" width="5"/>
  </waypoint>
  <waypoint id="236" x="-104.25" y="135" group="2" next="163">
    <neighbours>163,144,238</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="238" width="5"/>
  </waypoint>
  <waypoint id="237" x="-5.75" y="135" group="2" previous="149">
    <neighbours>168,149,238</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="238" width="5"/>
  </waypoint>
  <waypoint id="238" x="-55" y="135" name="Fountain" group="2">
    <neighbours>234,235,236,237</neighbours>
    <speed>1.4</speed>
    <rank>2</rank>
    <width>12</width>
    <kind>footpath</kind>
    <link to="234" width="5"/>
    <link to="235" width="5"/>
    <link to="236" width="5"/>
    <link to="237" width="5"/>
  </waypoint>
  <waypoint id="239" x="55" y="9.25" group="2" previous="183" next="196">
    <neighbours>196,183,240</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>0.3</branch-ratio>
    <link to="240" branch="true"/>
  </waypoint>
  <waypoint id="240" x="55" y="30" name="Town hall" group="2">
    <neighbours>239</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>1</branch-ratio>
    <building wait="20"/>
    <link to="239" branch="true"/>
  </waypoint>
  <waypoint id="241" x="-55" y="-9.25" group="2" previous="176" next="187">
    <neighbours>187,176,242</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>0.3</branch-ratio>
    <link to="242" branch="true"/>
  </waypoint>
  <waypoint id="242" x="-55" y="-30" name="Library" group="2">
    <neighbours>241</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>1</branch-ratio>
    <building wait="20"/>
    <link to="241" branch="true"/>
  </waypoint>
  <waypoint id="243" x="5.75" y="135" group="2" previous="147" next="167">
    <neighbours>167,147,244</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>0.3</branch-ratio>
    <link to="244" branch="true"/>
  </waypoint>
  <waypoint id="244" x="28" y="135" name="Cinema" group="2">
    <neighbours>243</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>1</branch-ratio>
    <building wait="30"/>
    <link to="243" branch="true"/>
  </waypoint>
  <waypoint id="245" x="-104.25" y="45" group="2" previous="133" next="162">
    <neighbours>162,133,246</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>0.3</branch-ratio>
    <link to="246" branch="true"/>
  </waypoint>
  <waypoint id="246" x="-82" y="45" name="Bakery" group="2">
    <neighbours>245</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>1</branch-ratio>
    <building wait="8"/>
    <link to="245" branch="true"/>
  </waypoint>
  <waypoint id="247" x="55" y="-9.25" name="Kiosk" group="2" previous="184" next="195">
    <neighbours>195,184</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <stop wait="4"/>
  </waypoint>
  <waypoint id="248" x="-300" y="-165" group="3" next="250">
    <neighbours>250</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="249" x="-110" y="-185" group="3" previous="251" next="253">
    <neighbours>251,253</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="250" x="-247.254" y="-168.753" group="3" previous="248" next="251">
    <neighbours>251,248</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="251" x="-167.997" y="-181.343" group="3" previous="250" next="249">
    <neighbours>249,250</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="252" x="0" y="-170" group="3" previous="255" next="257">
    <neighbours>255,257</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="253" x="-79.063" y="-183.407" group="3" previous="249" next="254">
    <neighbours>254,249</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="254" x="-51.618" y="-178.51" group="3" previous="253" next="255">
    <neighbours>255,253</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="255" x="-21.147" y="-171.576" group="3" previous="254" next="252">
    <neighbours>252,254</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="256" x="110" y="-185" group="3" previous="259" next="261">
    <neighbours>259,261</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="257" x="21.374" y="-171.612" group="3" previous="252" next="258">
    <neighbours>258,252</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="258" x="51.763" y="-178.545" group="3" previous="257" next="259">
    <neighbours>259,257</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="259" x="79.317" y="-183.435" group="3" previous="258" next="256">
    <neighbours>256,258</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="260" x="340" y="-205" group="3" previous="263">
    <neighbours>263</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="261" x="164.022" y="-188.557" group="3" previous="256" next="262">
    <neighbours>262,256</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="262" x="241.354" y="-201.54" group="3" previous="261" next="263">
    <neighbours>263,261</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="263" x="293.796" y="-206.891" group="3" previous="262" next="260">
    <neighbours>260,262</neighbours>
    <speed>4</speed>
    <rank>1</rank>
    <width>24</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="264" x="-165" y="0" name="West Avenue" previous="1" next="178">
    <neighbours>178,1</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="1" lanes="2"/>
    <link to="178" lanes="2"/>
  </waypoint>
  <waypoint id="265" x="160" y="0" name="East Avenue" previous="190" next="6">
    <neighbours>190,6</neighbours>
    <speed>13.9</speed>
    <rank>4</rank>
    <width>14</width>
    <link to="6" lanes="2"/>
    <link to="190" lanes="2"/>
  </waypoint>
  <waypoint id="266" x="55" y="180" name="North Road" previous="203" next="210">
    <neighbours>210,203</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <width>8</width>
  </waypoint>
  <obstacle x="-55" y="135" radius="1.5"/>
  <obstacle x="-80" y="115" radius="4"/>
  <obstacle x="-30" y="115" radius="4"/>
  <obstacle x="-80" y="155" radius="4"/>
  <obstacle x="-30" y="155" radius="4"/>
  <order name="Line 1" waypoints="264,265,125,266" type="bus" count="3" loop="true"/>
</waypoints>
