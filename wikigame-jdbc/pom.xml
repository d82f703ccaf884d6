<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.wikigame</groupId>
    <artifactId>wikigame-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>wikigame-jdbc</artifactId>
  <name>wikigame-jdbc</name>
  <description>A MediaWiki database as a source for wikigame.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-core</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
