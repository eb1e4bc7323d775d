package dev.tuplesmith.compiler;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DefaultsTest {
  @ParameterizedTest
  @EnumSource
  void aRecordOrAClassTakesItsDefaultsFromABuilderOrAStream(Toolchain toolchain) throws Exception {
    ClassLoader loader = new Project(toolchain).folder("defaults").compile().clean().load();

    ((Runnable) loader.loadClass("defaults.Jobs").getConstructor().newInstance()).run();
  }
}
