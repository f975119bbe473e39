<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="http://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.1.0" name="tactus-game">
  <requiredProperties>
    <requiredProperty key="game">
      <defaultValue>${artifactId.toLowerCase().replaceAll("[^a-z0-9]+", "-")}</defaultValue>
    </requiredProperty>
  </requiredProperties>
  <fileSets>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/test/java</directory>
    </fileSet>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>Dockerfile</include>
        <include>README.md</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>.mvn</directory>
    </fileSet>
  </fileSets>
</archetype-descriptor>
