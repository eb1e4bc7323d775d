package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.OpaqueType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.FieldType.ThriftType;
import dev.tuplesmith.processor.model.SchemaModel;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a schema's descriptor, as docs/wire-format.md specifies it. */
public final class DescriptorWriter {
  private static final String FOLDER = "META-INF/tuplesmith/";

  private final SchemaModel model;
  private final List<FieldType> definitions = new ArrayList<>();
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final StringBuilder text = new StringBuilder("tuplesmith 1\n");

  public DescriptorWriter(SchemaModel model) {
    this.model = model;
    text.append("schema ").append(quote(model.name())).append('\n');
    reference(model.root().type());
    for (int i = 0; i < definitions.size(); i++) {
      text.append('#').append(i).append(' ');
      define(definitions.get(i));
    }
  }

  public String text() {
    return text.toString();
  }

  public int fingerprint() {
    return ByteBuffer.wrap(sha256(text())).getInt();
  }

  /** The resource that holds the descriptor. */
  public String file() {
    return FOLDER + HexFormat.of().toHexDigits(fingerprint());
  }

  /** The resource that leads from the schema's name to its generated class. */
  public String nameFile() {
    return FOLDER + "names/" + HexFormat.of().formatHex(sha256(model.name()), 0, 8);
  }

  private void define(FieldType type) {
    if (type instanceof EnumType enumeration) {
      text.append("enum\n");
      enumeration.constants().forEach(name -> text.append("  ").append(quote(name)).append('\n'));
    } else if (type instanceof SealedType sealed) {
      text.append("sealed\n");
      for (int i = 0; i < sealed.names().size(); i++) {
        member(sealed.names().get(i), sealed.parts().get(i));
      }
    } else {
      text.append("struct\n");
      for (FieldModel field : model.struct((StructType) type).fields()) {
        member(field.name(), field.type());
      }
    }
  }

  private void member(String name, FieldType type) {
    text.append("  ").append(quote(name)).append(' ').append(spell(type)).append('\n');
  }

  private String spell(FieldType type) {
    if (type instanceof ScalarType scalar) {
      return scalar.scalar().label();
    } else if (type instanceof NullableType nullable) {
      return spell(nullable.present()) + "?";
    } else if (type instanceof ContainerType container) {
      return container.container().name().toLowerCase(Locale.ROOT)
          + container.parts().stream().map(this::spell).collect(Collectors.joining(",", "<", ">"));
    } else if (type instanceof ThriftType thrift) {
      return "thrift(" + quote(thrift.javaType().reflectionName()) + ")";
    } else if (type instanceof OpaqueType opaque) {
      String declared = TypeNames.binaryName(opaque.javaType());
      ClassName serializer = opaque.serializer();
      return serializer == null
          ? "opaque(" + quote(declared) + ")"
          : "serialized(" + quote(declared + " " + serializer.reflectionName()) + ")";
    }
    return reference(type);
  }

  /** Numbers stand in for class names, so that moving a nested type changes nothing. */
  private String reference(FieldType type) {
    return "#"
        + numbers.computeIfAbsent(
            identityOf(type),
            key -> {
              definitions.add(type);
              return definitions.size() - 1;
            });
  }

  /** Two sealed interfaces with the same cases have one encoding. */
  private static Object identityOf(FieldType type) {
    if (type instanceof SealedType sealed) {
      return sealed.parts().stream().map(DescriptorWriter::identityOf).toList();
    }
    return type instanceof StructType struct ? struct.key() : type;
  }

  private static String quote(String name) {
    return '"' + SourceText.escape(name, c -> c < ' ' || c > '~' || c == '"' || c == '\\') + '"';
  }

  private static byte[] sha256(String text) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }
}
