package presence;

import dev.tuplesmith.annotations.StreamSchema;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The kinds of annotation that libraries call {@code Nullable}. */
public class Nullables {
  public interface OnDeclarations {
    @interface Nullable {}
  }

  public interface OnBoth {
    @Target({ElementType.METHOD, ElementType.PARAMETER, ElementType.FIELD, ElementType.TYPE_USE})
    @interface Nullable {}
  }

  public interface WithReason {
    @interface Nullable {
      String value();
    }
  }

  @StreamSchema
  interface Methods {
    @OnDeclarations.Nullable
    String[] declared();

    @OnBoth.Nullable
    String[] both();

    @org.jspecify.annotations.Nullable
    String[] elements();

    @org.jspecify.annotations.Nullable
    byte[] bytes();

    @WithReason.Nullable("unknown")
    String reasoned();
  }

  @StreamSchema
  record Components(
      @OnDeclarations.Nullable String[] declared,
      @OnBoth.Nullable String[] both,
      @org.jspecify.annotations.Nullable String[] elements,
      @org.jspecify.annotations.Nullable byte[] bytes,
      @WithReason.Nullable("unknown") String reasoned) {}
}
