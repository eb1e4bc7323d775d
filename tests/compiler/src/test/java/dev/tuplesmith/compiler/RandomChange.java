package dev.tuplesmith.compiler;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Two versions of a random schema, a value of the first, and what the second must read of it. */
final class RandomChange {
  private enum Form {
    RECORD,
    BEAN,
    /** A class with no constructor without parameters. */
    FIXED
  }

  /** A type, and a value of it that is no default. */
  private record Sample(String type, String value) {}

  private static final class Member {
    String name;
    String type;
    String value;
    String marks = "";
    String initializer = "";
    Struct nested;
    boolean isEdited;
  }

  private record Struct(String name, Form form, boolean isShared, List<Member> members) {}

  private final Random random;
  private final String name;
  private final List<Struct> structs = new ArrayList<>();
  private final List<String> removed = new ArrayList<>();
  private int names;
  private boolean strandsOrLoses;
  private boolean lostUnexplained;
  private boolean gained;

  final String before;
  final String after;

  RandomChange(String name, Random random) {
    this.name = name;
    this.random = random;
    struct(0, false);
    before = source();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      edit(pick(structs));
    }
    after = source();
  }

  /** Whether the manual allows every edit, and none may be mistaken for a rename. */
  boolean isSafe() {
    return !strandsOrLoses && !(lostUnexplained && gained);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Struct struct(int depth, boolean inClass) {
    Form form = pick(List.of(Form.values()));
    Struct struct =
        new Struct("S" + structs.size(), form, inClass || form != Form.RECORD, new ArrayList<>());
    structs.add(struct);
    for (int left = 2 + random.nextInt(3); left > 0; left--) {
      int number = 10 + random.nextInt(90);
      Member member =
          add(
              struct,
              pick(
                  List.of(
                      new Sample("int", number + ""),
                      new Sample("long", number + "L"),
                      new Sample("String", "\"" + number + "\""),
                      new Sample("Optional<String>", "Optional.of(\"" + number + "\")"),
                      new Sample("List<Integer>", "List.of(" + number + ")"))));
      if (depth < 2 && random.nextInt(4) == 0) {
        member.nested = struct(depth + 1, struct.isShared);
        member.type = member.nested.name;
      }
    }
    return struct;
  }

  private Member add(Struct struct, Sample sample) {
    Member member = new Member();
    member.name = "f" + names++;
    member.type = sample.type;
    member.value = sample.value;
    struct.members.add(random.nextInt(struct.members.size() + 1), member);
    return member;
  }

  private void edit(Struct struct) {
    Member member = pick(struct.members);
    int choice = random.nextInt(9);
    if (choice < 3) {
      gain(struct);
    } else if (choice == 3 || member.isEdited) {
      Collections.shuffle(struct.members, random);
    } else {
      member.isEdited = true;
      change(struct, member, choice);
    }
  }

  private void change(Struct struct, Member member, int choice) {
    if (choice == 4 && member.type.equals("int")) {
      member.type = "long";
    } else if (choice == 4 && member.type.equals("long")) {
      member.type = "int";
      member.value = "0";
      strandsOrLoses = true;
    } else if (choice <= 5) {
      member.marks = "@StreamField(aliases = \"" + member.name + "\") ";
      member.name = "f" + names++;
    } else if (choice == 6) {
      member.name = "f" + names++;
      member.marks = member.type.matches("int|long|String") ? "@Default(\"1\") " : "";
      strandsOrLoses = true;
    } else if (member.nested == null && struct.members.size() > 1) {
      struct.members.remove(member);
      if (choice == 7) {
        removed.add((struct.equals(structs.get(0)) ? "" : struct.name + ".") + member.name);
      } else {
        lostUnexplained = true;
      }
    }
  }

  /** The new member's value is what a reader must give it. */
  private void gain(Struct struct) {
    Member member = add(struct, new Sample("int", "7"));
    member.isEdited = true;
    gained = true;
    switch (random.nextInt(7)) {
      case 0 -> member.marks = "@Default(\"7\") ";
      case 1 -> member.marks = "@Default(method = \"seven\") ";
      case 2 -> {
        member.marks = struct.form == Form.FIXED ? "@Default(\"7\") " : "@Default ";
        member.initializer = " = 7";
        member.value = struct.form == Form.RECORD ? "0" : "7";
      }
      case 3 -> {
        member.type = "List<Integer>";
        member.value = "List.of(7)";
        member.initializer = " = List.of(7)";
        strandsOrLoses |= struct.form != Form.BEAN;
      }
      case 4 -> {
        member.type = "Optional<String>";
        member.value = "Optional.empty()";
        member.initializer = " = Optional.empty()";
        strandsOrLoses |= struct.isShared && struct.form != Form.BEAN;
      }
      case 5 -> {
        member.type = "@Nullable String";
        member.value = "null";
        strandsOrLoses |= !struct.isShared;
      }
      default -> strandsOrLoses = true;
    }
  }

  private String source() {
    return "final class %s { static Object sample() { return %s; } @StreamSchema(removed = {%s}) %s }\n"
        .formatted(
            name,
            valueOf(structs.get(0)),
            removed.stream().map(field -> '"' + field + '"').collect(joining(", ")),
            structs.stream().map(RandomChange::declaration).collect(joining("\n")));
  }

  private static String valueOf(Struct struct) {
    return struct.members.stream()
        .map(member -> member.nested == null ? member.value : valueOf(member.nested))
        .collect(joining(", ", "new " + struct.name + "(", ")"));
  }

  private static String declaration(Struct struct) {
    String seven = "static int seven() { return 7; }";
    if (struct.form == Form.RECORD) {
      return "record %s(%s) { %s }"
          .formatted(struct.name, each(struct, "%1$s%2$s %3$s").collect(joining(", ")), seven);
    }
    return "static final class %1$s { %2$s %1$s(%3$s) { %4$s } %5$s %6$s }"
        .formatted(
            struct.name,
            each(struct, "%1$s%2$s %3$s%4$s;").collect(joining(" ")),
            each(struct, "%2$s %3$s").collect(joining(", ")),
            each(struct, "this.%3$s = %3$s;").collect(joining(" ")),
            struct.form == Form.BEAN ? struct.name + "() {}" : "",
            seven);
  }

  private static Stream<String> each(Struct struct, String format) {
    return struct.members.stream()
        .map(
            member -> format.formatted(member.marks, member.type, member.name, member.initializer));
  }
}
