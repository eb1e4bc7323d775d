package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a JSON library's settings and annotations change in the forms. By itself, nothing. */
public interface Dialect {
  /** The form to use in place of a type's own. */
  default Form formOf(Codec<?> type, Form own) {
    return own;
  }

  /** The form of values that only Kryo knows. They are left to the library as they are. */
  default Form foreign(Class<?> type) {
    return new PlainForms.Foreign(type);
  }

  /** How to write and read a struct, given how the schema would. */
  default Members membersOf(StructCodec<?> struct, List<Member> own) {
    return new Members(own, name -> false, false);
  }

  /**
   * A struct's fields in the order of their writing.
   *
   * @param ignores tells the other names that may stand beside them
   * @param anyCase whether names are matched without regard to case
   */
  record Members(List<Member> all, Predicate<String> ignores, boolean anyCase) {}

  /**
   * One field as a member of an object.
   *
   * @param index of the field in its struct
   * @param omits tells the values that are not written
   * @param isRead if not, the member is passed over
   */
  record Member(
      int index,
      Field field,
      String name,
      List<String> aliases,
      Form form,
      Predicate<@Nullable Object> omits,
      boolean isRead,
      boolean isRequired) {}
}
