package dev.tuplesmith.internal.type;

/**
 * A line of a descriptor's side file, such as {@code #0 "visitor" alias "user"}.
 *
 * @param definition the number of the struct that has the field
 * @param field empty if the line is about the whole struct, as {@code #0 removed "mail"} is
 * @param word empty if the line ends after the field
 * @param argument empty if the line ends before it
 */
public record FieldNote(int definition, String field, String word, String argument) {
  /** The line of a schema that is marked as never stored. */
  public static final FieldNote UNSTORED = new FieldNote(0, "", "unstored", "");
}
