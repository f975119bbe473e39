<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tactus-processor</artifactId>
  <description>Writes the XCodec handles. Its tests are those of the codecs.</description>

  <properties>
    <module.name>dev.tactus.processor</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-engine-api</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.14.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <proc>none</proc>
            </configuration>
          </execution>
          <!-- The tests use the processor just built. It is on their class path, where Error Prone is not. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <annotationProcessors>dev.tactus.processor.CodecProcessor</annotationProcessors>
              <annotationProcessorPaths combine.self="override"/>
              <compilerArgs combine.self="override">
                <arg>-Xlint:all,-processing</arg>
              </compilerArgs>
              <failOnWarning>true</failOnWarning>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
