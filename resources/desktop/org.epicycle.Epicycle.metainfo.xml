<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.epicycle.Epicycle</id>
  <name>Epicycle</name>
  <summary>Make things circle other things</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Epicycle is an editor for orbit animations, for 2D game designers, modders and motion designers. Select a moon,
      choose Rotate around, and click its planet: there are no helper nodes and no counter-rotation.
    </p>
    <p>
      It exports GIFs, videos, sprite sheets, Lottie and SVG, code for cocos2d, and add-ons for Sonic Robo Blast 2.
    </p>
  </description>
  <launchable type="desktop-id">org.epicycle.Epicycle.desktop</launchable>
  <provides>
    <binary>epicycle</binary>
    <mediatype>application/x-epicycle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
