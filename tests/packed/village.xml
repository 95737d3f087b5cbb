<?xml version="1.0" encoding="UTF-8"?>
<!-- Something of everything that a bake holds, in as few waypoints as will do. -->
<waypoints version="1" xmlns:game="urn:example">
  <agent-type name="car" count="8"/>
  <agent-type name="bus" count="1"/>
  <agent-type name="pedestrian" count="5"/>
  <agent-type name="boat" count="1"/>
  <waypoint id="1" x="0" y="0" name="Café &quot;A&amp;B&quot; &lt;1&gt;">
    <neighbours>2,3,4,5</neighbours>
    <signal sensors="true"/>
    <link to="3" lanes="2" width="14"/>
    <property key="note" value="two&#10;lines&#9;and a tab"/>
    <game:loot rarity="3">gold &amp; <![CDATA[<silver>]]><?spawn often?></game:loot>
  </waypoint>
  <waypoint id="2" x="60" y="0"><neighbours>1,6,7,8</neighbours></waypoint>
  <waypoint id="3" x="0" y="100" z="4"><neighbours>1,4,6</neighbours><link to="1" lanes="2"/></waypoint>
  <waypoint id="4" x="-90" y="0"><neighbours>1,3</neighbours><stop wait="3"/></waypoint>
  <waypoint id="5" x="0" y="-60"><neighbours>1</neighbours><building wait="5"/></waypoint>
  <waypoint id="6" x="120" y="0"><neighbours>2,3,12</neighbours></waypoint>
  <waypoint id="7" x="60" y="20"><neighbours>2</neighbours><kind>footpath</kind><building wait="5"/></waypoint>
  <waypoint id="8" x="60" y="-20"><neighbours>2,13</neighbours><kind>footpath</kind><signal/></waypoint>
  <waypoint id="9" x="0" y="-120"><neighbours>10</neighbours><kind>waterway</kind></waypoint>
  <waypoint id="10" x="150" y="-120"><neighbours>9</neighbours><kind>waterway</kind></waypoint>
  <waypoint id="11" x="-160" y="0"><neighbours>4</neighbours></waypoint>
  <waypoint id="12" x="190" y="0"><neighbours></neighbours></waypoint>
  <waypoint id="13" x="80" y="-20"><neighbours>8</neighbours><kind>footpath</kind></waypoint>
  <obstacle x="60.2" y="12" radius="0.4"/>
  <order waypoints="2,4" loop="true"/>
</waypoints>
<!-- The end. -->
