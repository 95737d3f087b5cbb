<waypoints version="1" drive="left">
  <agent-type name="car" count="26"/>
  <agent-type name="bus" count="2"/>
  <agent-type name="pedestrian" count="12"/>
  <order name="Shuttle" waypoints="14,20" type="bus" count="1" loop="true"/>
  <waypoint id="1" x="26" y="0"><neighbours>2,13</neighbours><link to="2" lanes="2" width="8"/><link to="13" lanes="2" width="14"/></waypoint>
  <waypoint id="2" x="22.5" y="-13"><neighbours>3</neighbours><link to="3" lanes="2" width="8"/></waypoint>
  <waypoint id="3" x="13" y="-22.5"><neighbours>4</neighbours><link to="4" lanes="2" width="8"/></waypoint>
  <waypoint id="4" x="0" y="-26"><neighbours>5,15</neighbours><link to="5" lanes="2" width="8"/></waypoint>
  <waypoint id="5" x="-13" y="-22.5"><neighbours>6</neighbours><link to="6" lanes="2" width="8"/></waypoint>
  <waypoint id="6" x="-22.5" y="-13"><neighbours>7</neighbours><link to="7" lanes="2" width="8"/></waypoint>
  <waypoint id="7" x="-26" y="-0"><neighbours>8,17</neighbours><link to="8" lanes="2" width="8"/><link to="17" lanes="2" width="14"/></waypoint>
  <waypoint id="8" x="-22.5" y="13"><neighbours>9</neighbours><link to="9" lanes="2" width="8"/></waypoint>
  <waypoint id="9" x="-13" y="22.5"><neighbours>10</neighbours><link to="10" lanes="2" width="8"/></waypoint>
  <waypoint id="10" x="-0" y="26"><neighbours>11,19</neighbours><link to="11" lanes="2" width="8"/></waypoint>
  <waypoint id="11" x="13" y="22.5"><neighbours>12</neighbours><link to="12" lanes="2" width="8"/></waypoint>
  <waypoint id="12" x="22.5" y="13"><neighbours>1</neighbours><link to="1" lanes="2" width="8"/></waypoint>
  <waypoint id="13" x="48" y="0"><neighbours>1,14,21,22</neighbours><link to="1" lanes="2" width="14"/><link to="14" lanes="2" width="14"/></waypoint>
  <waypoint id="14" x="150" y="0"><neighbours>13,16</neighbours><link to="13" lanes="2" width="14"/></waypoint>
  <waypoint id="15" x="0" y="-48"><neighbours>4,16,23,24</neighbours></waypoint>
  <waypoint id="16" x="0" y="-150"><neighbours>15,14</neighbours></waypoint>
  <waypoint id="17" x="-48" y="-0"><neighbours>7,18</neighbours><link to="7" lanes="2" width="14"/><link to="18" lanes="2" width="14"/></waypoint>
  <waypoint id="18" x="-150" y="-0"><neighbours>17,20</neighbours><link to="17" lanes="2" width="14"/></waypoint>
  <waypoint id="19" x="-0" y="48"><neighbours>10,20</neighbours></waypoint>
  <waypoint id="20" x="-0" y="150"><neighbours>19,18</neighbours></waypoint>
  <waypoint id="21" x="48" y="14"><neighbours>13</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="22" x="48" y="-14"><neighbours>13,23</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="23" x="14" y="-48"><neighbours>22,15</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="24" x="-14" y="-48"><neighbours>15</neighbours><kind>footpath</kind></waypoint>
</waypoints>
