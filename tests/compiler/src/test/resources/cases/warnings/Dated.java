package warnings;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.Serializable;
import java.util.List;

/** Naming any of these draws a warning, which the generated class must not repeat. */
@SuppressWarnings({"deprecation", "removal"})
public class Dated {
  @Deprecated
  @StreamSchema
  public interface Old {
    int id();
  }

  @StreamSchema
  public interface Heir extends Old {}

  @StreamSchema
  public interface Retired {
    @Deprecated(forRemoval = true)
    int id();

    /**
     * @deprecated by its Javadoc too
     */
    @Deprecated
    int other();
  }

  public record Inner(int id) {
    @Deprecated
    @Override
    public int id() {
      return id;
    }
  }

  @StreamSchema
  public record Holder(Inner inner) {}

  @StreamSchema
  public interface Stored extends Serializable {
    @Default
    default List<String> names() {
      return List.of();
    }
  }
}
