<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tuplesmith</groupId>
    <artifactId>tuplesmith-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>tuplesmith-storm-tests</artifactId>
  <description>Tests beside the rest of Storm, on an embedded cluster.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- Set this to test the same jars on another Storm. -->
    <tested.storm.version>${storm.version}</tested.storm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tuplesmith</groupId>
      <artifactId>tuplesmith-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
      <version>4.32.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tuplesmith</groupId>
      <artifactId>tuplesmith-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.storm</groupId>
      <artifactId>storm-client</artifactId>
      <version>${tested.storm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.storm</groupId>
      <artifactId>storm-server</artifactId>
      <version>${tested.storm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.thrift</groupId>
      <artifactId>libthrift</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- LinkageTest loads every class of the runtime. -->
    <dependency>
      <groupId>org.apache.avro</groupId>
      <artifactId>avro</artifactId>
      <version>1.12.1</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.clojure</groupId>
      <artifactId>clojure</artifactId>
      <version>1.12.7</version>
      <scope>test</scope>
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
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.tuplesmith</groupId>
              <artifactId>tuplesmith-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The embedded cluster keeps its files in temporary folders. -->
          <argLine>${argLine} "-Djava.io.tmpdir=${project.build.directory}"</argLine>
          <systemPropertyVariables>
            <expected.storm.version>${tested.storm.version}</expected.storm.version>
            <zookeeper.forceSync>no</zookeeper.forceSync>
            <zookeeper.preAllocSize>1024</zookeeper.preAllocSize>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
