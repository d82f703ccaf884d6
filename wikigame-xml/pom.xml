<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.wikigame</groupId>
    <artifactId>wikigame-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>wikigame-xml</artifactId>
  <name>wikigame-xml</name>
  <description>Makes wikigame snapshots of prose links from MediaWiki's XML dumps.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-snapshot</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>direction-of-dependencies</id>
            <configuration>
              <rules>
                <bannedDependencies>
                  <includes combine.children="append">
                    <include>io.github.wikigame:wikigame-snapshot</include>
                    <include>org.apache.commons:commons-compress</include>
                    <include>commons-io:commons-io</include>
                    <include>org.tukaani:xz</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
