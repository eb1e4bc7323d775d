package errors;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;

class Names {
  @StreamSchema
  interface Twice {
    int id();

    @StreamField("id") int key(); // DuplicateField: Twice.key takes the name 'id', which Twice.id already has

    @StreamField(aliases = "id") int old(); // DuplicateField: Twice.old takes the name 'id'

    @StreamField(" ") int blank(); // InvalidName: is blank
  }

  @StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE, order = {"userId", "page", "page"})
  record Misordered(String userId, String page) {} // InvalidOrder: lists 'userId', which is no field (did you mean 'user_id'?); lists 'page' twice; lacks 'user_id'

  @StreamSchema interface Taken {} // NameClash: another class has it

  @StreamSchema
  interface Hiding {
    enum Names_TakenTuple {}

    errors.Names_TakenTuple hidden(); // NameClash: a member of the schema hides it
  }
}
