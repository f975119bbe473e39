<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tactus-fuzz</artifactId>
  <description>Fuzz targets for the decoders.</description>

  <properties>
    <!-- Running the kept inputs needs no instrumentation. -->
    <argLine>-Xmx256m -XX:TieredStopAtLevel=1 -Djazzer.hooks=false</argLine>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-lobby</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../../runtime-server/lobby/src/test/java/dev/tactus/store/bench</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.tactus</groupId>
              <artifactId>tactus-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>fuzz</id>
      <activation>
        <property>
          <name>env.JAZZER_FUZZ</name>
        </property>
      </activation>
      <properties>
        <!-- Jazzer applies the timeout to each input. JUnit must not apply it to the whole run. -->
        <argLine>-Xmx256m -XX:+UseSerialGC -Djazzer.instrument=dev.tactus.** -Djunit.jupiter.execution.timeout.default=30s -Djunit.jupiter.execution.timeout.mode=disabled</argLine>
      </properties>
    </profile>
  </profiles>
</project>
