<waypoints version="1">
  <agent-type name="car" count="45"/>
  <agent-type name="pedestrian" count="24"/>
  <agent-type name="boat" count="3"/>
  <order name="Line" waypoints="1,6,8" type="bus" count="0" loop="true"/>
  <order name="Errand" waypoints="9,1,3" type="car" count="2"/>
  <order name="Patrol" waypoints="16,18" type="pedestrian" count="1" loop="true"/>
  <obstacle x="75" y="-9" radius="0.8"/>
  <waypoint id="1" x="0" y="0"><neighbours>10,4</neighbours></waypoint>
  <waypoint id="2" x="220" y="0"><neighbours>10,3,11,12</neighbours></waypoint>
  <waypoint id="3" x="440" y="0"><neighbours>2,6</neighbours></waypoint>
  <waypoint id="4" x="0" y="90"><neighbours>5,1,7,13</neighbours><signal offset="7"/><link to="5" lanes="3" width="21"/></waypoint>
  <waypoint id="5" x="220" y="90"><neighbours>4,6,11,8</neighbours><signal sensors="true" turn-on-red="true"/><link to="4" lanes="3" width="21"/><link to="6" lanes="3" width="21"/></waypoint>
  <waypoint id="6" x="440" y="90"><neighbours>5,3,9</neighbours><link to="5" lanes="3" width="21"/></waypoint>
  <waypoint id="7" x="0" y="180"><neighbours>8,4</neighbours></waypoint>
  <waypoint id="8" x="220" y="180"><neighbours>7,9,5</neighbours><stop wait="6"/></waypoint>
  <waypoint id="9" x="440" y="180" z="3"><neighbours>8,6</neighbours></waypoint>
  <waypoint id="10" x="60" y="0"><neighbours>1,2,16,15</neighbours></waypoint>
  <waypoint id="11" x="220" y="72"><neighbours>2,5,18,19</neighbours></waypoint>
  <waypoint id="12" x="220" y="-50"><neighbours>2</neighbours><building wait="25"/></waypoint>
  <waypoint id="13" x="-70" y="90"><neighbours></neighbours></waypoint>
  <waypoint id="14" x="-40" y="180"><neighbours>7</neighbours></waypoint>
  <waypoint id="15" x="60" y="9"><neighbours>10,20</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="16" x="60" y="-9"><neighbours>17,10,21</neighbours><kind>footpath</kind><stop wait="4"/></waypoint>
  <waypoint id="17" x="95" y="-9"><neighbours>16</neighbours><kind>footpath</kind><building wait="15"/></waypoint>
  <waypoint id="18" x="205" y="72"><neighbours>20,11</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="19" x="235" y="72"><neighbours>11</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="20" x="205" y="9"><neighbours>15,18</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="21" x="45" y="-9"><neighbours></neighbours><kind>footpath</kind></waypoint>
  <waypoint id="22" x="45" y="9"><neighbours>15</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="23" x="0" y="-120"><neighbours>24</neighbours><kind>waterway</kind></waypoint>
  <waypoint id="24" x="150" y="-130"><neighbours>23,25,26</neighbours><kind>waterway</kind></waypoint>
  <waypoint id="25" x="300" y="-110"><neighbours>24</neighbours><kind>waterway</kind></waypoint>
  <waypoint id="26" x="160" y="-230"><neighbours>24</neighbours><kind>waterway</kind><building wait="20"/></waypoint>
</waypoints>
