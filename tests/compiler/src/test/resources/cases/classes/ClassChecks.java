package classes;

import static dev.tuplesmith.compiler.Wire.assertFieldsCross;
import static dev.tuplesmith.compiler.Wire.descriptorOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import classes.Shapes.Account;
import classes.Shapes.Page;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Date;
import java.util.List;
import library.Ticket;

class ClassChecks {
  void aLibrarysPrivateFieldsAndTypesCross() {
    assertFieldsCross(Shapes_DeskTuple.SCHEMA, new Shapes.Desk(new Ticket("printer").close(7)));
  }

  void aLibrarysFieldsKeepTheirOrderAndTheirMarks() {
    assertThat(descriptorOf(Shapes_DeskTuple.SCHEMA))
        .startsWith("tuplesmith 2\n")
        .contains(
            """
            #1 class
              "title" String
              "state" #2?
              "log" anylist<open<#3>?>?
              "pinned" open<array<open<#3>?>>?
              "counts" anymap<String,any?>?
            #2 enum
            """);
  }

  void aSuperclassComesFirstAndItsHiddenFieldIsKept() {
    Account account =
        Shapes_AccountTuple.builder()
            .Entity_version(3)
            .displayName("Ada")
            .id(7L)
            .version("final")
            .referrer(new Account())
            .flags(BitSet.valueOf(new long[] {5}))
            .build();

    assertThat(Shapes_AccountTuple.FIELDS)
        .containsExactly(
            "id", "entity.version", "display_name", "v", "secret", "referrer", "flags");
    assertThat(Shapes_AccountTuple.values(account)).startsWith(7L, 3, "Ada", "final");
    assertFieldsCross(Shapes_AccountTuple.SCHEMA, account, BitSet.class);
  }

  void aFieldThatTheBuilderLeavesOutKeepsItsInitialValue() {
    Account account = Shapes_AccountTuple.builder().Entity_version(1).displayName("a").build();
    Account copy = Shapes_AccountTuple.builder(account).displayName("b").build();

    assertThat(account).extracting("version", "displayName").containsExactly("draft", "a");
    assertThat(copy).extracting("version", "displayName").containsExactly("draft", "b");
  }

  void aGenericClassTakesItsArgumentsOrElseItsBounds() {
    Shapes.Ranked<String> ranked = new Shapes.Ranked<>();
    ranked.best = "gold";
    ranked.rest = pageOf("silver");

    assertFieldsCross(
        Shapes_PagedTuple.SCHEMA,
        new Shapes.Paged(pageOf("text"), pageOf(new Date(5)), pageOf(7L), ranked));
    assertThat(descriptorOf(Shapes_PagedTuple.SCHEMA))
        .contains("\"first\" String?", "\"first\" open<Date>?", "\"first\" any?");
  }

  @SuppressWarnings("unchecked")
  private static <T> Page<T> pageOf(T value) {
    Page<T> page = new Page<>();
    page.first = value;
    page.all = new ArrayList<>(List.of(value));
    page.spare = (T[]) new Object[] {value};
    page.next = new Page<>();
    return page;
  }

  void aNullMarkedClassIsNullableOnlyWhereItSaysSo() {
    Shapes.Strict strict = new Shapes.Strict();
    strict.name = null;

    assertThat(descriptorOf(Shapes_StrictTuple.SCHEMA))
        .endsWith(
            """
              "name" String
              "nickname" String?
              "tags" anylist<String>
              "counts" anymap<String,long?>
              "note" String?
            """);
    assertThatThrownBy(() -> assertFieldsCross(Shapes_StrictTuple.SCHEMA, strict))
        .hasMessageContaining("name");
  }

  void anyOtherClassIsNullableAndOpen() {
    assertThat(descriptorOf(Shapes_LenientTuple.SCHEMA))
        .endsWith(
            """
              "numbers" array<int>
              "name" String?
              "tags" anylist<String?>?
              "note" String??
              "date" open<Date>?
              "task" any?
            """);
    assertFieldsCross(Shapes_LenientTuple.SCHEMA, new Shapes.Lenient());
  }

  void classSchemasMayHoldEachOther() {
    Shapes.Answer answer = Shapes_AnswerTuple.of(new ArrayList<>(List.of(new Shapes.Question())));

    assertFieldsCross(Shapes_QuestionTuple.SCHEMA, Shapes_QuestionTuple.of(answer));
  }
}
