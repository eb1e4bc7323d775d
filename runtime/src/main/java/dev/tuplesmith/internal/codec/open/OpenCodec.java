package dev.tuplesmith.internal.codec.open;

import com.esotericsoftware.kryo.KryoException;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.NestedSchemas;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.builtin.AsSent;
import dev.tuplesmith.internal.codec.builtin.SealedCodec;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.internal.codec.open.Tags.Route;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tag, then the value as what it really is. Nothing is sliced off, and no class is named. */
public final class OpenCodec extends Codec<Object> {
  private final @Nullable Route exact;

  /** The classes that the exact route takes: the declared one, and those of {@code Subtypes}. */
  private final Set<Class<?>> exactClasses;

  private final @Nullable Class<?> exactClass;
  private final Route byKryo;
  private final boolean takesAnything;

  /** Takes the declared type, and its own encoding or the sealed type of its listed subtypes. */
  public OpenCodec(Class<?> type, @Nullable Codec<?> exact) {
    super(Kind.OPEN, type);
    this.exact = exact == null ? null : new Route(Tags.EXACT, exact, 0);
    exactClasses =
        (exact instanceof SealedCodec ? exact.parts().stream() : Stream.ofNullable(exact))
            .map(OpenCodec::classOf)
            .collect(Collectors.toUnmodifiableSet());
    exactClass = exact == null || exact instanceof SealedCodec ? null : classOf(exact);
    byKryo = new Route(Tags.KRYO, new OpaqueCodec<>(type, null, null), 0);
    takesAnything = type == Object.class;
  }

  private static Class<?> classOf(Codec<?> type) {
    return type instanceof StructCodec<?> struct ? struct.implementation() : type.javaType();
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return null;
  }

  @Override
  public String shapeName() {
    return "open " + super.shapeName();
  }

  @Override
  public List<Codec<?>> parts() {
    return exact == null ? List.of() : List.of(exact.codec());
  }

  /** The types that have a tag of their own, and hold no open values. */
  public static Stream<Codec<?>> taggedLeaves() {
    return Tags.leaves();
  }

  /** The type that this value travels as; an opaque one if it is left to Kryo. */
  public Codec<?> typeOf(Object value) {
    Codec<?> type = routeOf(value).codec();
    return type instanceof SealedCodec listed ? listed.caseOf(value) : type;
  }

  /** The type that the values of this class travel as. */
  public Codec<?> typeFor(Class<?> type) {
    return routeFor(type).codec();
  }

  /** Null unless the values of this class travel as a schema of their own. */
  public NestedSchemas.@Nullable Writer schemaFor(Class<?> type) {
    Route route = routeFor(type);
    return route.tag() == Tags.SCHEMA
        ? new NestedSchemas.Writer(route.fingerprint(), route.codec())
        : null;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Each route exists once.
  public boolean leavesToKryo(Class<?> type) {
    return routeFor(type) == byKryo && !(Tags.isJodas(type) && Tags.hasOwn(type));
  }

  private Route routeOf(Object value) {
    if (exact != null && value.getClass() == exactClass) {
      return exact;
    }
    Object accepted = accept(value, 0);
    return routeFor(
        accepted instanceof Enum<?> constant ? constant.getDeclaringClass() : accepted.getClass());
  }

  private Route routeFor(Class<?> type) {
    if (exact != null && exactClasses.contains(type)) {
      return exact;
    }
    Route route = Tags.routeOf(type);
    return route != null && fits(route) ? route : byKryo;
  }

  private boolean fits(Route route) {
    return takesAnything || route.tag() == Tags.SCHEMA || Tags.fits(route, javaType());
  }

  @Override
  public boolean checksAsItWrites() {
    return true;
  }

  @Override
  public void write(WireWriter out, Object value) {
    if (!takesAnything || !writeJsonScalar(out, value)) {
      Route route = routeOf(value);
      boolean isUsers =
          route.tag() > Tags.BOOLEAN
              && Handover.of(out.kryo()).hasUsersSerializer(value.getClass());
      write(out, isUsers ? byKryo : route, value);
    }
  }

  /** Most of parsed JSON needs no look-up. */
  private static boolean writeJsonScalar(WireWriter out, Object value) {
    if (value instanceof String text) {
      out.writeByte(Tags.STRING);
      out.writeString(text);
    } else if (value instanceof Long number) {
      out.writeByte(Tags.LONG);
      out.writeLong(number);
    } else if (value instanceof Integer number) {
      out.writeByte(Tags.INTEGER);
      out.writeInt(number);
    } else if (value instanceof Double number) {
      out.writeByte(Tags.DOUBLE);
      out.writeDouble(number);
    } else if (value instanceof Boolean flag) {
      out.writeByte(Tags.BOOLEAN);
      out.writeBoolean(flag);
    } else {
      return false;
    }
    return true;
  }

  private static void write(WireWriter out, Route route, Object value) {
    if (route.tag() == Tags.KRYO && writeJodaTime(out, value)) {
      return;
    }
    out.writeByte(route.tag());
    if (route.tag() == Tags.SCHEMA) {
      writeSchema(out, route, value);
    } else if (route.tag() == Tags.KRYO) {
      writeByKryo(out, route, value);
    } else if (Tags.nests(route.tag())) {
      out.enterShared(value);
      route.slot().write(out, value);
      out.leaveShared(value);
    } else {
      route.slot().write(out, value);
    }
  }

  private static void writeSchema(WireWriter out, Route route, Object value) {
    boolean outer = out.isTagged();
    out.setTagged(outer || Handover.of(out.kryo()).needsTags(route.codec()));
    int mark = out.beginFrame(out.isTagged() ? ~route.fingerprint() : route.fingerprint());
    route.slot().write(out, value);
    out.endLength(mark);
    out.setTagged(outer);
  }

  private static boolean writeJodaTime(WireWriter out, Object value) {
    String text = Tags.jodaText(value);
    if (text == null || Handover.of(out.kryo()).hasUsersSerializer(value.getClass())) {
      return false;
    }
    out.writeByte(Tags.JODA);
    out.writeString(text);
    return true;
  }

  private Object readJodaTime(WireReader in) {
    try {
      return Tags.jodaTime(in.readString(), javaType());
    } catch (NoClassDefFoundError e) {
      throw in.fault("it holds one of Joda's times, but Joda is not on the class path");
    }
  }

  private static void writeByKryo(WireWriter out, Route route, Object value) {
    try {
      route.codec().write(out, value);
    } catch (InvalidValueException e) {
      throw e;
    } catch (IllegalArgumentException | KryoException e) {
      throw Misfits.leftToKryo(value, e);
    }
  }

  @Override
  public Object read(WireReader in) {
    byte tag = in.readByte();
    if (!takesAnything) {
      return readShared(in, tag);
    }
    return switch (tag) {
      case Tags.STRING -> in.readString();
      case Tags.INTEGER -> Integer.valueOf(in.readInt());
      case Tags.LONG -> Long.valueOf(in.readLong());
      case Tags.DOUBLE -> Double.valueOf(in.readDouble());
      case Tags.BOOLEAN -> Boolean.valueOf(in.readBoolean());
      default -> readShared(in, tag);
    };
  }

  /** What an open field holds is shared, so a record in it has the collections that were sent. */
  @SuppressWarnings("NullAway") // As readAs.
  private Object readShared(WireReader in, byte tag) {
    if (tag == Tags.EXACT && exact != null) {
      return exact.slot().read(in);
    }
    Object value = readTagged(in, tag);
    return tag == Tags.SCHEMA && value instanceof Record ? AsSent.of(typeOf(value), value) : value;
  }

  /** Reads another version's value, with the given step for exactly the declared class. */
  public @Nullable Object migrate(WireReader in, Function<WireReader, @Nullable Object> readExact) {
    byte tag = in.readByte();
    return tag == Tags.EXACT ? readExact.apply(in) : readTagged(in, tag);
  }

  /** Reads the value that follows any tag but that of the declared class. */
  public Object readTagged(WireReader in, byte tag) {
    if (tag == Tags.SCHEMA) {
      return readSchema(in);
    } else if (tag == Tags.JODA) {
      return readJodaTime(in);
    }
    Route route = tag == Tags.KRYO ? byKryo : Tags.route(in, tag);
    if (!fits(route)) {
      throw misfit(in, route.codec().javaType());
    }
    if (!Tags.nests(tag)) {
      return readAs(route, in);
    }
    in.enter();
    Object value = readAs(route, in);
    in.leave();
    if (!takesAnything && !javaType().isInstance(value)) {
      throw misfit(in, value.getClass());
    }
    return value;
  }

  @SuppressWarnings("NullAway") // No route is nullable.
  private static Object readAs(Route route, WireReader in) {
    return route.codec().read(in);
  }

  private Object readSchema(WireReader in) {
    NestedSchemas.Reader schema = NestedSchemas.readerOf(in.kryo(), in.readFixedInt());
    if (!javaType().isAssignableFrom(schema.type())) {
      throw misfit(in, schema.type());
    }
    int end = in.readFixedLength() + in.offset();
    Object value = schema.fields().apply(in);
    in.endFrame(end, schema.type());
    return value;
  }

  private WireFormatException misfit(WireReader in, Class<?> found) {
    return in.fault("expected " + this + ", found " + found.getTypeName());
  }

  /** Steps over a value without building it, since its class may be gone. */
  public static void skip(WireReader in, Runnable skipExact) {
    byte tag = in.readByte();
    switch (tag) {
      case Tags.EXACT -> skipExact.run();
      case Tags.SCHEMA -> {
        in.readFixedInt();
        in.skip(in.readFixedLength());
      }
      case Tags.KRYO -> OpaqueCodec.skip(in);
      case Tags.JODA -> in.readString();
      case Tags.COLLECTION, Tags.MAP, Tags.OBJECTS -> skipContainer(in, tag);
      default -> {
        if (Tags.isNode(tag)) {
          skipContainer(in, tag);
        } else {
          readAs(Tags.route(in, tag), in);
        }
      }
    }
  }

  private static void skipContainer(WireReader in, byte tag) {
    Runnable skipOne =
        () -> {
          for (int part = tag == Tags.MAP ? 2 : 1; part > 0; part--) {
            if (in.readBoolean()) {
              skip(in, () -> Tags.route(in, Tags.EXACT));
            }
          }
        };
    in.enter();
    if (Tags.isNode(tag)) {
      skipOne.run();
    } else {
      SharedCodec.skip(in, tag != Tags.OBJECTS, skipOne);
    }
    in.leave();
  }

  @Override
  public Object accept(@Nullable Object value, int depth) {
    if (value == null || !(takesAnything || javaType().isInstance(value))) {
      throw Misfits.expected(this, value);
    }
    return value;
  }

  @Override
  public void visitParts(Object value, PartVisitor visitor) {
    Route route = routeOf(value);
    if (route.tag() != Tags.KRYO) {
      visitor.visit("", route.codec(), value);
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Each route exists once.
  public boolean equal(Object left, Object right) {
    Route route = routeOf(left);
    if (route != routeOf(right)) {
      return left.equals(right);
    }
    return Tags.nests(route.tag())
        ? Nesting.deeper(() -> route.codec().equal(left, right))
        : route.codec().equal(left, right);
  }

  @Override
  public int hash(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    }
    Route route = routeOf(value);
    return Tags.nests(route.tag())
        ? Nesting.deeper(() -> route.codec().hash(value))
        : route.codec().hash(value);
  }

  @Override
  public String show(Object value) {
    Route route = routeOf(value);
    return Tags.nests(route.tag())
        ? Nesting.show(() -> route.codec().showPart(value))
        : route.codec().showPart(value);
  }
}
