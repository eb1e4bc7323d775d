<?xml version="1.0" encoding="UTF-8"?>
<!-- For embedded runs: Storm's logs go to a file; progress and crashes go to the console too. -->
<Configuration shutdownHook="disable">
  <Appenders>
    <File name="file" fileName="${sys:samples.log:-storm.log}" append="false" createOnDemand="true">
      <PatternLayout pattern="%d{HH:mm:ss.SSS} %p [%t] %c{1} %m%n"/>
    </File>
    <Console name="console" target="SYSTEM_ERR">
      <PatternLayout pattern="%m%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <Logger name="dev.tuplesmith.samples">
      <AppenderRef ref="console"/>
    </Logger>
    <Logger name="org.apache.storm.executor.error.ReportError">
      <AppenderRef ref="console"/>
    </Logger>
    <Root level="info">
      <AppenderRef ref="file"/>
    </Root>
  </Loggers>
</Configuration>
