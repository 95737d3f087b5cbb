<?xml version="1.0" encoding="UTF-8"?>
<waypoints version="1" drive="left" next-id="25">
  <agent-type name="car" kind="road" count="26" length="4.5" width="1.8" height="1.5" top-speed="50" acceleration="2.5" braking="3" turning-radius="4" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#0072b2"/>
  <agent-type name="bus" kind="road" count="2" length="12" width="2.5" height="3" top-speed="25" acceleration="1.2" braking="2.5" turning-radius="8" gap="2" view-angle="120" view-distance="60" view-height="2.5" colour="#e69f00"/>
  <agent-type name="pedestrian" kind="footpath" count="12" length="0.5" width="0.5" height="1.75" top-speed="1.6" acceleration="2" braking="3" turning-radius="0" gap="0.1" view-angle="200" view-distance="6" view-height="2" colour="#cc79a7"/>
  <group id="0" name="Main" x="-159" y="-159"/>
  <waypoint id="1" x="26.09" y="-0.15000000000000002">
    <neighbours>2,13</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="2" lanes="2" width="8"/>
    <link to="13" lanes="2" width="14"/>
  </waypoint>
  <waypoint id="2" x="23.06" y="-13.66">
    <neighbours>3</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="3" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="3" x="13.120000000000001" y="-21.89">
    <neighbours>4</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="4" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="4" x="-0.06000000000000005" y="-25.46">
    <neighbours>5,15</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="5" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="5" x="-13.03" y="-21.84">
    <neighbours>6</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="6" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="6" x="-22.81" y="-12.84">
    <neighbours>7</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="7" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="7" x="-25.13" y="-0.48">
    <neighbours>8,17</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="8" lanes="2" width="8"/>
    <link to="17" lanes="2" width="14"/>
  </waypoint>
  <waypoint id="8" x="-23.19" y="13.31">
    <neighbours>9</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="9" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="9" x="-13.33" y="22.05">
    <neighbours>10</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="10" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="10" x="0.45999999999999996" y="26.71">
    <neighbours>11,19</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="11" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="11" x="12" y="22.38">
    <neighbours>12</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="12" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="12" x="22.49" y="12.47">
    <neighbours>1</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="1" lanes="2" width="8"/>
  </waypoint>
  <waypoint id="13" x="47.96" y="0.8200000000000001">
    <neighbours>1,14,21,22</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="1" lanes="2" width="14"/>
    <link to="14" lanes="2" width="14"/>
  </waypoint>
  <waypoint id="14" x="150.99" y="-0.62">
    <neighbours>13,16</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="13" lanes="2" width="14"/>
  </waypoint>
  <waypoint id="15" x="0.44999999999999996" y="-47.73">
    <neighbours>4,16,23,24</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="16" x="0.1200000000000001" y="-150.74">
    <neighbours>15,14</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="17" x="-47.36" y="-0.07999999999999996">
    <neighbours>7,18</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="7" lanes="2" width="14"/>
    <link to="18" lanes="2" width="14"/>
  </waypoint>
  <waypoint id="18" x="-149.91" y="0.51">
    <neighbours>17,20</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
    <link to="17" lanes="2" width="14"/>
  </waypoint>
  <waypoint id="19" x="-0.4" y="47.75">
    <neighbours>10,20</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="20" x="0.49" y="149.66">
    <neighbours>19,18</neighbours>
    <speed>13.9</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="21" x="47.65" y="13.69">
    <neighbours>13</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="22" x="48.76" y="-14.12">
    <neighbours>13,23</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="23" x="13.45" y="-48.13">
    <neighbours>22,15</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <kind>footpath</kind>
  </waypoint>
  <waypoint id="24" x="-14.37" y="-48.74">
    <neighbours>15</neighbours>
    <speed>1.4</speed>
    <rank>1</rank>
    <kind>footpath</kind>
  </waypoint>
  <order name="Shuttle" waypoints="14,20" type="bus" count="1" loop="true"/>
</waypoints>
