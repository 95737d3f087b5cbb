<?xml version="1.0" encoding="UTF-8"?>
<!-- Recipes, a road type, and a junction and a stop that were designed by hand. -->
<waypoints version="1" drive="right" next-id="60">
  <scene mode="trips" through-traffic="true"/>
  <agent-type name="car" kind="road" count="6" length="4.5" width="1.8" height="1.5" top-speed="50" acceleration="2.5" braking="3" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <road-type id="1" name="Alley" lanes="1" oncoming-lanes="1" lane-width="2.5" speed="5.6" rank="1"/>
  <group id="0" name="Main" x="-169" y="-139"/>
  <waypoint id="1" x="0" y="0" next="22">
    <neighbours>42,22,4,5</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <signal>
      <phase green="10" turns="5-1-4"/>
      <phase green="15" from="4"/>
    </signal>
    <link to="5">
      <property key="toll" value="2"/>
    </link>
    <connection turn="4-1-5" lanes="0"/>
  </waypoint>
  <waypoint id="2" x="112" y="0" previous="41" next="27">
    <neighbours>12,27</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <link to="12" pavement-width="2"/>
    <link to="27" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="3" x="0" y="80" previous="21" next="26">
    <neighbours>21,26</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="4" x="-80" y="0">
    <neighbours>1,9</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <stop wait="4" for-order="Line 1" place="bay" for-types="bus"/>
  </waypoint>
  <waypoint id="5" x="0" y="-60">
    <neighbours>1,10,11</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="11" road-type="1"/>
    <give-way from="11"/>
  </waypoint>
  <waypoint id="6" x="100" y="70" previous="43">
    <neighbours>43</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="7" x="170" y="0" previous="13">
    <neighbours>13</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="13" pavement-width="2"/>
  </waypoint>
  <waypoint id="8" x="25" y="120" previous="25">
    <neighbours>25</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="9" x="-160" y="0">
    <neighbours>4</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="10" x="0" y="-130">
    <neighbours></neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="11" x="-60" y="-60">
    <neighbours>5</neighbours>
    <speed>5.6</speed>
    <rank>1</rank>
    <width>5</width>
    <link to="5" road-type="1"/>
  </waypoint>
  <waypoint id="12" x="122.25" y="0" next="13">
    <neighbours>13,2,20,56</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="2" pavement-width="2"/>
    <link to="13" pavement-width="2"/>
    <link to="20" is-pavement="true"/>
    <link to="56" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="13" x="154.25" y="0" previous="12" next="7">
    <neighbours>7,12,18,19</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="7" pavement-width="2"/>
    <link to="12" pavement-width="2"/>
    <link to="18" is-pavement="true"/>
    <link to="19" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="14" x="115.799" y="5.25">
    <neighbours>56,57</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="56" is-pavement="true"/>
    <link to="57" is-pavement="true"/>
    <pavement role="side" of="2"/>
  </waypoint>
  <waypoint id="15" x="115.799" y="-5.25">
    <neighbours>20,51</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="20" is-pavement="true"/>
    <link to="51" is-pavement="true"/>
    <pavement role="side" of="2"/>
  </waypoint>
  <waypoint id="16" x="170" y="-5.25">
    <neighbours>19</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="19" is-pavement="true"/>
    <pavement role="side" of="7"/>
  </waypoint>
  <waypoint id="17" x="170" y="5.25">
    <neighbours>18</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="18" is-pavement="true"/>
    <pavement role="side" of="7"/>
  </waypoint>
  <waypoint id="18" x="154.25" y="5.25">
    <neighbours>13,17,56</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="13" is-pavement="true"/>
    <link to="17" is-pavement="true"/>
    <link to="56" is-pavement="true"/>
    <pavement role="side" of="13"/>
  </waypoint>
  <waypoint id="19" x="154.25" y="-5.25">
    <neighbours>13,16,20</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="13" is-pavement="true"/>
    <link to="16" is-pavement="true"/>
    <link to="20" is-pavement="true"/>
    <pavement role="side" of="13"/>
  </waypoint>
  <waypoint id="20" x="122.25" y="-5.25">
    <neighbours>12,15,19</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="12" is-pavement="true"/>
    <link to="15" is-pavement="true"/>
    <link to="19" is-pavement="true"/>
    <pavement role="side" of="12"/>
  </waypoint>
  <waypoint id="21" x="-4.552" y="64.323" previous="23" next="3">
    <neighbours>3,23</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="22" x="-4.552" y="15.677" previous="1" next="24">
    <neighbours>24,1</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="23" x="-6.85" y="48.163" previous="24" next="21">
    <neighbours>21,24</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="24" x="-6.85" y="31.837" previous="22" next="23">
    <neighbours>23,22</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="25" x="14.861" y="107.853" previous="26" next="8">
    <neighbours>8,26</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="26" x="6.476" y="94.436" previous="3" next="25">
    <neighbours>25,3</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="27" x="111.087" y="4.592" previous="2" next="28">
    <neighbours>28</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="28" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="28" x="108.485" y="8.485" previous="27" next="29">
    <neighbours>29</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="29" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="29" x="104.592" y="11.087" previous="28" next="30">
    <neighbours>30</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="30" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="30" x="100" y="12" previous="29" next="31">
    <neighbours>43,31</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>7</width>
    <link to="31" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="31" x="95.408" y="11.087" previous="30" next="32">
    <neighbours>32</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="32" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="32" x="91.515" y="8.485" previous="31" next="33">
    <neighbours>33</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="33" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="33" x="88.913" y="4.592" previous="32" next="34">
    <neighbours>34</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="34" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="34" x="88" y="0" previous="33" next="35">
    <neighbours>42,35</neighbours>
    <speed>13.9</speed>
    <rank>2</rank>
    <width>7</width>
    <link to="35" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="35" x="88.913" y="-4.592" previous="34" next="36">
    <neighbours>36</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="36" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="36" x="91.515" y="-8.485" previous="35" next="37">
    <neighbours>37</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="37" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="37" x="95.408" y="-11.087" previous="36" next="38">
    <neighbours>38</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="38" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="38" x="100" y="-12" previous="37" next="39">
    <neighbours>39</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="39" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="39" x="104.592" y="-11.087" previous="38" next="40">
    <neighbours>40</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="40" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="40" x="108.485" y="-8.485" previous="39" next="41">
    <neighbours>41</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="41" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="41" x="111.087" y="-4.592" previous="40" next="2">
    <neighbours>2</neighbours>
    <speed>6</speed>
    <rank>2</rank>
    <width>6</width>
    <link to="2" pavement-width="2" pavement-sides="right"/>
  </waypoint>
  <waypoint id="42" x="77.75" y="0">
    <neighbours>34,1,49,50</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="49" is-pavement="true"/>
    <link to="50" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="43" x="100" y="22.25" next="6">
    <neighbours>6,30,58,59</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <width>7</width>
    <link to="58" is-pavement="true"/>
    <link to="59" is-pavement="true"/>
    <pavement role="crossing"/>
  </waypoint>
  <waypoint id="44" x="84.201" y="5.25">
    <neighbours>48,50</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="48" is-pavement="true"/>
    <link to="50" is-pavement="true"/>
    <pavement role="side" of="34"/>
  </waypoint>
  <waypoint id="45" x="84.201" y="-5.25">
    <neighbours>49,55</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="49" is-pavement="true"/>
    <link to="55" is-pavement="true"/>
    <pavement role="side" of="34"/>
  </waypoint>
  <waypoint id="46" x="105.25" y="15.799">
    <neighbours>57,59</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="57" is-pavement="true"/>
    <link to="59" is-pavement="true"/>
    <pavement role="side" of="30"/>
  </waypoint>
  <waypoint id="47" x="94.75" y="15.799">
    <neighbours>48,58</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="48" is-pavement="true"/>
    <link to="58" is-pavement="true"/>
    <pavement role="side" of="30"/>
  </waypoint>
  <waypoint id="48" x="88.091" y="11.909">
    <neighbours>44,47</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="44" is-pavement="true"/>
    <link to="47" is-pavement="true"/>
    <pavement role="side" of="32"/>
  </waypoint>
  <waypoint id="49" x="77.75" y="-5.25">
    <neighbours>42,45</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="42" is-pavement="true"/>
    <link to="45" is-pavement="true"/>
    <pavement role="side" of="42"/>
  </waypoint>
  <waypoint id="50" x="77.75" y="5.25">
    <neighbours>42,44</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="42" is-pavement="true"/>
    <link to="44" is-pavement="true"/>
    <pavement role="side" of="42"/>
  </waypoint>
  <waypoint id="51" x="111.909" y="-11.909">
    <neighbours>15,52</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="15" is-pavement="true"/>
    <link to="52" is-pavement="true"/>
    <pavement role="side" of="40"/>
  </waypoint>
  <waypoint id="52" x="106.446" y="-15.561">
    <neighbours>51,53</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="51" is-pavement="true"/>
    <link to="53" is-pavement="true"/>
    <pavement role="side" of="39"/>
  </waypoint>
  <waypoint id="53" x="100" y="-16.843">
    <neighbours>52,54</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="52" is-pavement="true"/>
    <link to="54" is-pavement="true"/>
    <pavement role="side" of="38"/>
  </waypoint>
  <waypoint id="54" x="93.554" y="-15.561">
    <neighbours>53,55</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="53" is-pavement="true"/>
    <link to="55" is-pavement="true"/>
    <pavement role="side" of="37"/>
  </waypoint>
  <waypoint id="55" x="88.091" y="-11.909">
    <neighbours>45,54</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="45" is-pavement="true"/>
    <link to="54" is-pavement="true"/>
    <pavement role="side" of="36"/>
  </waypoint>
  <waypoint id="56" x="122.25" y="5.25">
    <neighbours>12,14,18</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="12" is-pavement="true"/>
    <link to="14" is-pavement="true"/>
    <link to="18" is-pavement="true"/>
    <pavement role="side" of="12"/>
  </waypoint>
  <waypoint id="57" x="111.909" y="11.909">
    <neighbours>14,46</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="14" is-pavement="true"/>
    <link to="46" is-pavement="true"/>
    <pavement role="side" of="28"/>
  </waypoint>
  <waypoint id="58" x="94.75" y="22.25">
    <neighbours>43,47</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="43" is-pavement="true"/>
    <link to="47" is-pavement="true"/>
    <pavement role="side" of="43"/>
  </waypoint>
  <waypoint id="59" x="105.25" y="22.25">
    <neighbours>43,46</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <width>2</width>
    <kind>footpath</kind>
    <link to="43" is-pavement="true"/>
    <link to="46" is-pavement="true"/>
    <pavement role="side" of="43"/>
  </waypoint>
  <curve waypoints="1,22,24,23,21,3,26,25,8" knots="1,3,8"/>
  <roundabout x="100" y="0" radius="12" ring="2,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41" riders="2"/>
  <order name="Line 1" waypoints="4,7" type="bus" count="0" loop="true"/>
</waypoints>
