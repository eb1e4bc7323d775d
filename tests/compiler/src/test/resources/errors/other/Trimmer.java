package errors.other;

import java.util.function.UnaryOperator;

public class Trimmer implements UnaryOperator<StringBuilder> {
  Trimmer() {} // Inaccessible: The constructor of errors.other.Trimmer

  @Override
  public StringBuilder apply(StringBuilder text) {
    return new StringBuilder(text.toString().strip());
  }
}
