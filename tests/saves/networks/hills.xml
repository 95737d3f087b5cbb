<waypoints version="1">
  <agent-type name="car" count="40"/>
  <agent-type name="bus" count="1"/>
  <agent-type name="van" count="5" kind="road" length="6.5" width="2.1" turning-radius="6"/>
  <agent-type name="tractor" count="0" kind="road" top-speed="5"/>
  <agent-type name="pedestrian" count="6"/>
  <agent-type name="jogger" count="3" kind="footpath"/>
  <scene mode="trips" local-share="0.3" local-radius="120"/>
  <waypoint id="1" x="-10.6" y="-14.3" z="0.8"><neighbours>2,5</neighbours></waypoint>
  <waypoint id="2" x="48.2" y="-15.6" z="0.8"><neighbours>1,3,6</neighbours><rank>3</rank></waypoint>
  <waypoint id="3" x="140.7" y="10.8" z="1.5"><neighbours>2,4</neighbours><rank>3</rank><stop wait="2"/></waypoint>
  <waypoint id="4" x="174.9" y="1.3" z="0.6"><neighbours>3,8,17</neighbours></waypoint>
  <waypoint id="5" x="-13.1" y="43.8" z="0.4"><neighbours>1,6,9</neighbours></waypoint>
  <waypoint id="6" x="79.1" y="69.8" z="1.6"><neighbours>2,5,7,10,11</neighbours><signal/></waypoint>
  <waypoint id="7" x="136" y="47" z="0.6"><neighbours>6,8,11</neighbours></waypoint>
  <waypoint id="8" x="191.1" y="66.3" z="1.7"><neighbours>4,7,12,19</neighbours></waypoint>
  <waypoint id="9" x="15.2" y="101.1" z="1.2"><neighbours>5,10,13</neighbours></waypoint>
  <waypoint id="10" x="68.9" y="116.2" z="0.4"><neighbours>6,9,14</neighbours></waypoint>
  <waypoint id="11" x="122.9" y="101.2" z="1.9"><neighbours>7,12,15,6</neighbours></waypoint>
  <waypoint id="12" x="200.6" y="117.7" z="0.6"><neighbours>8,11,16</neighbours></waypoint>
  <waypoint id="13" x="16.4" y="176.6" z="1.8"><neighbours>9,14</neighbours></waypoint>
  <waypoint id="14" x="75.9" y="174.3" z="0.8"><neighbours>10,15</neighbours></waypoint>
  <waypoint id="15" x="128" y="171.5" z="0.3"><neighbours>11,16</neighbours></waypoint>
  <waypoint id="16" x="178.2" y="185.3" z="0.1"><neighbours>12</neighbours></waypoint>
  <waypoint id="17" x="260" y="10" z="2"><neighbours>4,18</neighbours></waypoint>
  <waypoint id="18" x="275" y="22" z="3"><neighbours>17,19</neighbours></waypoint>
  <waypoint id="19" x="255" y="36" z="3"><neighbours>18,8</neighbours></waypoint>
  <waypoint id="20" x="-60" y="0"><neighbours>21</neighbours><kind>footpath</kind></waypoint>
  <waypoint id="21" x="-60" y="50" z="2"><neighbours>20,22</neighbours><kind>footpath</kind><signal/></waypoint>
  <waypoint id="22" x="-75" y="90" z="4"><neighbours>21</neighbours><kind>footpath</kind></waypoint>
</waypoints>
