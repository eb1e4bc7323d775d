<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tuplesmith</groupId>
    <artifactId>tuplesmith-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>tuplesmith-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Ports a module to typed tuples, and records and checks its schemas' history.</description>

  <prerequisites>
    <maven>${oldest.maven.version}</maven>
  </prerequisites>

  <properties>
    <oldest.maven.version>3.8.7</oldest.maven.version>
    <plugin-tools.version>3.15.1</plugin-tools.version>
    <!-- It has goals, and no API. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tuplesmith</groupId>
      <artifactId>tuplesmith-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${oldest.maven.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>tuplesmith</goalPrefix>
          <!-- No library has goals of ours, and searching them all is slow. -->
          <mojoDependencies/>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
