package dev.tuplesmith.processor;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.generate.DescriptorWriter;
import dev.tuplesmith.processor.generate.PlaceholderWriter;
import dev.tuplesmith.processor.generate.TupleClassWriter;
import dev.tuplesmith.processor.internal.compilers.Host;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.parse.Compilation;
import dev.tuplesmith.processor.parse.Findings;
import dev.tuplesmith.processor.parse.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;

/** Writes each schema's files. Each has that schema as its one origin, as Gradle requires. */
final class Output {
  private static final int MAX_DESCRIPTOR_BYTES = 4 << 20;

  private final Filer filer;
  private final Host host;
  private final Compilation compilation;
  private final Map<String, String> schemaByFile = new HashMap<>();

  Output(Filer filer, Host host, Compilation compilation) {
    this.filer = filer;
    this.host = host;
    this.compilation = compilation;
  }

  void write(SchemaModel model, TypeElement schema, Findings findings) {
    DescriptorWriter descriptor = new DescriptorWriter(model);
    if (descriptor.text().length() > MAX_DESCRIPTOR_BYTES) {
      findings.add(
          schema,
          Problem.TOO_LARGE,
          schema,
          "a descriptor over 4 MiB",
          "Split it into several schemas.");
      return;
    }
    if (!claim(descriptor.nameFile(), "name", schema, findings)
        || !claim(descriptor.file(), "fingerprint", schema, findings)) {
      return;
    }
    String className = model.generated().canonicalName();
    host.readEarlierResource(descriptor.nameFile())
        .map(String::strip)
        .filter(holder -> !holder.equals(className))
        .flatMap(holder -> compilation.earlierNamesake(schema, holder))
        .ifPresent(namesake -> reportNamesake(schema, namesake, findings));
    if (!findings.all().isEmpty()) {
      return;
    }
    String source =
        new TupleClassWriter(model, descriptor.fingerprint())
            .source(name -> compilation.sees(schema, name));
    try {
      fill(filer.createSourceFile(className, schema), source);
      fill(resource(descriptor.file(), schema), descriptor.text());
      for (Map.Entry<String, String> side : descriptor.sideFiles().entrySet()) {
        fill(resource(side.getKey(), schema), side.getValue());
      }
      fill(resource(descriptor.nameFile(), schema), className + "\n");
    } catch (FilerException e) {
      findings.add(
          schema,
          Problem.NAME_CLASH,
          schema,
          className,
          "another class has it",
          "Rename the schema or that class.");
    } catch (IOException e) {
      findings.add(schema, Problem.CANNOT_WRITE, schema, e);
    }
  }

  void writePlaceholder(ClassName generated, TypeElement schema) {
    try {
      fill(
          filer.createSourceFile(generated.canonicalName(), schema),
          PlaceholderWriter.source(generated));
    } catch (IOException e) {
      // The schema's own error is reported all the same.
    }
  }

  private boolean claim(String file, String what, TypeElement schema, Findings findings) {
    String holder = schemaByFile.putIfAbsent(file, schema.getQualifiedName().toString());
    if (holder != null) {
      findings.add(schema, Problem.DUPLICATE_SCHEMA, schema, what, holder);
    }
    return holder == null;
  }

  /** An incremental build shows the processor only one of the two schemas. */
  private void reportNamesake(TypeElement schema, TypeElement namesake, Findings findings) {
    if (host.leavesNoStaleClasses()) {
      findings.add(schema, Problem.DUPLICATE_SCHEMA, schema, "name", namesake);
    } else {
      findings.warn(schema, Problem.NAME_TAKEN, schema, namesake);
    }
  }

  private FileObject resource(String file, TypeElement schema) throws IOException {
    return host.createResource(compilation.moduleOf(schema), file, schema);
  }

  private static void fill(FileObject file, String text) throws IOException {
    try (OutputStream out = file.openOutputStream()) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }
}
