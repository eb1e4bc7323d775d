package kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder with each sample in each of its forms. */
public record Store(Path folder, List<Sample<?>> samples) {
  public void write() throws IOException {
    for (Sample<?> sample : samples) {
      for (Form form : sample.forms()) {
        try {
          Files.write(file(sample, form), form.write(sample));
        } catch (RuntimeException e) {
          throw new AssertionError(file(sample, form).getFileName() + " cannot be written", e);
        }
      }
    }
  }

  public void open() throws IOException {
    for (Sample<?> sample : samples) {
      for (Form form : sample.forms()) {
        Path file = file(sample, form);
        try {
          form.assertOpens(sample, Files.readAllBytes(file));
        } catch (RuntimeException | AssertionError e) {
          throw new AssertionError(file.getFileName() + " does not open whole", e);
        }
      }
    }
  }

  private Path file(Sample<?> sample, Form form) {
    return folder.resolve(sample.name() + "." + form);
  }
}
