<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tactus-offline</artifactId>
  <description>Plays a game in one process or page, with no server.</description>

  <properties>
    <module.name>dev.tactus.offline</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-room</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-client-core</artifactId>
    </dependency>
    <dependency>
      <!-- Only OfflinePage needs it, and a game that has a page has it already. -->
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-browser</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
