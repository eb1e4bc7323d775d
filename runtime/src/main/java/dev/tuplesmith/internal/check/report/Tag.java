package dev.tuplesmith.internal.check.report;

/**
 * The kind of a finding. The public {@code Finding.Tag} documents each under the same name; naming
 * that one here would make the check depend on its own front.
 */
public enum Tag {
  INVALID_TOPOLOGY,
  UNKNOWN_COMPONENT,
  UNKNOWN_STREAM,
  DIRECT_STREAM,
  MISSING_FIELD,
  TYPE_MISMATCH,
  NULLABLE_FIELD,
  NO_HANDLER,
  AMBIGUOUS_HANDLER,
  MISSPELT_SOURCE,
  GROUPING_FIELD,
  UNSTABLE_KEY,
  TIMESTAMP_FIELD,
  UNWRITABLE_TYPE,
  LOST_IN_JSON,
  KRYO_SETUP,
  HOOK_MISSING,
  STALE_SCHEMA,
  INVALID_SETTING,
  WINDOW_SETTING,
  STALLED_STATE,
  JOIN_FIELD,
  WRONG_LENGTH,
  MISSPELT_FIELD,
  NO_INPUT,
  UNREAD_STREAM,
  SKIPPED_DEFINE
}
