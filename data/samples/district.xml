<?xml version="1.0" encoding="UTF-8"?>
<waypoints version="1" drive="right" next-id="244">
  <scene mode="trips"/>
  <agent-type name="car" kind="road" count="60" length="4.5" width="1.8" height="1.5" top-speed="50" acceleration="2.5" braking="3" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="pedestrian" kind="footpath" count="80" length="0.5" width="0.5" height="1.75" top-speed="1.6" acceleration="2" braking="3" turning-radius="0" gap="0.1" view-angle="200" view-distance="6" view-height="2" colour="#cc79a7"/>
  <road-type id="1" name="Avenue" lanes="2" oncoming-lanes="2" lane-width="3.5" median="4" pavement-width="3" speed="16.67" rank="4"/>
  <road-type id="2" name="Street" lanes="1" oncoming-lanes="1" lane-width="3.5" pavement-width="2.5" speed="13.9" rank="2"/>
  <road-type id="3" name="Motorway" lanes="2" oncoming-lanes="2" lane-width="3.75" median="4" shoulder="2.5" speed="30.56" rank="6"/>
  <group id="0" name="Main" x="0" y="0"/>
  <waypoint id="1" x="-326.4" y="105.8" next="16">
    <neighbours>16,64</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="16" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="64" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="2" x="-162" y="46" previous="212" next="20">
    <neighbours>212,20</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="20" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="212" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="5" x="-320.9" y="120.8">
    <neighbours>65,85</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="65" is-pavement="true"/>
    <link to="85" is-pavement="true"/>
    <pavement role="side" of="1"/>
  </waypoint>
  <waypoint id="6" x="-337.65" y="99.88">
    <neighbours>39,87</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="39" is-pavement="true"/>
    <link to="87" is-pavement="true"/>
    <pavement role="side" of="1"/>
  </waypoint>
  <waypoint id="7" x="-162.253" y="34.674">
    <neighbours>35,214</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="35" is-pavement="true"/>
    <link to="214" is-pavement="true"/>
    <pavement role="side" of="2"/>
  </waypoint>
  <waypoint id="8" x="-161.748" y="57.278">
    <neighbours>28,213</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="28" is-pavement="true"/>
    <link to="213" is-pavement="true"/>
    <pavement role="side" of="2"/>
  </waypoint>
  <waypoint id="10" x="314.065" y="113.282">
    <neighbours>74,80,146</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="74" is-pavement="true"/>
    <link to="80" is-pavement="true"/>
    <link to="146" is-pavement="true"/>
    <pavement role="side" of="80"/>
  </waypoint>
  <waypoint id="13" x="17.9" y="97.9" previous="89" next="91">
    <neighbours>89,91,92,105</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <signal>
      <phase green="10" turns="89-13-92"/>
      <phase green="20" from="91" turns="89-13-91,89-13-105"/>
      <phase green="20" from="92,105"/>
      <phase green="8" pedestrians="true"/>
    </signal>
    <link to="89" lanes="2" median="0.5" road-type="1" pavement-width="3"/>
    <link to="91" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="92" lanes="2" width="14" road-type="2" pavement-width="2.5"/>
    <link to="105" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="14" x="23.4" y="87.631">
    <neighbours>103,110</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="103" is-pavement="true"/>
    <link to="110" is-pavement="true"/>
    <pavement role="side" of="13"/>
  </waypoint>
  <waypoint id="15" x="8.9" y="106.93">
    <neighbours>100,102</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="100" is-pavement="true"/>
    <link to="102" is-pavement="true"/>
    <pavement role="side" of="13"/>
  </waypoint>
  <waypoint id="16" x="-301.986" y="89.025" previous="1" next="18">
    <neighbours>18,1</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="1" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="18" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="17" x="-220.612" y="54.652" previous="19" next="212">
    <neighbours>212,19</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="19" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="212" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="18" x="-276.051" y="74.832" previous="16" next="19">
    <neighbours>19,16</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="16" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="19" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="19" x="-248.842" y="63.34" previous="18" next="17">
    <neighbours>17,18</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="17" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="18" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="20" x="-133.709" y="47.453" previous="2" next="22">
    <neighbours>22,2</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="2" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="22" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="21" x="-19.363" y="86.623" previous="23" next="89">
    <neighbours>89,23</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="23" lanes="2" median="0.5" road-type="1" pavement-width="3"/>
    <link to="89" lanes="3" median="0.5" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="22" x="-102.287" y="54.637" previous="20" next="23">
    <neighbours>23,20</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="20" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="23" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="23" x="-67.247" y="67.324" previous="22" next="21">
    <neighbours>21,22</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="21" lanes="3" median="0.5" road-type="1" pavement-width="3"/>
    <link to="22" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <connection turn="22-23-21" lanes="0,1+2"/>
  </waypoint>
  <waypoint id="24" x="-296.085" y="98.62">
    <neighbours>25,85</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="25" is-pavement="true"/>
    <link to="85" is-pavement="true"/>
    <pavement role="side" of="16"/>
  </waypoint>
  <waypoint id="25" x="-271.15" y="84.974">
    <neighbours>26,24</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="24" is-pavement="true"/>
    <link to="26" is-pavement="true"/>
    <pavement role="side" of="18"/>
  </waypoint>
  <waypoint id="26" x="-244.989" y="73.925">
    <neighbours>25,27</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="25" is-pavement="true"/>
    <link to="27" is-pavement="true"/>
    <pavement role="side" of="19"/>
  </waypoint>
  <waypoint id="27" x="-217.847" y="65.572">
    <neighbours>26,213</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="26" is-pavement="true"/>
    <link to="213" is-pavement="true"/>
    <pavement role="side" of="17"/>
  </waypoint>
  <waypoint id="28" x="-135.263" y="58.638">
    <neighbours>8,29</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="8" is-pavement="true"/>
    <link to="29" is-pavement="true"/>
    <pavement role="side" of="20"/>
  </waypoint>
  <waypoint id="29" x="-105.468" y="65.45">
    <neighbours>28,30</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="28" is-pavement="true"/>
    <link to="30" is-pavement="true"/>
    <pavement role="side" of="22"/>
  </waypoint>
  <waypoint id="30" x="-71.266" y="77.834">
    <neighbours>29,31</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="29" is-pavement="true"/>
    <link to="31" is-pavement="true"/>
    <pavement role="side" of="23"/>
  </waypoint>
  <waypoint id="31" x="-23.102" y="97.245">
    <neighbours>30,102</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="30" is-pavement="true"/>
    <link to="102" is-pavement="true"/>
    <pavement role="side" of="21"/>
  </waypoint>
  <waypoint id="32" x="-15.624" y="76.001">
    <neighbours>33,243</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="33" is-pavement="true"/>
    <link to="243" is-pavement="true"/>
    <pavement role="side" of="21"/>
  </waypoint>
  <waypoint id="33" x="-63.228" y="56.814">
    <neighbours>32,34</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="32" is-pavement="true"/>
    <link to="34" is-pavement="true"/>
    <pavement role="side" of="23"/>
  </waypoint>
  <waypoint id="34" x="-99.106" y="43.824">
    <neighbours>33,35</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="33" is-pavement="true"/>
    <link to="35" is-pavement="true"/>
    <pavement role="side" of="22"/>
  </waypoint>
  <waypoint id="35" x="-132.155" y="36.268">
    <neighbours>7,34</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="7" is-pavement="true"/>
    <link to="34" is-pavement="true"/>
    <pavement role="side" of="20"/>
  </waypoint>
  <waypoint id="36" x="-223.399" y="43.648">
    <neighbours>37,216</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="37" is-pavement="true"/>
    <link to="216" is-pavement="true"/>
    <pavement role="side" of="17"/>
  </waypoint>
  <waypoint id="37" x="-252.695" y="52.755">
    <neighbours>36,38</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="36" is-pavement="true"/>
    <link to="38" is-pavement="true"/>
    <pavement role="side" of="19"/>
  </waypoint>
  <waypoint id="38" x="-280.952" y="64.69">
    <neighbours>37,39</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="37" is-pavement="true"/>
    <link to="39" is-pavement="true"/>
    <pavement role="side" of="18"/>
  </waypoint>
  <waypoint id="39" x="-307.887" y="79.43">
    <neighbours>6,38</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="6" is-pavement="true"/>
    <link to="38" is-pavement="true"/>
    <pavement role="side" of="16"/>
  </waypoint>
  <waypoint id="40" x="155.3" y="121.1" previous="43" next="51">
    <neighbours>43,51</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="43" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="51" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="41" x="155.318" y="109.839">
    <neighbours>44,222</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="44" is-pavement="true"/>
    <link to="222" is-pavement="true"/>
    <pavement role="side" of="40"/>
  </waypoint>
  <waypoint id="42" x="155.282" y="132.361">
    <neighbours>45,61</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="45" is-pavement="true"/>
    <link to="61" is-pavement="true"/>
    <pavement role="side" of="40"/>
  </waypoint>
  <waypoint id="43" x="126.536" y="119.811" previous="50" next="40">
    <neighbours>40,50</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="40" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="50" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="44" x="127.591" y="108.597">
    <neighbours>41,57</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="41" is-pavement="true"/>
    <link to="57" is-pavement="true"/>
    <pavement role="side" of="43"/>
  </waypoint>
  <waypoint id="45" x="125.481" y="131.025">
    <neighbours>42,60</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="42" is-pavement="true"/>
    <link to="60" is-pavement="true"/>
    <pavement role="side" of="43"/>
  </waypoint>
  <waypoint id="46" x="331.977" y="87.2" previous="143" next="130">
    <neighbours>78,130</neighbours>
    <speed>16.67</speed>
    <rank>5</rank>
    <width>18</width>
    <link to="78" road-type="2" pavement-width="2.5"/>
    <link to="130" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="47" x="336.959" y="82.5">
    <neighbours>76,149</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="76" is-pavement="true"/>
    <link to="149" is-pavement="true"/>
    <pavement role="side" of="46"/>
  </waypoint>
  <waypoint id="48" x="335.2" y="93.36">
    <neighbours>155,158</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="155" is-pavement="true"/>
    <link to="158" is-pavement="true"/>
    <pavement role="side" of="46"/>
  </waypoint>
  <waypoint id="49" x="61.602" y="108.089" previous="91" next="50">
    <neighbours>50,91</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="50" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="91" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="50" x="96.387" y="115.474" previous="49" next="43">
    <neighbours>43,49</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="43" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="49" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="51" x="182.695" y="119.958" previous="40" next="217">
    <neighbours>217,40</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="40" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="217" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="52" x="269.943" y="103.065" previous="53" next="81">
    <neighbours>81,53</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="53" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="81" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="53" x="240.356" y="111.523" previous="217" next="52">
    <neighbours>52,217</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="52" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="217" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="54" x="266.265" y="92.416">
    <neighbours>86,55</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="55" is-pavement="true"/>
    <link to="86" is-pavement="true"/>
    <pavement role="side" of="52"/>
  </waypoint>
  <waypoint id="55" x="237.795" y="100.554">
    <neighbours>54,242</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="54" is-pavement="true"/>
    <link to="242" is-pavement="true"/>
    <pavement role="side" of="53"/>
  </waypoint>
  <waypoint id="56" x="181.831" y="107.978">
    <neighbours>221,222</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="221" is-pavement="true"/>
    <link to="222" is-pavement="true"/>
    <pavement role="side" of="51"/>
  </waypoint>
  <waypoint id="57" x="98.358" y="104.392">
    <neighbours>44,58</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="44" is-pavement="true"/>
    <link to="58" is-pavement="true"/>
    <pavement role="side" of="50"/>
  </waypoint>
  <waypoint id="58" x="64.048" y="97.107">
    <neighbours>57,103</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="57" is-pavement="true"/>
    <link to="103" is-pavement="true"/>
    <pavement role="side" of="49"/>
  </waypoint>
  <waypoint id="59" x="59.156" y="119.071">
    <neighbours>60,95</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="60" is-pavement="true"/>
    <link to="95" is-pavement="true"/>
    <pavement role="side" of="49"/>
  </waypoint>
  <waypoint id="60" x="94.416" y="126.556">
    <neighbours>45,59</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="45" is-pavement="true"/>
    <link to="59" is-pavement="true"/>
    <pavement role="side" of="50"/>
  </waypoint>
  <waypoint id="61" x="183.505" y="131.184">
    <neighbours>42,223</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="42" is-pavement="true"/>
    <link to="223" is-pavement="true"/>
    <pavement role="side" of="51"/>
  </waypoint>
  <waypoint id="62" x="242.917" y="122.492">
    <neighbours>63,223</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="63" is-pavement="true"/>
    <link to="223" is-pavement="true"/>
    <pavement role="side" of="53"/>
  </waypoint>
  <waypoint id="63" x="273.621" y="113.714">
    <neighbours>62,148</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="62" is-pavement="true"/>
    <link to="148" is-pavement="true"/>
    <pavement role="side" of="52"/>
  </waypoint>
  <waypoint id="64" x="-326.4" y="235.9" next="231">
    <neighbours>1,231</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="1" road-type="2" pavement-width="2.5"/>
    <link to="231" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="65" x="-320.9" y="230.4">
    <neighbours>5,237</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="5" is-pavement="true"/>
    <link to="237" is-pavement="true"/>
    <pavement role="side" of="64"/>
  </waypoint>
  <waypoint id="66" x="-331.9" y="241.4">
    <neighbours>87,232</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="87" is-pavement="true"/>
    <link to="232" is-pavement="true"/>
    <pavement role="side" of="64"/>
  </waypoint>
  <waypoint id="69" x="17.9" y="235.9" previous="90" next="94">
    <neighbours>90,94,93</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="90" road-type="2" pavement-width="2.5"/>
    <link to="93" lanes="2" width="14" road-type="2" pavement-width="2.5"/>
    <link to="94" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="70" x="26.9" y="230.4">
    <neighbours>94,230,241</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="94" is-pavement="true"/>
    <link to="230" is-pavement="true"/>
    <link to="241" is-pavement="true"/>
    <pavement role="side" of="69"/>
  </waypoint>
  <waypoint id="71" x="17.9" y="241.4">
    <neighbours>98,101</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="98" is-pavement="true"/>
    <link to="101" is-pavement="true"/>
    <pavement role="side" of="69"/>
  </waypoint>
  <waypoint id="72" x="285.3" y="235.9" previous="224">
    <neighbours>224,80</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="80" road-type="2" pavement-width="2.5"/>
    <link to="224" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="73" x="280.742" y="230.4">
    <neighbours>159,230</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="159" is-pavement="true"/>
    <link to="230" is-pavement="true"/>
    <pavement role="side" of="72"/>
  </waypoint>
  <waypoint id="74" x="289.858" y="241.4">
    <neighbours>10,229</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="10" is-pavement="true"/>
    <link to="229" is-pavement="true"/>
    <pavement role="side" of="72"/>
  </waypoint>
  <waypoint id="75" x="304.38" y="105.29">
    <neighbours>159,144</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="144" is-pavement="true"/>
    <link to="159" is-pavement="true"/>
    <pavement role="side" of="133"/>
  </waypoint>
  <waypoint id="76" x="343.278" y="83.625">
    <neighbours>47,78,88</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="47" is-pavement="true"/>
    <link to="78" is-pavement="true"/>
    <link to="88" is-pavement="true"/>
    <pavement role="side" of="78"/>
  </waypoint>
  <waypoint id="77" x="392.1" y="97.9" previous="79">
    <neighbours>79</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="79" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="78" x="342.315" y="89.04" next="79">
    <neighbours>79,46,76,155</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="46" road-type="2" pavement-width="2.5"/>
    <link to="76" is-pavement="true"/>
    <link to="79" road-type="2" pavement-width="2.5"/>
    <link to="155" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="79" x="375.855" y="95.009" previous="78" next="77">
    <neighbours>77,78,84,88</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="77" road-type="2" pavement-width="2.5"/>
    <link to="78" road-type="2" pavement-width="2.5"/>
    <link to="84" is-pavement="true"/>
    <link to="88" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="80" x="308.661" y="112.26">
    <neighbours>72,133,10,159</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="10" is-pavement="true"/>
    <link to="72" road-type="2" pavement-width="2.5"/>
    <link to="133" road-type="2" pavement-width="2.5"/>
    <link to="159" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="81" x="282.459" y="97.969" previous="52">
    <neighbours>136,52,86,148</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="52" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="86" is-pavement="true"/>
    <link to="136" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="148" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="82" x="393.064" y="92.485">
    <neighbours>88</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="88" is-pavement="true"/>
    <pavement role="side" of="77"/>
  </waypoint>
  <waypoint id="83" x="391.136" y="103.315">
    <neighbours>84</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="84" is-pavement="true"/>
    <pavement role="side" of="77"/>
  </waypoint>
  <waypoint id="84" x="374.892" y="100.424">
    <neighbours>79,83,155</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="79" is-pavement="true"/>
    <link to="83" is-pavement="true"/>
    <link to="155" is-pavement="true"/>
    <pavement role="side" of="79"/>
  </waypoint>
  <waypoint id="85" x="-315.15" y="111.72">
    <neighbours>5,24</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="5" is-pavement="true"/>
    <link to="24" is-pavement="true"/>
    <pavement role="side" of="1"/>
  </waypoint>
  <waypoint id="86" x="278.216" y="87.55">
    <neighbours>54,81,145</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="54" is-pavement="true"/>
    <link to="81" is-pavement="true"/>
    <link to="145" is-pavement="true"/>
    <pavement role="side" of="81"/>
  </waypoint>
  <waypoint id="87" x="-331.9" y="120.8">
    <neighbours>6,66</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="6" is-pavement="true"/>
    <link to="66" is-pavement="true"/>
    <pavement role="side" of="1"/>
  </waypoint>
  <waypoint id="88" x="376.819" y="89.594">
    <neighbours>76,79,82</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="76" is-pavement="true"/>
    <link to="79" is-pavement="true"/>
    <link to="82" is-pavement="true"/>
    <pavement role="side" of="79"/>
  </waypoint>
  <waypoint id="89" x="7.132" y="94.641" previous="21" next="13">
    <neighbours>21,13,102,243</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="13" lanes="3" median="0.5" turns="straight+right,straight,left" road-type="1" pavement-width="3"/>
    <link to="21" lanes="2" median="0.5" road-type="1" pavement-width="3"/>
    <link to="102" is-pavement="true"/>
    <link to="243" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="90" x="8.9" y="235.9" previous="231" next="69">
    <neighbours>69,231,96,98</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="69" road-type="2" pavement-width="2.5"/>
    <link to="96" is-pavement="true"/>
    <link to="98" is-pavement="true"/>
    <link to="231" road-type="2" pavement-width="2.5"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="91" x="29.454" y="100.594" previous="13" next="49">
    <neighbours>49,13,103,95</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <link to="13" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="49" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="95" is-pavement="true"/>
    <link to="103" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="92" x="17.9" y="111.55" next="93">
    <neighbours>93,13,95,100</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="13" lanes="2" width="14" road-type="2" pavement-width="2.5"/>
    <link to="93" lanes="2" width="14" road-type="2" pavement-width="2.5"/>
    <link to="95" is-pavement="true"/>
    <link to="100" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="93" x="17.9" y="226.9" previous="92">
    <neighbours>69,92,240,241</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="69" lanes="2" width="14" road-type="2" pavement-width="2.5"/>
    <link to="92" lanes="2" width="14" road-type="2" pavement-width="2.5"/>
    <link to="240" is-pavement="true"/>
    <link to="241" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="94" x="26.9" y="235.9" previous="69" next="224">
    <neighbours>224,69,70,101</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="69" road-type="2" pavement-width="2.5"/>
    <link to="70" is-pavement="true"/>
    <link to="101" is-pavement="true"/>
    <link to="224" road-type="2" pavement-width="2.5"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="95" x="26.9" y="111.55">
    <neighbours>92,59,91,241</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="59" is-pavement="true"/>
    <link to="91" is-pavement="true"/>
    <link to="92" is-pavement="true"/>
    <link to="241" is-pavement="true"/>
    <pavement role="side" of="13"/>
  </waypoint>
  <waypoint id="96" x="8.9" y="230.4">
    <neighbours>90,237,240</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="90" is-pavement="true"/>
    <link to="237" is-pavement="true"/>
    <link to="240" is-pavement="true"/>
    <pavement role="side" of="69"/>
  </waypoint>
  <waypoint id="98" x="8.9" y="241.4">
    <neighbours>71,90,236</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="71" is-pavement="true"/>
    <link to="90" is-pavement="true"/>
    <link to="236" is-pavement="true"/>
    <pavement role="side" of="90"/>
  </waypoint>
  <waypoint id="100" x="8.9" y="111.55">
    <neighbours>15,92,240</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="15" is-pavement="true"/>
    <link to="92" is-pavement="true"/>
    <link to="240" is-pavement="true"/>
    <pavement role="side" of="92"/>
  </waypoint>
  <waypoint id="101" x="26.9" y="241.4">
    <neighbours>71,94,225</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="71" is-pavement="true"/>
    <link to="94" is-pavement="true"/>
    <link to="225" is-pavement="true"/>
    <pavement role="side" of="94"/>
  </waypoint>
  <waypoint id="102" x="3.874" y="105.409">
    <neighbours>15,31,89</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="15" is-pavement="true"/>
    <link to="31" is-pavement="true"/>
    <link to="89" is-pavement="true"/>
    <pavement role="side" of="89"/>
  </waypoint>
  <waypoint id="103" x="32.009" y="89.638">
    <neighbours>14,58,91</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="14" is-pavement="true"/>
    <link to="58" is-pavement="true"/>
    <link to="91" is-pavement="true"/>
    <pavement role="side" of="91"/>
  </waypoint>
  <waypoint id="104" x="17.9" y="-24.2" previous="170" next="168">
    <neighbours>170,168,184</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="168" road-type="2" pavement-width="2.5"/>
    <link to="170" road-type="2" pavement-width="2.5"/>
    <link to="184" width="4.75"/>
  </waypoint>
  <waypoint id="105" x="17.9" y="84.482" next="170">
    <neighbours>170,13,107,110</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="13" road-type="2" pavement-width="2.5"/>
    <link to="107" is-pavement="true"/>
    <link to="110" is-pavement="true"/>
    <link to="170" road-type="2" pavement-width="2.5"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="106" x="17.9" y="-254.725" z="0.154" previous="121" next="125">
    <neighbours>111,112,125,121</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="111" is-pavement="true"/>
    <link to="112" is-pavement="true"/>
    <link to="121" road-type="2" pavement-width="2.5"/>
    <link to="125" road-type="2" pavement-width="2.5"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="107" x="12.4" y="84.482">
    <neighbours>105,108,243</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="105" is-pavement="true"/>
    <link to="108" is-pavement="true"/>
    <link to="243" is-pavement="true"/>
    <pavement role="side" of="13"/>
  </waypoint>
  <waypoint id="108" x="12.4" y="-20.448">
    <neighbours>107,170,184</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="107" is-pavement="true"/>
    <link to="170" is-pavement="true"/>
    <link to="184" is-pavement="true"/>
    <pavement role="side" of="104"/>
  </waypoint>
  <waypoint id="109" x="23.4" y="-20.452">
    <neighbours>110,169,170</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="110" is-pavement="true"/>
    <link to="169" is-pavement="true"/>
    <link to="170" is-pavement="true"/>
    <pavement role="side" of="104"/>
  </waypoint>
  <waypoint id="110" x="23.4" y="84.482">
    <neighbours>14,105,109</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="14" is-pavement="true"/>
    <link to="105" is-pavement="true"/>
    <link to="109" is-pavement="true"/>
    <pavement role="side" of="105"/>
  </waypoint>
  <waypoint id="111" x="23.4" y="-254.725" z="0.154">
    <neighbours>106,123,127</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="106" is-pavement="true"/>
    <link to="123" is-pavement="true"/>
    <link to="127" is-pavement="true"/>
    <pavement role="side" of="106"/>
  </waypoint>
  <waypoint id="112" x="12.4" y="-254.725" z="0.154">
    <neighbours>106,122,128</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="106" is-pavement="true"/>
    <link to="122" is-pavement="true"/>
    <link to="128" is-pavement="true"/>
    <pavement role="side" of="106"/>
  </waypoint>
  <waypoint id="113" x="17.9" y="-272.4" previous="125">
    <neighbours>125</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="125" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="114" x="12.4" y="-272.4">
    <neighbours>128</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="128" is-pavement="true"/>
    <pavement role="side" of="113"/>
  </waypoint>
  <waypoint id="115" x="23.4" y="-272.4">
    <neighbours>127</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="127" is-pavement="true"/>
    <pavement role="side" of="113"/>
  </waypoint>
  <waypoint id="116" x="-519" y="-154.3" next="183">
    <neighbours>183</neighbours>
    <speed>30.56</speed>
    <rank>6</rank>
    <width>24</width>
    <link to="183" lanes="2" median="4" shoulder="2.5" road-type="3"/>
  </waypoint>
  <waypoint id="117" x="550" y="-154.3" previous="167">
    <neighbours>167</neighbours>
    <speed>30.56</speed>
    <rank>6</rank>
    <width>24</width>
    <link to="167" lanes="2" median="4" shoulder="2.5" road-type="3"/>
  </waypoint>
  <waypoint id="118" x="17.9" y="-129.7" z="6" previous="124" next="121">
    <neighbours>124,121</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="121" road-type="2" pavement-width="2.5"/>
    <link to="124" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="119" x="23.4" y="-129.7" z="6">
    <neighbours>123,126</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="123" is-pavement="true"/>
    <link to="126" is-pavement="true"/>
    <pavement role="side" of="118"/>
  </waypoint>
  <waypoint id="120" x="12.4" y="-129.7" z="6">
    <neighbours>122,129</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="122" is-pavement="true"/>
    <link to="129" is-pavement="true"/>
    <pavement role="side" of="118"/>
  </waypoint>
  <waypoint id="121" x="17.9" y="-178.8" z="6" previous="118" next="106">
    <neighbours>118,106</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="106" road-type="2" pavement-width="2.5"/>
    <link to="118" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="122" x="12.4" y="-178.8" z="6">
    <neighbours>112,120</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="112" is-pavement="true"/>
    <link to="120" is-pavement="true"/>
    <pavement role="side" of="121"/>
  </waypoint>
  <waypoint id="123" x="23.4" y="-178.8" z="6">
    <neighbours>111,119</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="111" is-pavement="true"/>
    <link to="119" is-pavement="true"/>
    <pavement role="side" of="121"/>
  </waypoint>
  <waypoint id="124" x="17.9" y="-54.7" previous="168" next="118">
    <neighbours>168,118</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="118" road-type="2" pavement-width="2.5"/>
    <link to="168" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="125" x="17.9" y="-256.725" previous="106" next="113">
    <neighbours>113,106</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="106" road-type="2" pavement-width="2.5"/>
    <link to="113" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="126" x="23.4" y="-54.7">
    <neighbours>119,171</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="119" is-pavement="true"/>
    <link to="171" is-pavement="true"/>
    <pavement role="side" of="124"/>
  </waypoint>
  <waypoint id="127" x="23.4" y="-256.725">
    <neighbours>111,115</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="111" is-pavement="true"/>
    <link to="115" is-pavement="true"/>
    <pavement role="side" of="125"/>
  </waypoint>
  <waypoint id="128" x="12.4" y="-256.725">
    <neighbours>112,114</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="112" is-pavement="true"/>
    <link to="114" is-pavement="true"/>
    <pavement role="side" of="125"/>
  </waypoint>
  <waypoint id="129" x="12.4" y="-54.7">
    <neighbours>120,174</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="120" is-pavement="true"/>
    <link to="174" is-pavement="true"/>
    <pavement role="side" of="124"/>
  </waypoint>
  <waypoint id="130" x="329.358" y="93.876" previous="46" next="131">
    <neighbours>131</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="131" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="131" x="324.37" y="99.03" previous="130" next="132">
    <neighbours>132</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="132" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="132" x="317.782" y="101.864" previous="131" next="133">
    <neighbours>133</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="133" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="133" x="310.61" y="101.943" previous="132" next="134">
    <neighbours>80,134</neighbours>
    <speed>16.67</speed>
    <rank>5</rank>
    <width>18</width>
    <link to="80" road-type="2" pavement-width="2.5"/>
    <link to="134" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="134" x="305.243" y="100.023" previous="133" next="135">
    <neighbours>135</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="135" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="135" x="300.73" y="96.543" previous="134" next="136">
    <neighbours>136</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="136" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="136" x="297.509" y="91.841" previous="135" next="137">
    <neighbours>81,137</neighbours>
    <speed>16.67</speed>
    <rank>5</rank>
    <width>18</width>
    <link to="81" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="137" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="137" x="295.746" y="83.519" previous="136" next="138">
    <neighbours>138</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="138" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="138" x="297.945" y="75.301" previous="137" next="139">
    <neighbours>139</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="139" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="139" x="303.629" y="68.971" previous="138" next="140">
    <neighbours>140</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="140" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="140" x="311.563" y="65.903" previous="139" next="141">
    <neighbours>141</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="141" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="141" x="320.027" y="66.763" previous="140" next="142">
    <neighbours>142</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="142" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="142" x="327.182" y="71.364" previous="141" next="143">
    <neighbours>143</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="143" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="143" x="331.476" y="78.707" previous="142" next="46">
    <neighbours>46</neighbours>
    <speed>8</speed>
    <rank>5</rank>
    <width>6</width>
    <link to="46" pavement-width="3" pavement-sides="right"/>
  </waypoint>
  <waypoint id="144" x="300.309" y="102.848">
    <neighbours>148,75</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="75" is-pavement="true"/>
    <link to="148" is-pavement="true"/>
    <pavement role="side" of="136"/>
  </waypoint>
  <waypoint id="145" x="290.58" y="82.516">
    <neighbours>86,154</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="86" is-pavement="true"/>
    <link to="154" is-pavement="true"/>
    <pavement role="side" of="136"/>
  </waypoint>
  <waypoint id="146" x="315.225" y="107.142">
    <neighbours>10,156</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="10" is-pavement="true"/>
    <link to="156" is-pavement="true"/>
    <pavement role="side" of="133"/>
  </waypoint>
  <waypoint id="148" x="286.701" y="108.388">
    <neighbours>63,81,144</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="63" is-pavement="true"/>
    <link to="81" is-pavement="true"/>
    <link to="144" is-pavement="true"/>
    <pavement role="side" of="81"/>
  </waypoint>
  <waypoint id="149" x="336.643" y="77.142">
    <neighbours>47,150</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="47" is-pavement="true"/>
    <link to="150" is-pavement="true"/>
    <pavement role="side" of="143"/>
  </waypoint>
  <waypoint id="150" x="331.079" y="67.628">
    <neighbours>149,151</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="149" is-pavement="true"/>
    <link to="151" is-pavement="true"/>
    <pavement role="side" of="142"/>
  </waypoint>
  <waypoint id="151" x="321.809" y="61.667">
    <neighbours>150,152</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="150" is-pavement="true"/>
    <link to="152" is-pavement="true"/>
    <pavement role="side" of="141"/>
  </waypoint>
  <waypoint id="152" x="310.843" y="60.553">
    <neighbours>151,153</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="151" is-pavement="true"/>
    <link to="153" is-pavement="true"/>
    <pavement role="side" of="140"/>
  </waypoint>
  <waypoint id="153" x="300.563" y="64.528">
    <neighbours>152,154</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="152" is-pavement="true"/>
    <link to="154" is-pavement="true"/>
    <pavement role="side" of="139"/>
  </waypoint>
  <waypoint id="154" x="293.198" y="72.729">
    <neighbours>145,153</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="145" is-pavement="true"/>
    <link to="153" is-pavement="true"/>
    <pavement role="side" of="138"/>
  </waypoint>
  <waypoint id="155" x="341.351" y="94.455">
    <neighbours>48,78,84</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="48" is-pavement="true"/>
    <link to="78" is-pavement="true"/>
    <link to="84" is-pavement="true"/>
    <pavement role="side" of="78"/>
  </waypoint>
  <waypoint id="156" x="318.891" y="107.102">
    <neighbours>146,157</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="146" is-pavement="true"/>
    <link to="157" is-pavement="true"/>
    <pavement role="side" of="132"/>
  </waypoint>
  <waypoint id="157" x="327.411" y="103.437">
    <neighbours>156,158</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="156" is-pavement="true"/>
    <link to="158" is-pavement="true"/>
    <pavement role="side" of="131"/>
  </waypoint>
  <waypoint id="158" x="333.862" y="96.772">
    <neighbours>48,157</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="48" is-pavement="true"/>
    <link to="157" is-pavement="true"/>
    <pavement role="side" of="130"/>
  </waypoint>
  <waypoint id="159" x="303.256" y="111.239">
    <neighbours>73,75,80</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="73" is-pavement="true"/>
    <link to="75" is-pavement="true"/>
    <link to="80" is-pavement="true"/>
    <pavement role="side" of="80"/>
  </waypoint>
  <waypoint id="160" x="209.002" y="-154.3" previous="176" next="167">
    <neighbours>176,167,161</neighbours>
    <speed>30.56</speed>
    <rank>6</rank>
    <width>24</width>
    <link to="167" lanes="2" width="27.75" median="4" shoulder="2.5" road-type="3"/>
    <link to="176" lanes="2" median="4" shoulder="2.5" road-type="3"/>
    <ban from="176" to="161"/>
  </waypoint>
  <waypoint id="161" x="147.882" y="-138.925" next="162">
    <neighbours>162</neighbours>
    <speed>21.392</speed>
    <rank>5</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="162" x="136.031" y="-134.572" previous="161" next="163">
    <neighbours>163</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="163" x="124.498" y="-127.365" previous="162" next="164">
    <neighbours>164</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="164" x="112.67" y="-116.465" previous="163" next="188">
    <neighbours>188</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="165" x="40.164" y="-29.427" previous="187" next="166">
    <neighbours>166</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="166" x="29.412" y="-25.578" previous="165">
    <neighbours>169</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="167" x="376.1" y="-154.3" previous="160" next="117">
    <neighbours>117,160</neighbours>
    <speed>30.56</speed>
    <rank>6</rank>
    <width>24</width>
    <link to="117" lanes="2" median="4" shoulder="2.5" road-type="3"/>
    <link to="160" lanes="3" width="27.75" median="4" shoulder="2.5" road-type="3"/>
  </waypoint>
  <waypoint id="168" x="17.9" y="-29.7" previous="104" next="124">
    <neighbours>124,104,174,171</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="104" road-type="2" pavement-width="2.5"/>
    <link to="124" road-type="2" pavement-width="2.5"/>
    <link to="171" is-pavement="true"/>
    <link to="174" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="169" x="23.92" y="-24.921">
    <neighbours>104,171,109</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="109" is-pavement="true"/>
    <link to="171" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="170" x="17.9" y="-18.7" previous="105" next="104">
    <neighbours>105,104,109,108</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="104" road-type="2" pavement-width="2.5"/>
    <link to="105" road-type="2" pavement-width="2.5"/>
    <link to="108" is-pavement="true"/>
    <link to="109" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="171" x="23.4" y="-29.265">
    <neighbours>169,126,168</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="126" is-pavement="true"/>
    <link to="168" is-pavement="true"/>
    <link to="169" is-pavement="true"/>
    <pavement role="side" of="104"/>
  </waypoint>
  <waypoint id="174" x="12.4" y="-29.26">
    <neighbours>129,168,184</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="129" is-pavement="true"/>
    <link to="168" is-pavement="true"/>
    <link to="184" is-pavement="true"/>
    <pavement role="side" of="104"/>
  </waypoint>
  <waypoint id="176" x="-173.173" y="-154.3" previous="183" next="160">
    <neighbours>183,160</neighbours>
    <speed>30.56</speed>
    <rank>6</rank>
    <width>24</width>
    <link to="160" lanes="2" median="4" shoulder="2.5" road-type="3"/>
    <link to="183" lanes="3" width="27.75" median="4" shoulder="2.5" road-type="3"/>
    <ban from="177" to="160"/>
  </waypoint>
  <waypoint id="177" x="-112.053" y="-138.925" previous="182">
    <neighbours>176</neighbours>
    <speed>21.392</speed>
    <rank>5</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="178" x="6.524" y="-25.553" previous="184" next="179">
    <neighbours>179</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="179" width="4.75"/>
  </waypoint>
  <waypoint id="179" x="-4.137" y="-29.376" previous="178" next="193">
    <neighbours>193</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="193" width="4.75"/>
  </waypoint>
  <waypoint id="180" x="-76.748" y="-116.43" previous="192" next="181">
    <neighbours>181</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="181" width="4.75"/>
  </waypoint>
  <waypoint id="181" x="-88.623" y="-127.349" previous="180" next="182">
    <neighbours>182</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="182" width="4.75"/>
  </waypoint>
  <waypoint id="182" x="-100.19" y="-134.569" previous="181" next="177">
    <neighbours>177</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="177" width="4.75"/>
  </waypoint>
  <waypoint id="183" x="-356.533" y="-154.3" previous="116" next="176">
    <neighbours>116,176</neighbours>
    <speed>30.56</speed>
    <rank>6</rank>
    <width>24</width>
    <link to="116" lanes="2" median="4" shoulder="2.5" road-type="3"/>
    <link to="176" lanes="2" width="27.75" median="4" shoulder="2.5" road-type="3"/>
  </waypoint>
  <waypoint id="184" x="11.883" y="-24.916" next="178">
    <neighbours>178,174,108</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="108" is-pavement="true"/>
    <link to="174" is-pavement="true"/>
    <link to="178" width="4.75"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="187" x="50.848" y="-36.169" previous="189" next="165">
    <neighbours>165</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="188" x="100.486" y="-101.411" previous="164" next="190">
    <neighbours>190</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="189" x="62.142" y="-46.855" previous="191" next="187">
    <neighbours>187</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="190" x="87.55" y="-82.272" previous="188" next="191">
    <neighbours>191</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="191" x="74.165" y="-62.162" previous="190" next="189">
    <neighbours>189</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
  </waypoint>
  <waypoint id="192" x="-64.526" y="-101.386" previous="194" next="180">
    <neighbours>180</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="180" width="4.75"/>
  </waypoint>
  <waypoint id="193" x="-14.779" y="-36.108" previous="179" next="195">
    <neighbours>195</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="195" width="4.75"/>
  </waypoint>
  <waypoint id="194" x="-51.576" y="-82.312" previous="196" next="192">
    <neighbours>192</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="192" width="4.75"/>
  </waypoint>
  <waypoint id="195" x="-26.081" y="-46.821" previous="193" next="196">
    <neighbours>196</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="196" width="4.75"/>
  </waypoint>
  <waypoint id="196" x="-38.13" y="-62.163" previous="195" next="194">
    <neighbours>194</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>4.75</width>
    <link to="194" width="4.75"/>
  </waypoint>
  <waypoint id="212" x="-191.623" y="48.852" previous="17" next="2">
    <neighbours>2,17</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <stop wait="15" from="17" place="bay" for-types="bus"/>
    <link to="2" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="17" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="213" x="-189.976" y="59.995">
    <neighbours>8,27</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="8" is-pavement="true"/>
    <link to="27" is-pavement="true"/>
    <pavement role="side" of="212"/>
  </waypoint>
  <waypoint id="214" x="-178.058" y="33.23">
    <neighbours>215,7</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="7" is-pavement="true"/>
    <link to="215" is-pavement="true"/>
    <pavement role="side" of="212"/>
  </waypoint>
  <waypoint id="215" x="-193.709" y="34.737">
    <neighbours>214,216</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="214" is-pavement="true"/>
    <link to="216" is-pavement="true"/>
    <pavement role="side" of="212"/>
  </waypoint>
  <waypoint id="216" x="-209.127" y="37.822">
    <neighbours>215,36</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="36" is-pavement="true"/>
    <link to="215" is-pavement="true"/>
    <pavement role="side" of="212"/>
  </waypoint>
  <waypoint id="217" x="208.781" y="117.278" previous="51" next="53">
    <neighbours>53,51</neighbours>
    <speed>16.67</speed>
    <rank>4</rank>
    <width>18</width>
    <stop wait="15" from="51" place="bay" for-types="bus"/>
    <link to="51" lanes="2" median="4" road-type="1" pavement-width="3"/>
    <link to="53" lanes="2" median="4" road-type="1" pavement-width="3"/>
  </waypoint>
  <waypoint id="219" x="220.983" y="100.569">
    <neighbours>220,242</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="220" is-pavement="true"/>
    <link to="242" is-pavement="true"/>
    <pavement role="side" of="217"/>
  </waypoint>
  <waypoint id="220" x="206.772" y="103.159">
    <neighbours>219,221</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="219" is-pavement="true"/>
    <link to="221" is-pavement="true"/>
    <pavement role="side" of="217"/>
  </waypoint>
  <waypoint id="221" x="192.403" y="104.636">
    <neighbours>56,220</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="56" is-pavement="true"/>
    <link to="220" is-pavement="true"/>
    <pavement role="side" of="217"/>
  </waypoint>
  <waypoint id="222" x="178.453" y="108.875">
    <neighbours>41,56</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="41" is-pavement="true"/>
    <link to="56" is-pavement="true"/>
    <pavement role="side" of="217"/>
  </waypoint>
  <waypoint id="223" x="210.367" y="128.424">
    <neighbours>61,62</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="61" is-pavement="true"/>
    <link to="62" is-pavement="true"/>
    <pavement role="side" of="217"/>
  </waypoint>
  <waypoint id="224" x="155.259" y="235.9" previous="94" next="72">
    <neighbours>94,72</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <stop wait="15" from="72" place="bay" for-types="bus"/>
    <link to="72" road-type="2" pavement-width="2.5"/>
    <link to="94" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="225" x="125.259" y="241.4">
    <neighbours>101,226</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="101" is-pavement="true"/>
    <link to="226" is-pavement="true"/>
    <pavement role="side" of="224"/>
  </waypoint>
  <waypoint id="226" x="140.259" y="244.4">
    <neighbours>225,227</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="225" is-pavement="true"/>
    <link to="227" is-pavement="true"/>
    <pavement role="side" of="224"/>
  </waypoint>
  <waypoint id="227" x="155.259" y="244.4">
    <neighbours>226,228</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="226" is-pavement="true"/>
    <link to="228" is-pavement="true"/>
    <pavement role="side" of="224"/>
  </waypoint>
  <waypoint id="228" x="170.259" y="244.4">
    <neighbours>227,229</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="227" is-pavement="true"/>
    <link to="229" is-pavement="true"/>
    <pavement role="side" of="224"/>
  </waypoint>
  <waypoint id="229" x="185.259" y="241.4">
    <neighbours>74,228</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="74" is-pavement="true"/>
    <link to="228" is-pavement="true"/>
    <pavement role="side" of="224"/>
  </waypoint>
  <waypoint id="230" x="155.259" y="230.4">
    <neighbours>70,73</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="70" is-pavement="true"/>
    <link to="73" is-pavement="true"/>
    <pavement role="side" of="224"/>
  </waypoint>
  <waypoint id="231" x="-150.614" y="235.9" previous="64" next="90">
    <neighbours>64,90</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <stop wait="15" from="90" place="bay" for-types="bus"/>
    <link to="64" road-type="2" pavement-width="2.5"/>
    <link to="90" road-type="2" pavement-width="2.5"/>
  </waypoint>
  <waypoint id="232" x="-180.614" y="241.4">
    <neighbours>66,233</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="66" is-pavement="true"/>
    <link to="233" is-pavement="true"/>
    <pavement role="side" of="231"/>
  </waypoint>
  <waypoint id="233" x="-165.614" y="244.4">
    <neighbours>232,234</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="232" is-pavement="true"/>
    <link to="234" is-pavement="true"/>
    <pavement role="side" of="231"/>
  </waypoint>
  <waypoint id="234" x="-150.614" y="244.4">
    <neighbours>233,235</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="233" is-pavement="true"/>
    <link to="235" is-pavement="true"/>
    <pavement role="side" of="231"/>
  </waypoint>
  <waypoint id="235" x="-135.614" y="244.4">
    <neighbours>234,236</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="234" is-pavement="true"/>
    <link to="236" is-pavement="true"/>
    <pavement role="side" of="231"/>
  </waypoint>
  <waypoint id="236" x="-120.614" y="241.4">
    <neighbours>98,235</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="98" is-pavement="true"/>
    <link to="235" is-pavement="true"/>
    <pavement role="side" of="231"/>
  </waypoint>
  <waypoint id="237" x="-150.614" y="230.4">
    <neighbours>65,96</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="65" is-pavement="true"/>
    <link to="96" is-pavement="true"/>
    <pavement role="side" of="231"/>
  </waypoint>
  <waypoint id="240" x="8.9" y="226.9">
    <neighbours>93,96,100</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="93" is-pavement="true"/>
    <link to="96" is-pavement="true"/>
    <link to="100" is-pavement="true"/>
    <pavement role="side" of="93"/>
  </waypoint>
  <waypoint id="241" x="26.9" y="226.9">
    <neighbours>70,93,95</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2.5</width>
    <kind>footpath</kind>
    <link to="70" is-pavement="true"/>
    <link to="93" is-pavement="true"/>
    <link to="95" is-pavement="true"/>
    <pavement role="side" of="93"/>
  </waypoint>
  <waypoint id="242" x="236.278" y="100.831">
    <neighbours>55,219</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="55" is-pavement="true"/>
    <link to="219" is-pavement="true"/>
    <pavement role="side" of="217"/>
  </waypoint>
  <waypoint id="243" x="10.391" y="83.874">
    <neighbours>32,89,107</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>3</width>
    <kind>footpath</kind>
    <link to="32" is-pavement="true"/>
    <link to="89" is-pavement="true"/>
    <link to="107" is-pavement="true"/>
    <pavement role="side" of="89"/>
  </waypoint>
  <curve waypoints="1,16,18,19,17,212,2,20,22,23,21,89,13,91,49,50,43,40,51,217,53,52,81,136" knots="1,2,13,40,136" riders="212,89,91,217,81"/>
  <roundabout x="314" y="84" radius="18.26" ring="46,130,131,132,133,134,135,136,137,138,139,140,141,142,143" riders="46"/>
  <curve waypoints="161,162,163,164,188,190,191,189,187,165,166,169,104" knots="161,104" tangents="-59.347,14.929 -61.3,0.7" riders="169" smooth-start="true"/>
  <curve waypoints="104,184,178,179,193,195,196,194,192,180,181,182,177" knots="104,177" tangents="-60.7,-0.6 -59.346,-14.929" riders="184" smooth-end="true"/>
  <order name="Circle line" waypoints="212,217,224,231" type="bus" count="2" loop="true"/>
</waypoints>
