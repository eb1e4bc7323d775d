package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Schemas whose parts were compiled at another time. */
class SeparateCompilationTest {
  private static Path library(Toolchain toolchain, String name, String declaration)
      throws IOException {
    return new Project(toolchain).type("lib." + name, declaration).compile().clean().classes();
  }

  private static Build schemaHolding(String type, Path library) throws IOException {
    return new Project(Toolchain.JAVAC)
        .type("p.Event", "@StreamSchema record Event(" + type + " held) {}")
        .dependingOn(library)
        .compile();
  }

  private static Build runningWith(Path library, Build build) {
    return new Build(true, List.of(), build.classes(), List.of(library));
  }

  @Test
  void reorderingAnEnumInAnotherJarSwapsNothing() throws Exception {
    Build before =
        schemaHolding(
            "lib.Side", library(Toolchain.JAVAC, "Side", "public enum Side { BUY, SELL }"));
    Build after =
        runningWith(library(Toolchain.JAVAC, "Side", "public enum Side { SELL, BUY }"), before);

    byte[] frame = new Wire<>(before.schema("p.EventTuple")).write(List.of("BUY"));

    assertThat(new Wire<>(after.schema("p.EventTuple")).read(frame)).hasToString("Event[held=BUY]");
  }

  @Test
  void aNestedSchemaUpgradedInAnotherJarIsCaught() throws Exception {
    String point = "@StreamSchema public record Point(%s) {}";
    Build before =
        schemaHolding(
            "lib.Point", library(Toolchain.JAVAC, "Point", point.formatted("int x, int y")));
    Build after =
        runningWith(library(Toolchain.JAVAC, "Point", point.formatted("int y, int x")), before);

    assertThatThrownBy(after.schema("p.EventTuple")::verify)
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("has changed");
  }

  @Test
  void aNestedSchemaMustHaveBeenProcessed() throws IOException {
    Build library =
        new Project(Toolchain.JAVAC)
            .type("lib.Point", "@StreamSchema public record Point(int x) {}")
            .options("-proc:none")
            .compile();

    schemaHolding("lib.Point", library.classes()).assertFails("MissingGeneratedClass", "Point");
  }

  /** As an incremental build does when only a type inside the schema has changed. */
  @Test
  void aSchemaProcessedFromItsClassFileIsTheSameSchema() throws Exception {
    String source =
        "@StreamSchema public interface Event { @Nullable String z(); List<@Nullable Long> a(); }";
    Build fromSource = new Project(Toolchain.JAVAC).type("p.Event", source).compile();
    Build bare =
        new Project(Toolchain.JAVAC).type("p.Event", source).options("-proc:none").compile();
    Build fromClass =
        new Project(Toolchain.JAVAC).dependingOn(bare.classes()).reprocessing("p.Event").compile();

    assertThat(Build.describe(fromClass.schema("p.EventTuple")))
        .isEqualTo(Build.describe(fromSource.schema("p.EventTuple")));
  }

  @ParameterizedTest
  @EnumSource
  void aStaleClassFileDoesNotOverruleItsSource(Toolchain toolchain) throws Exception {
    Path stale =
        library(
            toolchain, "Parent", "public interface Parent { @Nullable String a(); String b(); }");
    Build build =
        new Project(toolchain)
            .type("lib.Parent", "public interface Parent { String b(); String a(); }")
            .type("p.Event", "@StreamSchema interface Event extends lib.Parent {}")
            .dependingOn(stale)
            .compile();

    assertThat(build.schema("p.EventTuple").codec().fields()).hasToString("[b: String, a: String]");
  }

  @ParameterizedTest
  @EnumSource
  void whatAClassFileHidesIsNotGuessed(Toolchain toolchain) throws Exception {
    Path parent =
        library(
            toolchain, "Parent", "public interface Parent { @Nullable String z(); String a(); }");
    Build build =
        new Project(toolchain)
            .type("p.Event", "@StreamSchema interface Event extends lib.Parent {}")
            .dependingOn(parent)
            .processors(new FailingFiler("getResource", new IOException("not on offer")))
            .compile();

    if (toolchain == Toolchain.ECJ) {
      build.assertFails("HiddenDeclaration", "Pin the positions");
    } else if (Runtime.version().feature() < 22) {
      build.assertFails("HiddenDeclaration", "a @Nullable in it");
    } else {
      assertThat(build.schema("p.EventTuple").codec().fields())
          .hasToString("[z: String?, a: String]");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      record Geo(double lat, double lon) {} | record Geo(double lon, double lat) {}
      record Geo(double lat, double lon) {} | record Geo(double lat, double lng) {}
      record Geo(double lat) {} | record Geo(double lat, int height) { public Geo(double lat) { this(lat, 0); } }
      record Geo(double lat, double lon) {} | record Geo(double lat) {}
      record Geo(double lat) {} | record Geo(Double lat) {}
      record Geo(List<Set<Long>> ids) {} | record Geo(List<Set<String>> ids) {}
      record Geo(Optional<Long> id) {} | record Geo(Optional<String> id) {}
      record Geo(double lat) {} | final class Geo { public Geo(double lat) {} public double lat() { return 0; } }
      record Geo(@StreamField("x") int a, @StreamField("y") int b) {} | record Geo(@StreamField("y") int b, @StreamField("x") int a) {}
      final class Geo { int lat; } | final class Geo { int lat; int lon; }
      """)
  void aClassThatChangedInAnotherJarIsRefused(String compiled, String loaded) throws Exception {
    Build before =
        schemaHolding("List<lib.Geo>", library(Toolchain.JAVAC, "Geo", "public " + compiled));
    Build after = runningWith(library(Toolchain.JAVAC, "Geo", "public " + loaded), before);

    before.schema("p.EventTuple").verify();
    assertThatThrownBy(after.schema("p.EventTuple")::verify)
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("lib.Geo has changed");
  }

  @Test
  void aReorderedRecordIsRefusedBeforeAnythingIsCopiedWithinAWorker() throws Exception {
    String geo = "public record Geo(double %s, double %s, List<String> tags) {}";
    Build before =
        schemaHolding("lib.Geo", library(Toolchain.JAVAC, "Geo", geo.formatted("lat", "lon")));
    Schema<?> schema =
        runningWith(library(Toolchain.JAVAC, "Geo", geo.formatted("lon", "lat")), before)
            .schema("p.EventTuple");
    Object value =
        schema.codec().parts().get(0).javaType().getConstructors()[0].newInstance(1, 2, List.of());

    assertThatThrownBy(() -> schema.from(List.of(value)))
        .hasMessageContaining("lib.Geo has changed");
  }

  @Test
  void aNewSealedCaseThatWouldPassForItsParentIsRefused() throws Exception {
    String sealed =
        "public sealed interface Act { @StreamSchema non-sealed interface Click extends Act { int x(); } %s }";
    Build before = schemaHolding("lib.Act", library(Toolchain.JAVAC, "Act", sealed.formatted("")));
    Path later =
        library(
            Toolchain.JAVAC,
            "Act",
            sealed.formatted("record Paid(int x, int cents) implements Act, Click {}"));

    assertThatThrownBy(runningWith(later, before).schema("p.EventTuple")::verify)
        .hasMessageContainingAll("lib.Act has changed", "Paid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      enum Act { BUY, HOLD } | enum Act { BUY, SELL } | [HOLD, SELL]
      sealed interface Act { record Buy() implements Act {} } | sealed interface Act { record Buy() implements Act {} record Sell() implements Act {} } | [Sell]
      """)
  void aChangeThatFailsOnlySomeValuesIsListedAndNotRefused(
      String compiled, String loaded, String members) throws Exception {
    Build before = schemaHolding("lib.Act", library(Toolchain.JAVAC, "Act", "public " + compiled));
    Schema<?> after =
        runningWith(library(Toolchain.JAVAC, "Act", "public " + loaded), before)
            .schema("p.EventTuple");

    after.verify();
    assertThat(before.schema("p.EventTuple").codec().parts().get(0).changedMembers()).isEmpty();
    assertThat(after.codec().parts().get(0).changedMembers()).hasToString(members);
  }

  @Test
  void anAccessorThatAParentGainedIsListed() throws Exception {
    Build before =
        new Project(Toolchain.JAVAC)
            .type("p.Event", "@StreamSchema interface Event extends lib.Parent {}")
            .dependingOn(library(Toolchain.JAVAC, "Parent", "public interface Parent { int a(); }"))
            .compile();
    Path later =
        library(Toolchain.JAVAC, "Parent", "public interface Parent { int a(); int b(); }");

    assertThat(before.schema("p.EventTuple").codec().changedMembers()).isEmpty();
    assertThat(runningWith(later, before).schema("p.EventTuple").codec().changedMembers())
        .containsExactly("b()");
  }
}
