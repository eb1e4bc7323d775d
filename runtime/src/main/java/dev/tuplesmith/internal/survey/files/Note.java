package dev.tuplesmith.internal.survey.files;

import java.util.Locale;

/** What a line of a survey says. docs/reference/wire-format.md specifies each. */
public enum Note {
  STREAM,
  DIRECT,
  SCHEMA,
  READER,
  LENGTH,
  LOOKS,
  FIELD,
  TRIAL,
  MISFITS,
  MISFIT,
  UNMATCHED,
  CODE,
  INPUT,
  TICKS,

  NULL,
  CLASS,
  OTHER,
  ELEMENTS,
  KEYS,
  VALUES,
  MEMBER,

  TYPE,
  SOURCE,
  PUBLIC,
  ARGUMENTS,
  COMPONENT,
  LINEAGE,
  ABSTRACT,
  RECORD,
  OPAQUE,
  UNWRITABLE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
