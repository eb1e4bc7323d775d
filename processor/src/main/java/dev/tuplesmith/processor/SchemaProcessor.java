package dev.tuplesmith.processor;

import com.google.auto.service.AutoService;
import dev.tuplesmith.processor.generate.DescriptorWriter;
import dev.tuplesmith.processor.generate.TupleClassWriter;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.parse.Compilation;
import dev.tuplesmith.processor.parse.Findings;
import dev.tuplesmith.processor.parse.Problem;
import dev.tuplesmith.processor.parse.SchemaParser;
import dev.tuplesmith.processor.parse.Site;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/**
 * Generates a class and a descriptor for each {@code StreamSchema}. It also claims the annotations
 * that generated code carries, or javac would warn of them under {@code -Xlint:processing}.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
  "dev.tuplesmith.annotations.*",
  "com.esotericsoftware.kryo.DefaultSerializer"
})
public final class SchemaProcessor extends AbstractProcessor {
  private static final int MAX_DESCRIPTOR_BYTES = 4 << 20;

  private final List<Site> waiting = new ArrayList<>();

  /**
   * Errors wait for the last round, since the first one would end processing for all schemas. Each
   * is kept once, though every schema that nests a faulty type finds it.
   */
  private final Set<Findings.Finding> errors = new LinkedHashSet<>();

  private final Map<String, String> schemaByFile = new HashMap<>();
  private Compilation compilation;

  /** Creates the processor, as the compiler does. */
  @SuppressWarnings("NullAway.Init") // The compiler calls init before all else.
  public SchemaProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    compilation = new Compilation(environment);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // See the class's comment.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    compilation.startRound(round.getRootElements());
    List<TypeElement> schemas = new ArrayList<>();
    waiting.forEach(site -> schemas.add(site.findType(compilation)));
    waiting.clear();
    for (TypeElement annotation : annotations) {
      if (annotation.getSimpleName().contentEquals("StreamSchema")) {
        schemas.addAll(ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation)));
      } else if (annotation.getSimpleName().contentEquals("Default")) {
        round.getElementsAnnotatedWith(annotation).forEach(this::checkDefault);
      }
    }
    schemas.forEach(schema -> process(schema, round.processingOver()));
    if (round.processingOver()) {
      errors.forEach(this::report);
    }
    return true;
  }

  private void process(TypeElement schema, boolean lastRound) {
    Findings findings = new Findings(schema, compilation);
    try {
      new SchemaParser(compilation, findings, schema)
          .parse()
          .ifPresent(model -> write(model, schema, findings));
    } catch (RuntimeException | StackOverflowError e) {
      findings.add(
          schema,
          Problem.INTERNAL_ERROR,
          schema,
          e + " at " + List.of(e.getStackTrace()).stream().limit(3).toList());
    }
    if (findings.waitsForType() && !lastRound) {
      waiting.add(Site.of(schema, compilation));
    } else {
      errors.addAll(findings.all());
    }
  }

  private void checkDefault(Element method) {
    errors.addAll(SchemaParser.checkDefault(method, compilation).all());
  }

  private void write(SchemaModel model, TypeElement schema, Findings findings) {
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
    try {
      String source =
          new TupleClassWriter(model, descriptor.fingerprint())
              .source(name -> compilation.sees(schema, name));
      String className = model.generated().canonicalName();
      try (Writer out = processingEnv.getFiler().createSourceFile(className, schema).openWriter()) {
        out.write(source);
      }
      writeResource(descriptor.file(), descriptor.text(), schema);
      writeResource(descriptor.nameFile(), className + "\n", schema);
    } catch (FilerException e) {
      findings.add(
          schema,
          Problem.NAME_CLASH,
          schema,
          model.generated(),
          "another class has it",
          "Rename the schema or that class.");
    } catch (IOException e) {
      findings.add(schema, Problem.CANNOT_WRITE, schema, e);
    }
  }

  private boolean claim(String file, String what, TypeElement schema, Findings findings) {
    String holder = schemaByFile.putIfAbsent(file, schema.getQualifiedName().toString());
    if (holder != null) {
      findings.add(schema, Problem.DUPLICATE_SCHEMA, schema, what, holder);
    }
    return holder == null;
  }

  private void writeResource(String file, String text, TypeElement schema) throws IOException {
    try (OutputStream out =
        processingEnv
            .getFiler()
            .createResource(StandardLocation.CLASS_OUTPUT, "", file, schema)
            .openOutputStream()) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }

  private void report(Findings.Finding error) {
    processingEnv
        .getMessager()
        .printMessage(Diagnostic.Kind.ERROR, error.message(), error.site().find(compilation));
  }
}
