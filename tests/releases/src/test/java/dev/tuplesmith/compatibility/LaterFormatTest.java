package dev.tuplesmith.compatibility;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** After a rollback, a release's runtime may meet a descriptor of a format that it never knew. */
class LaterFormatTest {
  private static final String DESCRIPTOR =
      """
      tuplesmith %d
      schema "program.Event"
      #0 struct
        "id" unheard<of>
      """;

  @ForEachProgram
  void theReleaseAsksForANewerRuntime(Program program)
      throws IOException, NoSuchAlgorithmException {
    byte[] descriptor = DESCRIPTOR.formatted(program.release.format() + 1).getBytes(US_ASCII);
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(descriptor);
    String fingerprint = HexFormat.of().formatHex(hash, 0, 4);
    Path resources = Folders.create("later-format");
    Path history = Files.createDirectories(resources.resolve("META-INF/tuplesmith/history"));
    Files.write(history.resolve(fingerprint), descriptor);
    Jars runtime = program.release.jars();
    List<Path> classPath = List.of(program.oldClasses(), resources);
    String[] words = {"history/" + fingerprint, "a higher number needs a newer tuplesmith-runtime"};

    Program.run(runtime, classPath, "read-frame", "00" + fingerprint + "01")
        .assertFailedWith(words);
    Program.run(runtime, classPath, "verify-history").assertFailedWith(words);
  }
}
