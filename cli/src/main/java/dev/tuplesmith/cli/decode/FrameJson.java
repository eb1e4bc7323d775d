package dev.tuplesmith.cli.decode;

import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.cli.decode.KnownVersions.Layout;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.Type;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one frame straight into their JSON form, building none of their classes. */
final class FrameJson {
  private static final Map<String, Boolean> HIDDEN = Map.of("$hidden", true);
  private static final Codec<?> BYTES = new PrimitiveArrayCodec(byte[].class);

  private final KnownVersions known;
  private final WireReader in;

  /** The fields that are being read. It never holds a map's key, which is data. */
  private final Deque<String> path = new ArrayDeque<>();

  private Layout layout;

  FrameJson(KnownVersions known, WireReader in, Layout layout) {
    this.layout = layout;
    this.known = known;
    this.in = in;
  }

  /** What stands for bytes that a descriptor says nothing more of. */
  static Map<String, @Nullable Object> unread(String writer, @Nullable String type, int bytes) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    object.put("$unread", writer);
    if (type != null) {
      object.put("type", type);
    }
    object.put("bytes", bytes);
    return object;
  }

  Object read() {
    Version version = layout.version();
    try {
      return in.finish(fieldsOf(layout));
    } catch (RuntimeException e) {
      throw new BadInput(
          "cannot read a frame of %s (version %s)%s: %s"
              .formatted(
                  version.name(),
                  version.fingerprint(),
                  path.isEmpty() ? "" : " in field '" + shownPath() + "'",
                  e instanceof WireFormatException ? e.getMessage() : brief(e.toString())));
    }
  }

  private String shownPath() {
    return brief(String.join(".", path));
  }

  private static String brief(String text) {
    return text.length() <= 200 ? text : text.substring(0, 200) + "...";
  }

  private Object fieldsOf(Layout inner) {
    Layout outer = layout;
    layout = inner;
    in.setTagged(inner.tagged());
    Object fields = Objects.requireNonNull(value(inner.definitions().get(0)));
    layout = outer;
    in.setTagged(outer.tagged());
    return fields;
  }

  private @Nullable Object value(Type type) {
    List<? extends Type> parts = type.parts();
    return switch (type.kind().layout()) {
      case SCALAR -> JsonForm.json(Scalars.of(type), Scalars.readPlain(type, in));
      case FLAGGED -> in.readBoolean() ? value(parts.get(0)) : null;
      case AS_PART -> value(parts.get(0));
      case CONSTANT -> type.names().get(in.readBelow(type.names().size(), "an enum constant"));
      case CASE -> sealed(type.names(), parts);
      case FIELDS -> in.isTagged() ? open(() -> struct(type)) : struct(type);
      case COUNTED -> container(type);
      case TAGGED -> open(parts.isEmpty() ? null : () -> exact(parts.get(0)));
      case KRYO -> kryo(type.label().split(" ", 2)[0]);
      case BYTES -> unread(type.kind().word(), type.label(), in.readBytes().length);
      case LONG_BYTES -> message(type.label().split(" ", 2));
    };
  }

  private @Nullable Object container(Type type) {
    if (!SharedCodec.skipFlavor(in, type.hasFlavor())) {
      return kryo(null);
    } else if (type.parts().size() == 2) {
      return map(type);
    }
    Type element = type.parts().get(0);
    return type.kind() == Kind.ARRAY && element.hasShapeOf(BYTES.parts().get(0))
        ? JsonForm.json(BYTES, BYTES.read(in))
        : elements(element);
  }

  private Object struct(Type type) {
    in.enter();
    if (type.parts().isEmpty()) {
      in.readByte();
    }
    int number = layout.definitions().indexOf(type);
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (String name : type.names()) {
      Type field = type.parts().get(object.size());
      path.addLast(name);
      object.put(name, layout.secrets().hides(number, name) ? hide(field) : value(field));
      path.removeLast();
    }
    in.leave();
    return object;
  }

  /** Whether a map with such keys is an object, as it is for a shell bolt. */
  private static boolean areNames(Type map, Set<@Nullable Object> keys) {
    Type declared = map.parts().get(0);
    Type key = (declared.isNullable() ? declared.parts().get(0) : declared).onTheWire();
    if (key.kind() == Kind.OPEN) {
      return keys.stream().allMatch(String.class::isInstance);
    }
    boolean isMeantForNull = declared.isNullable() && !map.hasFlavor();
    return !isMeantForNull
        && !keys.contains(null)
        && (key.kind() == Kind.SCALAR || key.kind() == Kind.ENUM);
  }

  private Object kryo(@Nullable String type) {
    return unread("kryo", type, in.readBytes().length);
  }

  private Object message(String[] libraryAndClass) {
    int length = in.readFixedLength();
    in.skip(length);
    return unread(libraryAndClass[0], libraryAndClass[libraryAndClass.length - 1], length);
  }

  private Object sealed(List<String> names, List<? extends Type> cases) {
    int index = in.readBelow(cases.size(), "a sealed case");
    return Collections.singletonMap(names.get(index), value(cases.get(index)));
  }

  /** A fault's own words may quote the value, and the path inside it tells its shape. */
  private Object hide(Type type) {
    int depth = path.size();
    try {
      value(type);
      return HIDDEN;
    } catch (RuntimeException e) {
      while (path.size() > depth) {
        path.removeLast();
      }
      throw new WireFormatException(
          (in.endedEarly() ? "the input ends early" : "it is damaged")
              + ". The field is sensitive; --show-sensitive says more.");
    }
  }

  private List<@Nullable Object> elements(Type element) {
    List<@Nullable Object> elements = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      elements.add(value(element));
    }
    return elements;
  }

  /** Keys that differ may look alike here, and then only pairs can keep them all. */
  private Object map(Type type) {
    Type keyType = type.parts().get(0);
    List<List<@Nullable Object>> pairs = new ArrayList<>();
    Set<@Nullable Object> keys = new HashSet<>();
    Map<String, @Nullable Object> byName = new LinkedHashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      Object key = value(keyType);
      Object value = value(type.parts().get(1));
      pairs.add(Arrays.asList(key, value));
      keys.add(key);
      byName.put(String.valueOf(key), value);
    }
    boolean named = byName.size() == pairs.size() && areNames(type, keys);
    return named ? byName : pairs;
  }

  /** A listed subtype is shown as any other open value is, with no word of its class. */
  private @Nullable Object exact(Type type) {
    return value(
        type.kind() == Kind.SEALED
            ? type.parts().get(in.readBelow(type.parts().size(), "a listed subtype"))
            : type);
  }

  private @Nullable Object open(@Nullable Supplier<@Nullable Object> exact) {
    byte tag = in.readByte();
    if (tag == Tags.EXACT && exact != null) {
      return exact.get();
    } else if (tag == Tags.JODA) {
      return in.readString();
    } else if (tag == Tags.SCHEMA) {
      return nestedSchema();
    } else if (tag == Tags.KRYO) {
      return kryo(null);
    }
    Codec<?> type = Tags.codecOf(in, tag);
    if (!Tags.nests(tag)) {
      return value(type);
    }
    in.enter();
    Object container = value(type);
    in.leave();
    return container;
  }

  private Object nestedSchema() {
    int fingerprint = in.readFixedInt();
    int length = in.readFixedLength();
    Layout nested = known.layoutOf(fingerprint);
    if (nested == null) {
      in.skip(length);
      return unread("schema", HexFormat.of().toHexDigits(fingerprint), length);
    }
    int end = in.offset() + length;
    Object fields = fieldsOf(nested);
    if (in.offset() != end) {
      throw in.fault("a nested " + nested.version().simpleName() + " does not end where it says");
    }
    return fields;
  }
}
