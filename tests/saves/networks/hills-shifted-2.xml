<?xml version="1.0" encoding="UTF-8"?>
<waypoints version="1" drive="right" next-id="23">
  <scene mode="trips" local-share="0.3" local-radius="120"/>
  <agent-type name="car" kind="road" count="40" length="4.5" width="1.8" height="1.5" top-speed="50" acceleration="2.5" braking="3" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="bus" kind="road" count="1" length="12" width="2.5" height="3" top-speed="25" acceleration="1.2" braking="2.5" turning-radius="8" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#e69f00"/>
  <agent-type name="pedestrian" kind="footpath" count="6" length="0.5" width="0.5" height="1.75" top-speed="1.6" acceleration="2" braking="3" turning-radius="0" gap="0.1" view-angle="200" view-distance="6" view-height="2" colour="#cc79a7"/>
  <agent-type name="van" kind="road" count="5" length="6.5" width="2.1" height="1.5" top-speed="50" acceleration="2.5" braking="3" turning-radius="6" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="tractor" kind="road" count="0" length="4.5" width="1.8" height="1.5" top-speed="5" acceleration="2.5" braking="3" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="jogger" kind="footpath" count="3" length="0.5" width="0.5" height="1.75" top-speed="1.6" acceleration="2" braking="3" turning-radius="0" gap="0.1" view-angle="200" view-distance="6" view-height="2" colour="#cc79a7"/>
  <group id="0" name="Main" x="-82" y="-25"/>
  <waypoint id="1" x="-9.85" y="-13.84" z="0.8">
    <neighbours>2,5</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="2" x="47.59" y="-16.35" z="0.8">
    <neighbours>1,3,6</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
  </waypoint>
  <waypoint id="3" x="141" y="11.43" z="1.5">
    <neighbours>2,4</neighbours>
    <speed>13.9</speed>
    <rank>3</rank>
    <stop wait="2"/>
  </waypoint>
  <waypoint id="4" x="175.49" y="2.06" z="0.6">
    <neighbours>3,8,17</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="5" x="-12.11" y="44.169999999999995" z="0.4">
    <neighbours>1,6,9</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="6" x="79.89" y="70.78999999999999" z="1.6">
    <neighbours>2,5,7,10,11</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <signal/>
  </waypoint>
  <waypoint id="7" x="135.7" y="46.51" z="0.6">
    <neighbours>6,8,11</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="8" x="191.73999999999998" y="66.67" z="1.7">
    <neighbours>4,7,12,19</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="9" x="15.92" y="101.27" z="1.2">
    <neighbours>5,10,13</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="10" x="69.89" y="115.48" z="0.4">
    <neighbours>6,9,14</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="11" x="122.75" y="100.94" z="1.9">
    <neighbours>7,12,15,6</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="12" x="200.57999999999998" y="118.45" z="0.6">
    <neighbours>8,11,16</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="13" x="16.729999999999997" y="175.65" z="1.8">
    <neighbours>9,14</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="14" x="75.78" y="175" z="0.8">
    <neighbours>10,15</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="15" x="127.31" y="171.92" z="0.3">
    <neighbours>11,16</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="16" x="179.01999999999998" y="184.71" z="0.1">
    <neighbours>12</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="17" x="259.99" y="10.57" z="2">
    <neighbours>4,18</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="18" x="275.69" y="22.62" z="3">
    <neighbours>17,19</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="19" x="254.13" y="35.88" z="3">
    <neighbours>18,8</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="20" x="-60.87" y="0.8899999999999999">
    <neighbours>21</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="21" x="-59.98" y="50.17" z="2">
    <neighbours>20,22</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <kind>footpath</kind>
    <signal/>
  </waypoint>
  <waypoint id="22" x="-74.98" y="90.66" z="4">
    <neighbours>21</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <kind>footpath</kind>
  </waypoint>
</waypoints>
