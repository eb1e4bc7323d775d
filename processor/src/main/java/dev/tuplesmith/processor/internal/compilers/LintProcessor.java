package dev.tuplesmith.processor.internal.compilers;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Under {@code -Xlint:processing}, javac warns of annotations that no processor claims, and with
 * {@code -Werror} that fails a build. But a claimed annotation is hidden from all later processors.
 * So this one claims ours only if no later one on the processor path could want them (ClaimsTest).
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
  "dev.tuplesmith.annotations.*",
  "com.esotericsoftware.kryo.DefaultSerializer"
})
public final class LintProcessor extends AbstractProcessor {
  private static final List<String> OURS =
      List.of("dev.tuplesmith.annotations.", "com.esotericsoftware.kryo.DefaultSerializer");

  private final boolean claims = isLastToWantThem();

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Only when no later processor wants them.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return claims;
  }

  private static boolean isLastToWantThem() {
    try {
      return ServiceLoader.load(Processor.class, LintProcessor.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::type)
          .dropWhile(type -> type != LintProcessor.class)
          .skip(1)
          .noneMatch(LintProcessor::mayWantThem);
    } catch (ServiceConfigurationError | LinkageError anotherIsBroken) {
      return false;
    }
  }

  /** Without the annotation, only an initialized processor could tell. */
  private static boolean mayWantThem(Class<?> processor) {
    SupportedAnnotationTypes supported = processor.getAnnotation(SupportedAnnotationTypes.class);
    return supported == null
        || Stream.of(supported.value())
            .map(pattern -> pattern.replaceAll(".*/|\\*", ""))
            .anyMatch(
                start ->
                    OURS.stream()
                        .anyMatch(ours -> ours.startsWith(start) || start.startsWith(ours)));
  }
}
