<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-epicycle">
    <comment>Epicycle project</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.epicycle.Epicycle"/>
    <glob pattern="*.epicycle"/>
  </mime-type>
</mime-info>
