<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-waypoint-network+xml">
    <comment>Waypoint network</comment>
    <comment xml:lang="de">Waypoint-Netz</comment>
    <comment xml:lang="fr">réseau Waypoint</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.waypoint.Editor"/>
    <!-- Other files end in .xml too, so the content decides. -->
    <glob pattern="*.xml" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:256" value="&lt;waypoints"/>
    </magic>
  </mime-type>
</mime-info>
