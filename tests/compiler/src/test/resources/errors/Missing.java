package errors;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

@StreamSchema
interface Missing {
  List<Nowhere> things(); // MissingType: Nowhere

  @StreamField(Nowhere.NAME) int named(); // MissingType: a constant

  @Opaque(copier = Nowhere.class) Object copied(); // MissingType: a copier

  @StreamSchema interface Orphan extends Nowhere {} // MissingType: Orphan names the type Nowhere
}
