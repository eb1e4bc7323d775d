package dev.tuplesmith.cli.shop;

import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Classes of each kind that an application may emit. */
@SuppressWarnings({"UnusedVariable", "ClassCanBeStatic", "UnusedMethod"}) // That is how they are.
public final class Goods {
  private Goods() {}

  public static final class Streams {}

  public enum Status {
    NEW {},
    SOLD
  }

  public static class Metadata {
    private final Map<String, String[]> headers = new HashMap<>(Map.of("k", new String[] {"v"}));
    private Status status;
    private Runnable callback;
  }

  public interface Command {}

  public static final class Start implements Command {}

  public static final class Stop implements Command {}

  private static final class Hidden implements Command {}

  public static Command hidden() {
    return new Hidden();
  }

  public sealed interface Shape permits Circle, Square {}

  public record Circle(int radius) implements Shape {}

  public record Square(List<String> corners) implements Shape {}

  public record Pair<A>(A left, A right) {}

  public record Job(Runnable work) {}

  public static final class Box<T> {
    private T content;
  }

  public static final class Json extends HashMap<String, Object> {}

  public static final class Tagged extends ArrayList<String> {
    private String tag;
  }

  public static final class Searching {
    private final Pattern pattern = Pattern.compile("a");
  }

  public static final class Writing implements Serializable {
    private void writeObject(ObjectOutputStream out) {}
  }

  public static final class Failure extends Exception {}

  public final class Inner {}

  public static Object inner() {
    return new Goods().new Inner();
  }

  static final class Local {}

  public static Object local() {
    return new Local();
  }
}
