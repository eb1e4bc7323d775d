package dev.tuplesmith.cli.decode;

import dev.tuplesmith.cli.builds.StandIns;
import dev.tuplesmith.cli.decode.KnownVersions.Layout;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.type.Kind;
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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one frame straight into their JSON form, building none of their classes. */
final class FrameJson {
  private static final Map<String, Boolean> HIDDEN = Map.of("$hidden", true);
  private static final Codec<?> BYTES = new PrimitiveArrayCodec(byte[].class);

  private final KnownVersions known;
  private final WireReader in;

  /** The fields that are being read. It never holds a map's key, which is data. */
  private final Deque<String> path = new ArrayDeque<>();

  private Secrets secrets = Secrets.NONE;

  FrameJson(KnownVersions known, WireReader in) {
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

  Object read(Layout layout) {
    try {
      return in.finish(fieldsOf(layout));
    } catch (RuntimeException e) {
      throw new BadInput(
          "cannot read a frame of %s (version %s)%s: %s"
              .formatted(
                  layout.version().name(),
                  layout.version().fingerprint(),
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

  private Object fieldsOf(Layout layout) {
    Secrets outer = secrets;
    secrets = layout.secrets();
    Object fields = struct(layout.root());
    secrets = outer;
    return fields;
  }

  private @Nullable Object value(Codec<?> type) {
    List<Codec<?>> parts = type.parts();
    return switch (type.kind()) {
      case SCALAR -> plain(type);
      case NULLABLE -> in.readBoolean() ? value(parts.get(0)) : null;
      case ADAPTED -> value(parts.get(0));
      case ENUM -> type.names().get(in.readBelow(type.names().size(), "an enum constant"));
      case SEALED -> sealed(type.names(), parts);
      case STRUCT -> struct((StandIns.Struct) type);
      case ARRAY -> isByte(parts.get(0)) ? plain(BYTES) : elements(parts.get(0));
      case LIST, SET -> isLeftToKryo(type) ? kryo(null) : elements(parts.get(0));
      case MAP -> isLeftToKryo(type) ? kryo(null) : map(type);
      case OPEN -> open(parts);
      case OPAQUE, SERIALIZED -> kryo(type.label().split(" ", 2)[0]);
      case THRIFT -> unread("thrift", type.label(), in.readBytes().length);
      case MESSAGE -> message(type.label().split(" ", 2));
    };
  }

  private @Nullable Object plain(Codec<?> type) {
    return JsonForm.json(type, type.read(in));
  }

  private static boolean isByte(Codec<?> type) {
    return type.kind() == Kind.SCALAR && type.javaType() == Byte.class;
  }

  private boolean isLeftToKryo(Codec<?> container) {
    return container instanceof SharedCodec && !SharedCodec.skipFlavor(in);
  }

  private Object kryo(@Nullable String type) {
    return unread("kryo", type, in.readBytes().length);
  }

  private Object message(String[] libraryAndClass) {
    int length = in.readFixedLength();
    in.skip(length);
    return unread(libraryAndClass[0], libraryAndClass[libraryAndClass.length - 1], length);
  }

  private Object sealed(List<String> names, List<Codec<?>> cases) {
    int index = in.readBelow(cases.size(), "a sealed case");
    return Collections.singletonMap(names.get(index), value(cases.get(index)));
  }

  private Object struct(StandIns.Struct type) {
    in.enter();
    if (type.fields().isEmpty()) {
      in.readByte();
    }
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (Field field : type.fields()) {
      path.addLast(field.name());
      boolean hidden = secrets.hides(type.number(), field.name());
      object.put(field.name(), hidden ? hide(field.codec()) : value(field.codec()));
      path.removeLast();
    }
    in.leave();
    return object;
  }

  /** A fault's own words may quote the value, and the path inside it tells its shape. */
  private Object hide(Codec<?> type) {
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

  private List<@Nullable Object> elements(Codec<?> element) {
    List<@Nullable Object> elements = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      elements.add(value(element));
    }
    return elements;
  }

  /** Keys that differ may look alike here, and then only pairs can keep them all. */
  private Object map(Codec<?> type) {
    Codec<?> keyType = type.parts().get(0);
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
    boolean named =
        byName.size() == pairs.size()
            && JsonForm.areNames(keyType, keys, type instanceof SharedCodec);
    return named ? byName : pairs;
  }

  private @Nullable Object open(List<Codec<?>> exact) {
    byte tag = in.readByte();
    if (tag == Tags.EXACT && !exact.isEmpty()) {
      return value(exact.get(0));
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
    Layout layout = known.layoutOf(fingerprint);
    if (layout == null) {
      in.skip(length);
      return unread("schema", HexFormat.of().toHexDigits(fingerprint), length);
    }
    int end = in.offset() + length;
    Object fields = fieldsOf(layout);
    if (in.offset() != end) {
      throw in.fault("a nested " + layout.root() + " does not end where it says");
    }
    return fields;
  }
}
