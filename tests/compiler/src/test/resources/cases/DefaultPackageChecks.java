import static dev.tuplesmith.compiler.Wire.assertCrosses;

import dev.tuplesmith.annotations.StreamSchema;

class DefaultPackageChecks {
  @StreamSchema
  interface Word {
    String word();
  }

  void aSchemaNeedsNoPackage() {
    assertCrosses(DefaultPackageChecks_WordTuple.SCHEMA, DefaultPackageChecks_WordTuple.of("a"));
  }
}
