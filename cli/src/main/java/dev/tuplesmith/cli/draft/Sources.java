package dev.tuplesmith.cli.draft;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes a draft as Java source. */
public final class Sources {
  private static final String ANNOTATIONS = "dev.tuplesmith.annotations";
  private static final ClassName TYPED_STREAM = ClassName.get("dev.tuplesmith", "TypedStream");
  private static final ClassName SURVEY = ClassName.get("dev.tuplesmith.survey", "Survey");
  private static final ClassName CHECK = ClassName.get("dev.tuplesmith.topology", "TopologyCheck");

  private final List<Drafted> schemas;
  private final SchemaNames names;
  private final ClassName nullable;
  private final Function<Drafted, List<String>> doubts;

  /**
   * @param nullable is written too, if it is used and belongs to the schemas' package
   * @param doubts gives sentences for a schema's comment
   */
  public Sources(
      List<Drafted> schemas,
      SchemaNames names,
      ClassName nullable,
      Function<Drafted, List<String>> doubts) {
    this.schemas = schemas;
    this.names = names;
    this.nullable = nullable;
    this.doubts = doubts;
  }

  /** The text of each source file, by its path under a source folder. */
  public Map<Path, String> all(List<Listing> topologies) {
    String packageName = names.streams().packageName();
    List<TypeSpec> types = new ArrayList<>(schemas.stream().map(this::schema).toList());
    if (nullable.packageName().equals(packageName)
        && types.stream().anyMatch(type -> type.toString().contains("@" + nullable))) {
      types.add(nullable());
    }
    if (!schemas.isEmpty()) {
      types.add(streams(topologies));
    }
    Map<Path, String> files = new LinkedHashMap<>();
    for (TypeSpec type : types) {
      JavaFile file = JavaFile.builder(packageName, type).skipJavaLangImports(true).build();
      files.put(
          Path.of(packageName.replace('.', '/'), type.name() + ".java"),
          Text.ascii(file.toString()));
    }
    return files;
  }

  private TypeSpec schema(Drafted schema) {
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(schema.name())
            .addJavadoc("$L", Text.wrapped(sourcesOf(schema)))
            .addAnnotation(ClassName.get(ANNOTATIONS, "StreamSchema"))
            .addModifiers(Modifier.PUBLIC);
    List<String> sentences = doubts.apply(schema);
    if (!sentences.isEmpty()) {
      type.addJavadoc("\n<p>$L", comment(sentences));
    }
    List<String> accessors = schema.accessors();
    for (int i = 0; i < accessors.size(); i++) {
      type.addMethod(accessor(schema.fields().get(i), accessors.get(i), schema.guesses().get(i)));
    }
    return type.build();
  }

  private static String sourcesOf(Drafted schema) {
    if (schema.streams().isEmpty()) {
      return "The fields that a bolt reads from several kinds of stream.";
    }
    Map<String, Set<String>> byId = new TreeMap<>();
    for (SeenStream stream : schema.streams()) {
      byId.computeIfAbsent(stream.id(), id -> new TreeSet<>()).add(quoted(stream.component()));
    }
    return byId.entrySet().stream()
        .map(
            stream ->
                "stream " + quoted(stream.getKey()) + " of " + String.join(", ", stream.getValue()))
        .collect(Collectors.joining(", and on ", "A tuple on ", "."));
  }

  private static String quoted(String name) {
    return "'" + Text.inComment(name) + "'";
  }

  private static String comment(List<String> sentences) {
    return Text.wrapped(
        sentences.stream().distinct().map(Text::inComment).collect(Collectors.joining(" ")));
  }

  private static MethodSpec accessor(String field, String name, Guess guess) {
    MethodSpec.Builder accessor =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .returns(guess.type());
    if (!guess.doubts().isEmpty()) {
      accessor.addJavadoc("$L", comment(guess.doubts()));
    }
    // A getter could lose its prefix.
    if (!name.equals(field) || name.matches("(get|is)[A-Z].*")) {
      AnnotationSpec.Builder named =
          AnnotationSpec.builder(ClassName.get(ANNOTATIONS, "StreamField"))
              .addMember("value", "$L", Text.literal(field));
      accessor.addAnnotation(named.build());
      if (field.isBlank()) {
        accessor.addAnnotation(ClassName.get(ANNOTATIONS, "StreamField", "Blank"));
      }
    }
    if (guess.isOpaque() || guess.isOpen()) {
      accessor.addAnnotation(ClassName.get(ANNOTATIONS, guess.isOpaque() ? "Opaque" : "Open"));
    }
    return accessor.build();
  }

  private TypeSpec nullable() {
    return TypeSpec.annotationBuilder(nullable)
        .addJavadoc("Marks what may be null. If you use JSpecify, use its annotation instead.\n")
        .addAnnotation(
            AnnotationSpec.builder(Target.class)
                .addMember("value", "$T.TYPE_USE", ElementType.class)
                .build())
        .addModifiers(Modifier.PUBLIC)
        .build();
  }

  private TypeSpec streams(List<Listing> topologies) {
    TypeSpec.Builder streams =
        TypeSpec.classBuilder(names.streams())
            .addJavadoc("The topology's streams, each with its id and its schema.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    Map<SeenStream, String> constants = new HashMap<>();
    Set<String> declared = new HashSet<>();
    for (Drafted schema : schemas) {
      for (SeenStream stream : schema.streams()) {
        String constant = names.constantOf(schema, stream);
        constants.put(stream, constant);
        if (declared.add(constant)) {
          streams.addField(constant(schema, stream, constant));
        }
      }
    }
    for (Listing topology : topologies) {
      if (!topology.undeclared().isEmpty()) {
        streams.addMethod(
            calling(CHECK, "declare", topology.suffix(), topology.undeclared(), constants)
                .addJavadoc(
                    "Tells the topology check the schemas that the components do not declare.\n")
                .build());
      }
      streams.addMethod(
          calling(SURVEY, "expect", topology.suffix(), topology.streams(), constants)
              .addJavadoc(
                  "Has the survey try each schema on its stream. Nothing fails if a tuple does not fit.\n")
              .build());
    }
    return streams.build();
  }

  private static MethodSpec.Builder calling(
      ClassName target,
      String verb,
      String suffix,
      List<SeenStream> streams,
      Map<SeenStream, String> constants) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(verb + "All" + suffix)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameter(ParameterizedTypeName.get(Map.class, String.class, Object.class), "conf");
    for (SeenStream stream : streams) {
      method.addStatement(
          "$T.$L(conf, $L, $L)",
          target,
          verb,
          Text.literal(stream.component()),
          requireNonNull(constants.get(stream)));
    }
    return method;
  }

  private static FieldSpec constant(Drafted schema, SeenStream stream, String name) {
    return FieldSpec.builder(
            ParameterizedTypeName.get(TYPED_STREAM, schema.name()),
            name,
            Modifier.PUBLIC,
            Modifier.STATIC,
            Modifier.FINAL)
        .initializer(
            "$T.SCHEMA.stream($L)$L",
            schema.generated(),
            stream.id().equals("default") ? "" : Text.literal(stream.id()),
            stream.isDirect() ? ".direct()" : "")
        .build();
  }
}
