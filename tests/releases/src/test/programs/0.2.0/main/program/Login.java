package program;

import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
public record Login(String user, @Sensitive String password) {
  @Override
  public String toString() {
    return LoginTuple.SCHEMA.show(this);
  }
}
