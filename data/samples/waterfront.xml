<?xml version="1.0" encoding="UTF-8"?>
<waypoints version="1" drive="right" next-id="131">
  <agent-type name="car" kind="road" count="24" length="4.5" width="1.8" height="1.5" top-speed="50" acceleration="2.5" braking="3" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="pedestrian" kind="footpath" count="180" length="0.5" width="0.5" height="1.75" top-speed="1.6" acceleration="2" braking="3" turning-radius="0" gap="0.1" view-angle="200" view-distance="6" view-height="2" colour="#cc79a7"/>
  <agent-type name="boat" kind="waterway" count="6" length="8" width="3" height="2" top-speed="8" acceleration="0.4" braking="0.6" turning-radius="8" gap="4" view-angle="180" view-distance="60" view-height="2" colour="#009e73"/>
  <group id="0" name="Streets" x="-215" y="135"/>
  <group id="1" name="Promenade" x="-215" y="10"/>
  <group id="2" name="Harbour" x="-230" y="-40"/>
  <waypoint id="1" x="-130" y="30" previous="44" next="62">
    <neighbours>62,44</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="2" x="-70" y="30" previous="62" next="59">
    <neighbours>62,59,61</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="3" x="70" y="30" previous="67" next="64">
    <neighbours>67,64,66</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
    <signal sensors="true"/>
  </waypoint>
  <waypoint id="4" x="130" y="30" previous="64" next="6">
    <neighbours>64,6</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="5" x="160" y="60" previous="13" next="14">
    <neighbours>13,14</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="6" x="135.49" y="30.466" previous="4" next="7">
    <neighbours>7,4</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="7" x="140.59" y="31.808" previous="6" next="8">
    <neighbours>8,6</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="8" x="145.3" y="33.981" previous="7" next="9">
    <neighbours>9,7</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="9" x="149.516" y="36.922" previous="8" next="10">
    <neighbours>10,8</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="10" x="153.136" y="40.554" previous="9" next="11">
    <neighbours>11,9</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="11" x="156.065" y="44.78" previous="10" next="12">
    <neighbours>12,10</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="12" x="158.223" y="49.497" previous="11" next="13">
    <neighbours>13,11</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="13" x="159.55" y="54.603" previous="12" next="5">
    <neighbours>5,12</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="14" x="160" y="90" previous="5" next="16">
    <neighbours>5,16</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="15" x="130" y="120" previous="23" next="70">
    <neighbours>23,70</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="16" x="159.534" y="95.49" previous="14" next="17">
    <neighbours>17,14</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="17" x="158.192" y="100.59" previous="16" next="18">
    <neighbours>18,16</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="18" x="156.019" y="105.3" previous="17" next="19">
    <neighbours>19,17</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="19" x="153.078" y="109.516" previous="18" next="20">
    <neighbours>20,18</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="20" x="149.446" y="113.136" previous="19" next="21">
    <neighbours>21,19</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="21" x="145.22" y="116.065" previous="20" next="22">
    <neighbours>22,20</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="22" x="140.503" y="118.223" previous="21" next="23">
    <neighbours>23,21</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="23" x="135.397" y="119.55" previous="22" next="15">
    <neighbours>15,22</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="24" x="70" y="120" previous="70" next="72">
    <neighbours>70,72,69</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="25" x="-70" y="120" previous="75" next="77">
    <neighbours>75,77,74</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="26" x="-130" y="120" previous="77" next="28">
    <neighbours>77,28</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="27" x="-160" y="90" previous="35" next="45">
    <neighbours>35,45</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="28" x="-135.49" y="119.534" previous="26" next="29">
    <neighbours>29,26</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="29" x="-140.59" y="118.192" previous="28" next="30">
    <neighbours>30,28</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="30" x="-145.3" y="116.019" previous="29" next="31">
    <neighbours>31,29</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="31" x="-149.516" y="113.078" previous="30" next="32">
    <neighbours>32,30</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="32" x="-153.136" y="109.446" previous="31" next="33">
    <neighbours>33,31</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="33" x="-156.065" y="105.22" previous="32" next="34">
    <neighbours>34,32</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="34" x="-158.223" y="100.503" previous="33" next="35">
    <neighbours>35,33</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="35" x="-159.55" y="95.397" previous="34" next="27">
    <neighbours>27,34</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="36" x="-160" y="60" previous="45" next="37">
    <neighbours>45,37</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="37" x="-159.534" y="54.51" previous="36" next="38">
    <neighbours>38,36</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="38" x="-158.192" y="49.41" previous="37" next="39">
    <neighbours>39,37</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="39" x="-156.019" y="44.7" previous="38" next="40">
    <neighbours>40,38</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="40" x="-153.078" y="40.484" previous="39" next="41">
    <neighbours>41,39</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="41" x="-149.446" y="36.864" previous="40" next="42">
    <neighbours>42,40</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="42" x="-145.22" y="33.935" previous="41" next="43">
    <neighbours>43,41</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="43" x="-140.503" y="31.777" previous="42" next="44">
    <neighbours>44,42</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="44" x="-135.397" y="30.45" previous="43" next="1">
    <neighbours>1,43</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="45" x="-160" y="75" previous="27" next="36">
    <neighbours>36,27,46</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
    <branch-ratio>0.25</branch-ratio>
    <link to="46" branch="true"/>
  </waypoint>
  <waypoint id="46" x="-200" y="75" name="Car park">
    <neighbours>45</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
    <branch-ratio>1</branch-ratio>
    <building wait="20"/>
    <link to="45" branch="true"/>
  </waypoint>
  <waypoint id="47" x="-64.25" y="35.75" group="1" next="95">
    <neighbours>59,61,95,99</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="48" x="-75.75" y="35.75" group="1">
    <neighbours>61,62,58</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="49" x="-70" y="24.25" group="1">
    <neighbours>60,63</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="50" x="75.75" y="35.75" group="1">
    <neighbours>64,66,53</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="51" x="64.25" y="35.75" group="1" previous="95" next="97">
    <neighbours>66,67,95,97</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="52" x="70" y="24.25" group="1">
    <neighbours>65,68</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="53" x="75.75" y="114.25" group="1">
    <neighbours>69,70,50</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="54" x="70" y="125.75" group="1">
    <neighbours>71,73</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="55" x="64.25" y="114.25" group="1" previous="97" next="96">
    <neighbours>69,72,97,96</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="56" x="-64.25" y="114.25" group="1" previous="96">
    <neighbours>74,75,96,99</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="57" x="-70" y="125.75" group="1">
    <neighbours>76,78</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="58" x="-75.75" y="114.25" group="1">
    <neighbours>74,77,48</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="59" x="-64.25" y="30" previous="2" next="67">
    <neighbours>67,2,47,60</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="60" x="-64.25" y="24.25" group="1" next="84">
    <neighbours>49,59,84</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="61" x="-70" y="35.75" previous="74">
    <neighbours>74,2,48,47</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="62" x="-75.75" y="30" previous="1" next="2">
    <neighbours>1,2,63,48</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="63" x="-75.75" y="24.25" group="1">
    <neighbours>49,62</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="64" x="75.75" y="30" previous="3" next="4">
    <neighbours>4,3,50,65</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="65" x="75.75" y="24.25" group="1">
    <neighbours>52,64</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="66" x="70" y="35.75" previous="69">
    <neighbours>69,3,51,50</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="67" x="64.25" y="30" previous="59" next="3">
    <neighbours>59,3,68,51</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="68" x="64.25" y="24.25" group="1" previous="85">
    <neighbours>52,67,85</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="69" x="70" y="114.25" next="66">
    <neighbours>66,24,53,55</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="70" x="75.75" y="120" previous="15" next="24">
    <neighbours>15,24,71,53</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="71" x="75.75" y="125.75" group="1">
    <neighbours>54,70</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="72" x="64.25" y="120" previous="24" next="75">
    <neighbours>75,24,55,73</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="73" x="64.25" y="125.75" group="1">
    <neighbours>54,72,76</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="74" x="-70" y="114.25" next="61">
    <neighbours>61,25,56,58</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="75" x="-64.25" y="120" previous="72" next="25">
    <neighbours>72,25,76,56</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="76" x="-64.25" y="125.75" group="1">
    <neighbours>57,75,73</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="77" x="-75.75" y="120" previous="25" next="26">
    <neighbours>26,25,58,78</neighbours>
    <speed>11.1</speed>
    <rank>2</rank>
    <width>7</width>
  </waypoint>
  <waypoint id="78" x="-75.75" y="125.75" group="1">
    <neighbours>57,77</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="79" x="-150" y="0" name="Ferry office" group="1" next="80">
    <neighbours>80</neighbours>
    <speed>1.4</speed>
    <rank>3</rank>
    <width>8</width>
    <kind>footpath</kind>
    <building wait="10"/>
  </waypoint>
  <waypoint id="80" x="-50" y="0" group="1" previous="79" next="81">
    <neighbours>79,81,84</neighbours>
    <speed>1.4</speed>
    <rank>3</rank>
    <width>8</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="81" x="0" y="0" group="1" previous="80" next="82">
    <neighbours>80,82,86</neighbours>
    <speed>1.4</speed>
    <rank>3</rank>
    <width>8</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="82" x="50" y="0" group="1" previous="81" next="83">
    <neighbours>81,83,85</neighbours>
    <speed>1.4</speed>
    <rank>3</rank>
    <width>8</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="83" x="140" y="0" group="1" previous="82" next="88">
    <neighbours>82,88</neighbours>
    <speed>1.4</speed>
    <rank>3</rank>
    <width>8</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="84" x="-50" y="24.25" group="1" previous="60" next="85">
    <neighbours>85,60,80</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="85" x="50" y="24.25" group="1" previous="84" next="68">
    <neighbours>84,68,82</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="86" x="0" y="-52" name="Pier" group="1">
    <neighbours>81</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
    <stop wait="6"/>
  </waypoint>
  <waypoint id="87" x="215" y="-62" name="Lighthouse" group="1" previous="94">
    <neighbours>94</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
    <building wait="15"/>
  </waypoint>
  <waypoint id="88" x="157.189" y="-1.106" group="1" previous="83" next="89">
    <neighbours>89,83</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="89" x="171.607" y="-4.265" group="1" previous="88" next="90">
    <neighbours>90,88</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="90" x="183.467" y="-9.214" group="1" previous="89" next="91">
    <neighbours>91,89</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="91" x="193.123" y="-15.768" group="1" previous="90" next="92">
    <neighbours>92,90</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="92" x="200.985" y="-23.987" group="1" previous="91" next="93">
    <neighbours>93,91</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="93" x="207.298" y="-34.177" group="1" previous="92" next="94">
    <neighbours>94,92</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="94" x="212.043" y="-46.757" group="1" previous="93" next="87">
    <neighbours>87,93</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>4</width>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="95" x="0" y="35.75" group="1" previous="47" next="51">
    <neighbours>51,47,98</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="98" width="12"/>
  </waypoint>
  <waypoint id="96" x="0" y="114.25" group="1" previous="55" next="56">
    <neighbours>56,55,98</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="98" width="12"/>
  </waypoint>
  <waypoint id="97" x="64.25" y="75" group="1" previous="51" next="55">
    <neighbours>55,51,98</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="98" width="6"/>
  </waypoint>
  <waypoint id="98" x="0" y="75" name="Fish market" group="1">
    <neighbours>95,96,97</neighbours>
    <speed>1.4</speed>
    <rank>3</rank>
    <width>16</width>
    <kind>footpath</kind>
    <link to="95" width="12"/>
    <link to="96" width="12"/>
    <link to="97" width="6"/>
  </waypoint>
  <waypoint id="99" x="-64.25" y="75" group="1">
    <neighbours>56,47,100</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>0.35</branch-ratio>
    <link to="100" branch="true"/>
  </waypoint>
  <waypoint id="100" x="-42" y="75" name="Café" group="1">
    <neighbours>99</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <branch-ratio>1</branch-ratio>
    <building wait="20"/>
    <link to="99" branch="true"/>
  </waypoint>
  <waypoint id="101" x="-250" y="-95" z="-4" name="Ferry berth" group="2" next="103">
    <neighbours>103</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
    <stop wait="8"/>
  </waypoint>
  <waypoint id="102" x="-110" y="-80" z="-4" group="2" previous="104" next="105">
    <neighbours>104,105,111</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="103" x="-211.961" y="-92.181" z="-4" group="2" previous="101" next="104">
    <neighbours>104,101</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="104" x="-153.388" y="-82.736" z="-4" group="2" previous="103" next="102">
    <neighbours>102,103</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="105" x="110" y="-80" z="-4" group="2" previous="102" next="107">
    <neighbours>102,107,122</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="106" x="250" y="-110" z="-4" group="2" previous="110">
    <neighbours>110</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="107" x="135.839" y="-82.023" z="-4" group="2" previous="105" next="108">
    <neighbours>108,105</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="108" x="161.484" y="-88.372" z="-4" group="2" previous="107" next="109">
    <neighbours>109,107</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="109" x="198.743" y="-101.702" z="-4" group="2" previous="108" next="110">
    <neighbours>110,108</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="110" x="224.492" y="-108.03" z="-4" group="2" previous="109" next="106">
    <neighbours>106,109</neighbours>
    <speed>4</speed>
    <rank>2</rank>
    <width>36</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="111" x="-110" y="140" z="-4" group="2" next="113">
    <neighbours>102,113</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="112" x="-65" y="185" z="-4" group="2" previous="120" next="121">
    <neighbours>120,121</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="113" x="-109.298" y="148.027" z="-4" group="2" previous="111" next="114">
    <neighbours>114,111</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="114" x="-107.267" y="155.584" z="-4" group="2" previous="113" next="115">
    <neighbours>115,113</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="115" x="-103.962" y="162.652" z="-4" group="2" previous="114" next="116">
    <neighbours>116,114</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="116" x="-99.474" y="169.043" z="-4" group="2" previous="115" next="117">
    <neighbours>117,115</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="117" x="-93.939" y="174.561" z="-4" group="2" previous="116" next="118">
    <neighbours>118,116</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="118" x="-87.534" y="179.03" z="-4" group="2" previous="117" next="119">
    <neighbours>119,117</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="119" x="-80.454" y="182.314" z="-4" group="2" previous="118" next="120">
    <neighbours>120,118</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="120" x="-72.888" y="184.322" z="-4" group="2" previous="119" next="112">
    <neighbours>112,119</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="121" x="65" y="185" z="-4" group="2" previous="112" next="123">
    <neighbours>112,123</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="122" x="110" y="140" z="-4" group="2" previous="130">
    <neighbours>130,105</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="123" x="73.027" y="184.298" z="-4" group="2" previous="121" next="124">
    <neighbours>124,121</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="124" x="80.584" y="182.267" z="-4" group="2" previous="123" next="125">
    <neighbours>125,123</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="125" x="87.652" y="178.962" z="-4" group="2" previous="124" next="126">
    <neighbours>126,124</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="126" x="94.043" y="174.474" z="-4" group="2" previous="125" next="127">
    <neighbours>127,125</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="127" x="99.561" y="168.939" z="-4" group="2" previous="126" next="128">
    <neighbours>128,126</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="128" x="104.03" y="162.534" z="-4" group="2" previous="127" next="129">
    <neighbours>129,127</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="129" x="107.314" y="155.454" z="-4" group="2" previous="128" next="130">
    <neighbours>130,128</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="130" x="109.322" y="147.888" z="-4" group="2" previous="129" next="122">
    <neighbours>122,129</neighbours>
    <speed>2.5</speed>
    <rank>1</rank>
    <width>16</width>
    <kind>waterway</kind>
  </waypoint>
  <obstacle points="-5,58 -2.5,58 -2.5,63 -5,63"/>
  <obstacle points="2.5,52 5,52 5,57 2.5,57"/>
  <obstacle points="-5,92 -2.5,92 -2.5,97 -5,97"/>
  <obstacle points="2.5,86 5,86 5,91 2.5,91"/>
  <obstacle x="-76" y="-1.5" radius="0.6"/>
  <obstacle x="-25" y="1.5" radius="0.6"/>
  <obstacle x="25" y="-1.5" radius="0.6"/>
  <obstacle x="76" y="1.5" radius="0.6"/>
</waypoints>
