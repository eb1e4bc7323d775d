package naming;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.StreamSchema.Naming;

class Named {
  @StreamSchema
  interface Bean {
    String getURL();

    boolean isValid();

    int getDefault();

    long getWait();

    String getEquals();
  }

  @StreamSchema
  interface Mixed {
    String getName();

    String island();
  }

  @StreamSchema(naming = Naming.KEBAB_CASE, name = "urls")
  interface Kebab {
    String getPageURLHash();

    int getIpV4Count();
  }

  @StreamSchema(naming = Naming.AS_DECLARED)
  interface Restated extends Kebab {}

  @StreamSchema(order = {"spout:id", "first"})
  record Pinned(String first, @StreamField("spout:id") String second) {}

  @StreamSchema(order = "only")
  record Single(@StreamField(aliases = "sole") int only) {}

  @StreamSchema
  interface Clashing {
    int RES();

    int res();

    int userId();

    int user_id();
  }
}
