<waypoints version="1">
  <agent-type name="car" count="30"/>
  <waypoint id="1" x="0" y="0"><neighbours>2,4</neighbours></waypoint>
  <waypoint id="2" x="200" y="0"><neighbours>1,3,5</neighbours></waypoint>
  <waypoint id="3" x="400" y="0"><neighbours>2,6</neighbours></waypoint>
  <waypoint id="4" x="0" y="200"><neighbours>1,7,5</neighbours></waypoint>
  <waypoint id="5" x="200" y="200"><neighbours>4,6,2,8</neighbours></waypoint>
  <waypoint id="6" x="400" y="200"><neighbours>5,3,9</neighbours></waypoint>
  <waypoint id="7" x="0" y="400"><neighbours>4,8</neighbours></waypoint>
  <waypoint id="8" x="200" y="400"><neighbours>5,7,9</neighbours></waypoint>
  <waypoint id="9" x="400" y="400"><neighbours>8,6</neighbours></waypoint>
</waypoints>
