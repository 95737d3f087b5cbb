<waypoints version="1">
  <agent-type name="car" count="12"/>
  <agent-type name="pedestrian" count="14"/>
  <waypoint id="1" x="0" y="0"><neighbours>2</neighbours></waypoint>
  <waypoint id="2" x="40" y="0"><neighbours>3</neighbours><stop wait="5"/></waypoint>
  <waypoint id="3" x="130" y="0"><neighbours/><building wait="8"/></waypoint>
  <waypoint id="4" x="0" y="20"><neighbours>5</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="5" x="9" y="20"><neighbours/><kind>footpath</kind></waypoint>
</waypoints>
