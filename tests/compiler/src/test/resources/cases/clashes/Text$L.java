package clashes;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

/**
 * Holds $L, $ and *&#47;, a {@link java.util.BitSet} and C:\temp. \u005cu002a/ is no end.
 *
 * @see Object
 */
@StreamSchema(name = "a \"name\"\n*/ \\u002a/ $L %s")
interface Text$L {
  /** {@return a price in {@code $}} */
  @StreamField("*/ class Injected {} /*")
  int $N();

  @StreamField("\\u000a \" \n {@code $T} %s <b> \ud800")
  List<String> a$b();

  Größe größe();

  int 名前();

  enum Größe {
    GROSS$,
    小
  }

  int
      aNameThatIsLongerThanAnyFileSystemTakesForTheClassFileOfItsStageaNameThatIsLongerThanAnyFileSystemTakesForTheClassFileOfItsStageaNameThatIsLongerThanAnyFileSystemTakesForTheClassFileOfItsStageaNameThatIsLongerThanAnyFileSystemTakesForTheClassFileOfItsStage();
}
