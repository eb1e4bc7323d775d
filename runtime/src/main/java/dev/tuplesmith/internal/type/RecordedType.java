package dev.tuplesmith.internal.type;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A type as a descriptor records it. The parser fills it in, since it may lead back to itself. */
final class RecordedType implements Type {
  private final Kind kind;
  private final String label;
  final List<String> names = new ArrayList<>();
  final List<RecordedType> parts = new ArrayList<>();

  /** What a side file says of this struct's fields. */
  final List<FieldNote> notes = new ArrayList<>();

  /** The class that an open type declares, as far as a side file tells. */
  String declared = Object.class.getName();

  RecordedType(Kind kind, String label, RecordedType... parts) {
    this.kind = kind;
    this.label = label;
    this.parts.addAll(List.of(parts));
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public List<String> names() {
    return Collections.unmodifiableList(names);
  }

  @Override
  public List<? extends Type> parts() {
    return Collections.unmodifiableList(parts);
  }

  @Override
  public boolean admits(Class<?> type) {
    return type.getName().equals(declared)
        || Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .anyMatch(this::admits);
  }

  @Override
  public boolean isOptional(int field) {
    return !noted(field, "optional").isEmpty();
  }

  @Override
  public List<String> aliases(int field) {
    return noted(field, "alias");
  }

  List<String> noted(int field, String word) {
    return notes.stream()
        .filter(note -> note.field().equals(names.get(field)) && note.word().equals(word))
        .map(FieldNote::argument)
        .toList();
  }

  /** What the notes with this word say of the whole struct. */
  List<String> noted(String word) {
    return notes.stream()
        .filter(note -> note.word().equals(word))
        .map(FieldNote::argument)
        .toList();
  }

  /** Each {@code any} that the line of this type spells, in order. */
  Stream<RecordedType> anys() {
    if (kind == Kind.OPEN && parts.isEmpty()) {
      return Stream.of(this);
    }
    return parts.stream().limit(kind.arguments()).flatMap(RecordedType::anys);
  }

  @Override
  public String toString() {
    return switch (kind.layout()) {
      case SCALAR -> label;
      case FLAGGED -> parts.get(0) + "?";
      case COUNTED, AS_PART ->
          label + kind.word() + parts.stream().map(Type::toString).collect(joining(",", "<", ">"));
      case CONSTANT -> "an enum";
      case FIELDS -> label.isEmpty() ? "a struct" : "a class";
      case CASE -> "a sealed type";
      case TAGGED ->
          declaredPart() != null
              ? declaredPart() + " or a subclass"
              : declared.equals(Object.class.getName()) ? "any object" : "any " + declared;
      case BYTES, KRYO, LONG_BYTES -> kind.word() + "(" + label + ")";
    };
  }
}
