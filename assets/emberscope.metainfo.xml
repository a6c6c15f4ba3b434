<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.emberscope.emberscope</id>
  <name>emberscope</name>
  <summary>Sets your music on fire</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A music visualizer that shows whatever the computer is playing as fire, smoke and
      kaleidoscopes. It follows the beat, changes scene by itself, limits flashing, and renders
      music videos.
    </p>
  </description>
  <launchable type="desktop-id">org.emberscope.emberscope.desktop</launchable>
  <provides>
    <binary>emberscope</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
