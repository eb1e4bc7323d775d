package dev.tuplesmith.compiler;

import dev.tuplesmith.processor.SchemaProcessor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** The processor, in a build tool that wraps the compiler and fails in one method of its filer. */
@SupportedAnnotationTypes("dev.tuplesmith.annotations.*")
final class FailingFiler extends AbstractProcessor {
  private final SchemaProcessor processor = new SchemaProcessor();
  private final String method;
  private final Exception failure;

  FailingFiler(String method, Exception failure) {
    this.method = method;
    this.failure = failure;
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    Filer filer =
        replacing(
            Filer.class,
            environment.getFiler(),
            method,
            () -> {
              throw failure;
            });
    processor.init(replacing(ProcessingEnvironment.class, environment, "getFiler", () -> filer));
  }

  private static <T> T replacing(Class<T> type, T real, String name, Callable<?> body) {
    return type.cast(
        Proxy.newProxyInstance(
            FailingFiler.class.getClassLoader(),
            new Class<?>[] {type},
            (self, called, arguments) -> {
              try {
                return called.getName().equals(name) ? body.call() : called.invoke(real, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            }));
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return processor.getSupportedSourceVersion();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations")
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return processor.process(annotations, round);
  }
}
