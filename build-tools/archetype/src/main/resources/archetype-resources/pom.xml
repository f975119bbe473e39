<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>${groupId}</groupId>
  <artifactId>${artifactId}</artifactId>
  <version>${version}</version>

  <properties>
    <tactus.version>@project.version@</tactus.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.tactus</groupId><artifactId>tactus-bom</artifactId><version>${tactus.version}</version>
        <type>pom</type><scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>dev.tactus</groupId><artifactId>tactus-cli</artifactId></dependency>
    <dependency><groupId>dev.tactus</groupId><artifactId>tactus-browser</artifactId></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>2.0.20</version><scope>runtime</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.14.5</version><scope>test</scope></dependency>
    <dependency><groupId>dev.tactus</groupId><artifactId>tactus-testkit</artifactId><scope>test</scope></dependency>
    <dependency><groupId>dev.tactus</groupId><artifactId>tactus-wasm</artifactId><scope>test</scope></dependency>
    <dependency><groupId>dev.tactus</groupId><artifactId>tactus-browser-driver</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.tactus</groupId><artifactId>tactus-maven-plugin</artifactId><version>${tactus.version}</version>
        <executions><execution><goals><goal>build</goal><goal>package</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
        <configuration>
          <annotationProcessorPaths>
            <path><groupId>dev.tactus</groupId><artifactId>tactus-processor</artifactId></path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
    </plugins>
  </build>
</project>
