package dev.tuplesmith.processor;

import com.google.auto.service.AutoService;
import dev.tuplesmith.processor.internal.compilers.Host;
import dev.tuplesmith.processor.parse.Compilation;
import dev.tuplesmith.processor.parse.Findings;
import dev.tuplesmith.processor.parse.Problem;
import dev.tuplesmith.processor.parse.SchemaParser;
import dev.tuplesmith.processor.parse.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Generates a class and a descriptor for each {@code StreamSchema}. It claims no annotation, so
 * other processors can read them too.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("dev.tuplesmith.annotations.*")
public final class SchemaProcessor extends AbstractProcessor {
  private final List<Site> waiting = new ArrayList<>();

  /**
   * Errors wait for the last round, since the first one would end processing for all schemas. Each
   * is kept once, though every schema that nests a faulty type finds it.
   */
  private final Set<Findings.Finding> errors = new LinkedHashSet<>();

  /** A parent's warning is found again with each child. */
  private final Set<Findings.Finding> warned = new HashSet<>();

  private Compilation compilation;
  private Host host;
  private Output output;

  /** Creates the processor, as the compiler does. */
  @SuppressWarnings("NullAway.Init") // The compiler calls init before all else.
  public SchemaProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    compilation = new Compilation(environment);
    host = new Host(environment);
    output = new Output(environment.getFiler(), host, compilation);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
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
    ElementFilter.typesIn(round.getRootElements()).forEach(this::checkText);
    schemas.forEach(schema -> process(schema, round.processingOver()));
    if (round.processingOver()) {
      errors.forEach(error -> report(Diagnostic.Kind.ERROR, error));
    }
    return false;
  }

  private void process(TypeElement schema, boolean lastRound) {
    Findings findings = new Findings(schema, compilation);
    SchemaParser parser = new SchemaParser(compilation, findings, schema);
    try {
      parser.parse().ifPresent(model -> output.write(model, schema, findings));
    } catch (RuntimeException | StackOverflowError e) {
      findings.add(
          schema,
          Problem.INTERNAL_ERROR,
          schema,
          e + " at " + Arrays.stream(e.getStackTrace()).limit(3).toList());
    }
    if (findings.waitsForType() && !lastRound) {
      waiting.add(Site.of(schema, compilation));
    } else if (!findings.all().isEmpty()) {
      errors.addAll(findings.all());
      if (host.stopsAfterProcessorError() && !lastRound) {
        output.writePlaceholder(parser.generatedName(), schema);
      }
    } else {
      findings.warnings().stream()
          .filter(warned::add)
          .forEach(warning -> report(Diagnostic.Kind.WARNING, warning));
    }
  }

  private void checkDefault(Element member) {
    errors.addAll(SchemaParser.checkDefault(member, compilation).all());
  }

  private void checkText(TypeElement type) {
    errors.addAll(SchemaParser.checkText(type, compilation).all());
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::checkText);
  }

  private void report(Diagnostic.Kind kind, Findings.Finding finding) {
    processingEnv
        .getMessager()
        .printMessage(kind, finding.message(), finding.site().find(compilation));
  }
}
