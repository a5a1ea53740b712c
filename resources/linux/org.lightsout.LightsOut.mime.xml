<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lightsout">
    <comment>Lights Out puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.lightsout.LightsOut"/>
    <glob pattern="*.lightsout"/>
  </mime-type>
</mime-info>
