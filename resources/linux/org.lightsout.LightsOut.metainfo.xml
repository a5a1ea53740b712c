<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lightsout.LightsOut</id>
  <name>Lights Out</name>
  <summary>Play, design and solve Lights Out puzzles</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Pressing a tile flips it and its neighbours. Turn every light off, uncover a picture or copy
      a goal, with hints that follow a shortest solution.
    </p>
    <ul>
      <li>Levels, a daily puzzle, and boards with colours, holes and wrapping</li>
      <li>Design a puzzle from a drawing or a photo, and give it away</li>
      <li>Copy in a board from another game, and be told what to press</li>
      <li>Lessons on solving by hand and on the linear algebra</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.lightsout.LightsOut.desktop</launchable>
  <provides>
    <binary>lightsout</binary>
    <mediatype>application/x-lightsout</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
