package dev.tuplesmith.internal.type;

/**
 * A line of a descriptor's side file, such as {@code #0 "visitor" alias "user"}.
 *
 * @param definition the number of the struct that has the field
 * @param word empty if the line ends after the field
 * @param argument empty if the line ends before it
 */
public record FieldNote(int definition, String field, String word, String argument) {}
