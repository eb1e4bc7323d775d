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
import dev.tuplesmith.internal.survey.files.Tally;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes a draft as Java source. */
final class Sources {
  /** With fewer tuples, a rare null or a rare class may well have been missed. */
  private static final int ENOUGH_TUPLES = 100;

  private static final String ANNOTATIONS = "dev.tuplesmith.annotations";
  private static final ClassName TYPED_STREAM = ClassName.get("dev.tuplesmith", "TypedStream");
  private static final ClassName SURVEY = ClassName.get("dev.tuplesmith.survey", "Survey");

  /** No accessor can have these names. */
  private static final List<String> RESERVED =
      List.of(
          "clone",
          "equals",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait",
          "writeReplace",
          "readResolve",
          "readObjectNoData",
          "yield");

  private final List<Drafted> schemas;
  private final ClassName nullable;

  Sources(List<Drafted> schemas, ClassName nullable) {
    this.schemas = schemas;
    this.nullable = nullable;
  }

  Map<Path, String> all() {
    List<TypeSpec> types = new ArrayList<>(schemas.stream().map(Sources::schema).toList());
    if (types.stream().anyMatch(type -> type.toString().contains("@" + nullable))) {
      types.add(nullable());
    }
    if (!schemas.isEmpty()) {
      types.add(streams());
    }
    Map<Path, String> files = new LinkedHashMap<>();
    for (TypeSpec type : types) {
      JavaFile file =
          JavaFile.builder(nullable.packageName(), type).skipJavaLangImports(true).build();
      files.put(
          Path.of(nullable.packageName().replace('.', '/'), type.name() + ".java"),
          Text.ascii(file.toString()));
    }
    return files;
  }

  private static TypeSpec schema(Drafted schema) {
    List<String> doubts = new ArrayList<>();
    if (schema.tuples() < ENOUGH_TUPLES) {
      doubts.add(
          "The survey saw only %d of these, so a null or another class may yet come."
              .formatted(schema.tuples()));
    }
    for (SeenStream stream : schema.streams()) {
      for (Tally length : stream.wrongLengths()) {
        doubts.add(
            "%d of the %d tuples from '%s' had %s values, and will not fit."
                .formatted(length.count(), stream.tuples(), stream.component(), length.name()));
      }
    }
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(schema.name())
            .addJavadoc("$L", Text.wrapped(sourcesOf(schema)))
            .addAnnotation(ClassName.get(ANNOTATIONS, "StreamSchema"))
            .addModifiers(Modifier.PUBLIC);
    if (!doubts.isEmpty()) {
      type.addJavadoc("\n<p>$L", comment(doubts));
    }
    Names accessors = new Names(RESERVED);
    for (int i = 0; i < schema.fields().size(); i++) {
      String field = schema.fields().get(i);
      type.addMethod(
          accessor(
              field, accessors.claim(Names.lowerCamel(field), "field"), schema.guesses().get(i)));
    }
    return type.build();
  }

  private static String sourcesOf(Drafted schema) {
    Map<String, List<String>> byId = new TreeMap<>();
    for (SeenStream stream : schema.streams()) {
      byId.computeIfAbsent(stream.id(), id -> new ArrayList<>()).add(quoted(stream.component()));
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
        .addJavadoc(
            "Marks elements that may be null. If you use JSpecify, use its annotation instead.\n")
        .addAnnotation(
            AnnotationSpec.builder(Target.class)
                .addMember("value", "$T.TYPE_USE", ElementType.class)
                .build())
        .addModifiers(Modifier.PUBLIC)
        .build();
  }

  private TypeSpec streams() {
    TypeSpec.Builder streams =
        TypeSpec.classBuilder("Streams")
            .addJavadoc("The topology's streams, each with its id and its schema.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    MethodSpec.Builder expect =
        MethodSpec.methodBuilder("expectAll")
            .addJavadoc(
                "Has the survey try each schema on its stream. Nothing fails if a tuple does not fit.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameter(ParameterizedTypeName.get(Map.class, String.class, Object.class), "conf");
    Map<SeenStream, String> constants = constantsOf(schemas);
    Set<String> declared = new HashSet<>();
    for (Drafted schema : schemas) {
      for (SeenStream stream : schema.streams()) {
        String constant = requireNonNull(constants.get(stream));
        if (declared.add(constant)) {
          streams.addField(constant(schema, stream, constant));
        }
        expect.addStatement(
            "$T.expect(conf, $L, $L)", SURVEY, Text.literal(stream.component()), constant);
      }
    }
    return streams.addMethod(expect.build()).build();
  }

  /** Components that emit one schema under one id share a constant. */
  static Map<SeenStream, String> constantsOf(List<Drafted> schemas) {
    Names names = new Names(List.of());
    Map<List<?>, String> byKind = new HashMap<>();
    Map<SeenStream, String> constants = new HashMap<>();
    for (Drafted schema : schemas) {
      for (SeenStream stream : schema.streams()) {
        List<String> words =
            Names.wordsOf(stream.id().equals("default") ? schema.name().simpleName() : stream.id());
        constants.put(
            stream,
            byKind.computeIfAbsent(
                List.of(schema.name(), stream.id(), stream.isDirect()),
                kind -> names.claim(String.join("_", words).toUpperCase(Locale.ROOT), "STREAM")));
      }
    }
    return constants;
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
