<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/waypoint/Editor">
    <file>context-menu.ui</file>
    <file>dialog.ui</file>
    <file>menus.ui</file>
    <file>style.css</file>
    <file>toolbars.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/waypoint/Editor/icons/scalable/actions">
    <file alias="waypoint-backdrop-symbolic.svg">icons/waypoint-backdrop-symbolic.svg</file>
    <file alias="waypoint-branch-symbolic.svg">icons/waypoint-branch-symbolic.svg</file>
    <file alias="waypoint-create-symbolic.svg">icons/waypoint-create-symbolic.svg</file>
    <file alias="waypoint-curve-symbolic.svg">icons/waypoint-curve-symbolic.svg</file>
    <file alias="waypoint-draw-symbolic.svg">icons/waypoint-draw-symbolic.svg</file>
    <file alias="waypoint-footpath-symbolic.svg">icons/waypoint-footpath-symbolic.svg</file>
    <file alias="waypoint-grid-symbolic.svg">icons/waypoint-grid-symbolic.svg</file>
    <file alias="waypoint-insert-after-symbolic.svg">icons/waypoint-insert-after-symbolic.svg</file>
    <file alias="waypoint-insert-before-symbolic.svg">icons/waypoint-insert-before-symbolic.svg</file>
    <file alias="waypoint-junction-symbolic.svg">icons/waypoint-junction-symbolic.svg</file>
    <file alias="waypoint-obstacle-symbolic.svg">icons/waypoint-obstacle-symbolic.svg</file>
    <file alias="waypoint-order-symbolic.svg">icons/waypoint-order-symbolic.svg</file>
    <file alias="waypoint-remove-symbolic.svg">icons/waypoint-remove-symbolic.svg</file>
    <file alias="waypoint-road-symbolic.svg">icons/waypoint-road-symbolic.svg</file>
    <file alias="waypoint-select-symbolic.svg">icons/waypoint-select-symbolic.svg</file>
    <file alias="waypoint-slip-symbolic.svg">icons/waypoint-slip-symbolic.svg</file>
    <file alias="waypoint-snap-angle-symbolic.svg">icons/waypoint-snap-angle-symbolic.svg</file>
    <file alias="waypoint-snap-grid-symbolic.svg">icons/waypoint-snap-grid-symbolic.svg</file>
    <file alias="waypoint-snap-waypoints-symbolic.svg">icons/waypoint-snap-waypoints-symbolic.svg</file>
    <file alias="waypoint-two-way-symbolic.svg">icons/waypoint-two-way-symbolic.svg</file>
    <file alias="waypoint-waterway-symbolic.svg">icons/waypoint-waterway-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/waypoint/Editor/icons/scalable/apps">
    <file>org.waypoint.Editor.svg</file>
  </gresource>
</gresources>
