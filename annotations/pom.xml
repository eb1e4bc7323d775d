<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tuplesmith</groupId>
    <artifactId>tuplesmith-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tuplesmith-annotations</artifactId>
  <description>The annotations that describe a stream's schema.</description>
</project>
