package program;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.Optional;

/** A class that is a schema, with fields of other classes. */
@StreamSchema
public final class Plain {
  /** It is not final, so a field of this type is open. */
  public static class Parent {
    int level;
  }

  @StreamSchema
  public static final class Child extends Parent {
    String name;
  }

  /** It has no empty constructor, and holds its own type. */
  public static final class Link<T> {
    private final T item;
    private final Link<T> next;

    Link(T item, Link<T> next) {
      this.item = item;
      this.next = next;
    }
  }

  public sealed interface Shape permits Square, Circle {}

  public static final class Square implements Shape {
    int side;
  }

  public record Circle(double radius) implements Shape {}

  private long id;
  private Parent exact;
  private Parent subclass;
  private Parent absent;
  private Link<String> chain;
  private Shape[] shapes;
  private Optional<String> present;
  private Optional<String> empty;
  private Optional<String> unset;

  static Plain sample() {
    Plain plain = new Plain();
    plain.id = -1L << 40;
    plain.exact = new Parent();
    plain.exact.level = 1;
    plain.subclass = child();
    plain.chain = new Link<>("a", new Link<>(null, null));
    Square square = new Square();
    square.side = 3;
    plain.shapes = new Shape[] {square, new Circle(0.5), null};
    plain.present = Optional.of("here");
    plain.empty = Optional.empty();
    return plain;
  }

  static Child child() {
    Child child = new Child();
    child.level = 2;
    child.name = "child";
    return child;
  }
}
