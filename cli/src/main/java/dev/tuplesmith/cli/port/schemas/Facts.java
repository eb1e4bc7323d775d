package dev.tuplesmith.cli.port.schemas;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What is known of a field, for all the streams that must give it the same type. */
final class Facts {
  /** Holds all that is sent. Null while nothing but null is known to be. */
  @Nullable TypeMirror type;

  boolean mayBeNull;

  /** Whether a reader may need the very collection that was sent. */
  boolean isShared;

  /** Whether its type arguments may be untrue, which Java does not check and a schema would. */
  boolean isUnchecked;

  /** The types that readers take its values as. */
  final List<TypeMirror> wanted = new ArrayList<>();

  /** The fields that its values are forwarded in. */
  final List<Facts> forwardedTo = new ArrayList<>();

  /** The fields that are null only if this one, or another such, is. */
  final List<Facts> nullsGoTo = new ArrayList<>();

  /** Returns whether the type changed. */
  boolean admit(TypeMirror sent, FieldTypes types) {
    TypeMirror before = type;
    type = before == null ? sent : types.join(before, sent);
    return before == null || !before.toString().equals(type.toString());
  }
}
