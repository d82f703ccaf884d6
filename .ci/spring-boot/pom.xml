<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.wikigame</groupId>
    <artifactId>wikigame-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>wikigame-spring-boot-lint</artifactId>
  <packaging>pom</packaging>
  <description>Builds the Spring Boot example, whose parent is Spring's, and compiles it again under our checkers.</description>

  <modules>
    <module>../../examples/spring-boot</module>
  </modules>

  <properties>
    <unpublished>true</unpublished>
    <!-- The module examples checks the format. -->
    <spotless.check.skip>true</spotless.check.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.example</groupId>
      <artifactId>wikigame-spring-boot-example</artifactId>
      <version>1</version>
      <type>pom</type>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../../examples/spring-boot/src/main/java</sourceDirectory>
    <testSourceDirectory>../../examples/spring-boot/src/test/java</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
