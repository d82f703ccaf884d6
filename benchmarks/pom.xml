<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.wikigame</groupId>
    <artifactId>wikigame-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>wikigame-benchmarks</artifactId>
  <name>wikigame-benchmarks</name>
  <description>Speed and memory, beside the peers. Not published.</description>

  <properties>
    <unpublished>true</unpublished>
    <runnable.jar>benchmarks.jar</runnable.jar>
    <runnable.main>io.github.wikigame.benchmarks.Benchmarks</runnable.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-http</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-snapshot</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-xml</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wikigame</groupId>
      <artifactId>wikigame-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-opt</artifactId>
      <version>1.5.2</version>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mariadb.jdbc</groupId>
      <artifactId>mariadb-java-client</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
