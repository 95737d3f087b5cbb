<?xml version="1.0" encoding="UTF-8"?>
<!-- A 320 by 260 screen, with only the fields that every reader knows. -->
<waypoints version="1">
  <waypoint id="1" x="40" y="40">
    <neighbours>2,4</neighbours>
    <speed>12</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="2" x="160" y="40">
    <neighbours>1,3,5</neighbours>
    <speed>12</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="3" x="280" y="40">
    <neighbours>2,6</neighbours>
    <speed>12</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="4" x="40" y="130">
    <neighbours>1,5,7</neighbours>
    <speed>20</speed>
    <rank>2</rank>
  </waypoint>
  <waypoint id="5" x="160" y="130">
    <neighbours>4,6,8</neighbours>
    <speed>20</speed>
    <rank>2</rank>
  </waypoint>
  <waypoint id="6" x="280" y="130">
    <neighbours>3,5,10</neighbours>
    <speed>20</speed>
    <rank>2</rank>
  </waypoint>
  <waypoint id="7" x="40" y="220">
    <neighbours>4,8</neighbours>
    <speed>12</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="8" x="160" y="220">
    <neighbours>7,9</neighbours>
    <speed>12</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="9" x="240" y="220">
    <neighbours>8,10</neighbours>
    <speed>12</speed>
    <rank>1</rank>
  </waypoint>
  <waypoint id="10" x="280" y="180">
    <neighbours>6,9</neighbours>
    <speed>12</speed>
    <rank>1</rank>
  </waypoint>
</waypoints>
