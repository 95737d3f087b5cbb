<?xml version="1.0" encoding="UTF-8"?>
<!-- Format version 1, using every field. Every later release must open this file: do not change it. -->
<waypoints version="1" drive="left" scale="0.5" y-axis="down" next-id="40" credit="© “Us” &amp; &lt;them&gt;" xmlns:game="urn:example:game" level="7">
  <scene mode="trips" seed="18446744073709551615" local-share="0.25" local-radius="300"/>
  <backdrop path="maps/town.png" x="-20" y="-30" units-per-pixel="0.25" rotation="15" opacity="0.75" hidden="true"/>
  <export path="out/town.json" format="json" axes="screen" pixels-per-metre="16" origin-x="1" origin-y="2" origin-z="3" kind="road" core-only="true"/>
  <agent-type name="car" kind="road" count="3" length="4.5" width="1.8" height="1.5" top-speed="50" acceleration="2.5" braking="4" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="fire engine" kind="road" count="1" length="9" width="2.4" height="3.2" top-speed="30" acceleration="1.5" braking="3.5" turning-radius="7" gap="3" view-angle="90" view-distance="80" view-height="3" colour="#ff0000"/>
  <group id="0" name="Roads" x="-10" y="-10"/>
  <group id="3" name="Quay &quot;A&quot;" x="5" y="6" z="7" density="2.5" hidden="true" locked="true"/>
  <!-- The crossroads -->
  <waypoint id="0" x="0" y="0" z="1.5" name="Cross &lt;1&gt;" previous="1" next="2" game:zone="old town">
    <neighbours>2,1,3,4</neighbours>
    <speed unit="u/s">20</speed>
    <rank>3</rank>
    <width>28</width>
    <branch-ratio>0.25</branch-ratio>
    <signal green="25" red="30" amber="4" clearance="1.5" offset="7" sensors="true" turn-on-red="true">
      <phase green="18" from="1,2"/>
      <phase green="12" from="3" game:sound="beep"/>
      <phase green="8" pedestrians="true"/>
    </signal>
    <link to="3" branch="true" closed="bus,fire engine" game:surface="gravel"/>
    <ban from="1" to="3" game:sign="yes"/>
    <property key="music" value="line one&#10;line two"/>
    <property key="spawn" value=""/>
    <game:trigger radius="4"><game:say>Stop &amp; look</game:say></game:trigger>
  </waypoint>
  <waypoint id="1" x="-200" y="0" next="0">
    <neighbours>0</neighbours>
    <speed>30</speed>
    <rank>2</rank>
    <link to="0" lanes="2" speed="25" rank="4" width="26" turns="left+straight,right"/>
  </waypoint>
  <waypoint id="2" x="200" y="0" previous="0">
    <neighbours>0,5</neighbours>
    <speed>27.8</speed>
    <rank>1</rank>
    <stop wait="3" from="0"/>
  </waypoint>
  <waypoint id="3" x="0" y="200">
    <neighbours>0</neighbours>
    <speed>10</speed>
    <rank>0</rank>
    <building wait="45"/>
  </waypoint>
  <waypoint id="4" x="0" y="-200">
    <neighbours>6</neighbours>
    <speed>27.8</speed>
    <rank>1</rank>
    <link to="6" kind="footpath"/>
  </waypoint>
  <waypoint id="5" x="200" y="100" group="3">
    <neighbours>2</neighbours>
    <speed>2.8</speed>
    <rank>1</rank>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="6" x="100" y="-200">
    <neighbours></neighbours>
    <speed>27.8</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="20" x="-200" y="300" z="-6" group="3">
    <neighbours>21</neighbours>
    <speed>8</speed>
    <rank>1</rank>
    <kind>waterway</kind>
  </waypoint>
  <waypoint id="21" x="200" y="300" z="-6" group="3">
    <neighbours>20</neighbours>
    <speed>8</speed>
    <rank>1</rank>
    <kind>waterway</kind>
  </waypoint>
  <obstacle x="201" y="50" z="0.5" radius="1.25" height="8"/>
  <obstacle z="2" points="210,60 220,60 215,70.5"/>
  <order name="Patrol" waypoints="1,2,1" type="fire engine" count="1" loop="true"/>
  <game:weather rain="0.3"/>
</waypoints>
<!-- The end -->
