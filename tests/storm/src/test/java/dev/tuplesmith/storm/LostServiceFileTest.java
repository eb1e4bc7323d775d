package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.KryoHook;
import dev.tuplesmith.storm.fixtures.Jvm;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.concurrent.TimeUnit;
import org.apache.storm.Config;
import org.apache.storm.serialization.SerializationRegister;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs in a JVM of its own, since Storm looks for services once. */
class LostServiceFileTest {
  private static final String RESTORED = "The decorator alone sent a typed frame";

  @Test
  void theDecoratorStandsInAndWithoutItTheWorkerDies(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output");
    Process jvm =
        new ProcessBuilder(Jvm.command(WithoutServiceFile.class))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(jvm.waitFor(3, TimeUnit.MINUTES)).as("the JVM ended").isTrue();
    } finally {
      jvm.destroyForcibly();
    }

    assertThat(output)
        .content()
        .containsSubsequence(
            RESTORED,
            "died",
            "Class is not registered: dev.tuplesmith.storm.fixtures.Visit$Status");
    assertThat(jvm.exitValue()).isNotZero();
  }

  static final class WithoutServiceFile extends ClassLoader {
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
      return name.equals("META-INF/services/" + SerializationRegister.class.getName())
          ? Collections.emptyEnumeration()
          : super.getResources(name);
    }

    public static void main(String[] args) throws Exception {
      // The cluster's threads would keep the JVM alive.
      Thread.currentThread()
          .setUncaughtExceptionHandler(
              (main, error) -> {
                System.out.println(error.getMessage());
                System.exit(1);
              });
      Thread.currentThread().setContextClassLoader(new WithoutServiceFile());
      Config conf = new Config();
      conf.registerDecorator(KryoHook.class);
      TypedFramesTest.assertThatAFrameCrossesWorkers(conf);
      System.out.println(RESTORED);

      TypedFramesTest.assertThatAFrameCrossesWorkers(new Config());
      System.exit(0);
    }
  }
}
