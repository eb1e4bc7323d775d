package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.kinds.TypeVisitor;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.AdaptedType;
import dev.tuplesmith.processor.model.FieldType.BuiltInType;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.MessageType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.OpaqueType;
import dev.tuplesmith.processor.model.FieldType.OpenType;
import dev.tuplesmith.processor.model.FieldType.OptionalType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.SharedType;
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
import java.util.stream.Stream;

/** Writes a schema's descriptor, as docs/reference/wire-format.md specifies it. */
public final class DescriptorWriter {
  private static final String FOLDER = "META-INF/tuplesmith/";

  private final SchemaModel model;
  private final List<Runnable> definitions = new ArrayList<>();
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final Spelling spelling = new Spelling();
  private final StringBuilder text = new StringBuilder();

  private final StringBuilder reading = new StringBuilder();
  private final StringBuilder sensitive = new StringBuilder();

  /** The oldest format that can say all of it. */
  private int format = 1;

  public DescriptorWriter(SchemaModel model) {
    this.model = model;
    text.append("schema ").append(quote(model.name())).append('\n');
    spelling.visit(model.root().type());
    for (int i = 0; i < definitions.size(); i++) {
      text.append('#').append(i).append(' ');
      definitions.get(i).run();
    }
    if (!model.storage().isStored()) {
      reading.append("#0 unstored\n");
    }
    text.insert(0, "tuplesmith " + format + "\n");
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

  /**
   * What tools need to know that is no part of the fingerprint, by resource. Each is written even
   * if it is empty, so that none stays behind from an earlier build.
   */
  public Map<String, String> sideFiles() {
    String name = HexFormat.of().toHexDigits(fingerprint());
    return Map.of(
        FOLDER + "reading/" + name, reading.toString(),
        FOLDER + "sensitive/" + name, sensitive.toString());
  }

  /** How a member's line names its type. */
  private final class Spelling implements TypeVisitor<String> {
    @Override
    public String scalar(ScalarType type) {
      return type.scalar().label();
    }

    @Override
    public String nullable(NullableType type) {
      return orNull(visit(type.present()));
    }

    @Override
    public String container(ContainerType type) {
      return type.container().name().toLowerCase(Locale.ROOT) + arguments(type);
    }

    @Override
    public String enumeration(EnumType type) {
      return reference(type, () -> define(type));
    }

    @Override
    public String struct(StructType type) {
      return reference(type, () -> define(type));
    }

    @Override
    public String sealed(SealedType type) {
      return reference(type, () -> define(type));
    }

    @Override
    public String thrift(ThriftType type) {
      return "thrift(" + quote(type.javaType().reflectionName()) + ")";
    }

    @Override
    public String opaque(OpaqueType type) {
      String declared = TypeNames.binaryName(type.javaType());
      ClassName serializer = type.serializer();
      return serializer == null
          ? "opaque(" + quote(declared) + ")"
          : "serialized(" + quote(declared + " " + serializer.reflectionName()) + ")";
    }

    @Override
    public String open(OpenType type) {
      if (type.listsSubtypes()) {
        format = 3;
      }
      return sinceFormat2(type.parts().isEmpty() ? "any" : "open" + arguments(type));
    }

    @Override
    public String shared(SharedType type) {
      return sinceFormat2(
          "any" + type.container().name().toLowerCase(Locale.ROOT) + arguments(type));
    }

    @Override
    public String adapted(AdaptedType type) {
      return visit(type.wire());
    }

    @Override
    public String optional(OptionalType type) {
      return orNull(visit(type.content()));
    }

    @Override
    public String builtIn(BuiltInType type) {
      return type.wire();
    }

    @Override
    public String message(MessageType type) {
      return sinceFormat2(
          "message(" + quote(type.library() + " " + type.javaType().reflectionName()) + ")");
    }

    private String orNull(String present) {
      return present.endsWith("?") ? sinceFormat2(present + "?") : present + "?";
    }

    private String arguments(FieldType type) {
      return type.parts().stream().map(this::visit).collect(Collectors.joining(",", "<", ">"));
    }
  }

  private String sinceFormat2(String words) {
    format = Math.max(format, 2);
    return words;
  }

  private void define(EnumType type) {
    text.append("enum\n");
    type.constants().forEach(name -> text.append("  ").append(quote(name)).append('\n'));
  }

  private void define(StructType type) {
    text.append(model.struct(type).isClass() ? sinceFormat2("class\n") : "struct\n");
    String number = "#" + numbers.get(identityOf(type));
    String simpleName = TypeNames.simpleName(TypeNames.erasure(type.javaType()));
    reading.append(number + " type " + quote(simpleName) + "\n");
    for (String gone : model.removedFrom(type, simpleName)) {
      reading.append(number + " removed " + quote(gone) + "\n");
    }
    for (FieldModel field : model.struct(type).fields()) {
      member(field.name(), field.type());
      note(number + " " + quote(field.name()), field, type);
    }
  }

  private void note(String place, FieldModel field, StructType owner) {
    if (field.isSensitive()) {
      sensitive.append(place).append('\n');
    }
    if (model.struct(owner).mayLack(field)) {
      reading.append(place).append(" optional\n");
    }
    if (model.struct(owner).wouldBeLeftNull(field)) {
      reading.append(place).append(" unset\n");
    }
    field.aliases().forEach(alias -> reading.append(place + " alias " + quote(alias) + "\n"));
    declaredClassesOfAny(field.type())
        .forEach(declared -> reading.append(place + " any " + quote(declared) + "\n"));
  }

  /** In the order of the line. A sealed type's cases have lines of their own. */
  private static Stream<String> declaredClassesOfAny(FieldType type) {
    if (type instanceof OpenType && type.parts().isEmpty()) {
      return Stream.of(TypeNames.binaryName(type.javaType()));
    }
    return type instanceof SealedType
        ? Stream.empty()
        : type.parts().stream().flatMap(DescriptorWriter::declaredClassesOfAny);
  }

  private void define(SealedType type) {
    text.append("sealed\n");
    for (int i = 0; i < type.names().size(); i++) {
      member(type.names().get(i), type.parts().get(i));
    }
  }

  private void member(String name, FieldType type) {
    text.append("  ").append(quote(name)).append(' ').append(spelling.visit(type)).append('\n');
  }

  /** Numbers stand in for class names, so that moving a nested type changes nothing. */
  private String reference(FieldType type, Runnable definition) {
    return "#"
        + numbers.computeIfAbsent(
            identityOf(type),
            key -> {
              definitions.add(definition);
              return definitions.size() - 1;
            });
  }

  /** Two sealed interfaces with the same cases have one encoding. */
  private static Object identityOf(FieldType type) {
    if (type instanceof SealedType sealed) {
      return List.of(
          sealed.names(), sealed.parts().stream().map(DescriptorWriter::identityOf).toList());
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
