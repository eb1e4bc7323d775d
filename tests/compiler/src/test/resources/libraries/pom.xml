<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>libraries</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>types</module>
    <module>app</module>
  </modules>

  <properties>
    <auto-value.version>1.11.0</auto-value.version>
    <avro.version>1.12.1</avro.version>
    <!-- A daemon would outlive the test. -->
    <kotlin.compiler.daemon>false</kotlin.compiler.daemon>
    <kotlin.version>2.2.20</kotlin.version>
    <lombok.version>1.18.42</lombok.version>
    <protobuf.version>4.32.1</protobuf.version>
  </properties>

  <!-- README -->
</project>
