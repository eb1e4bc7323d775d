package dev.tuplesmith.cli.draft;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenType;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Works out the {@link Guess} for one field. */
final class Guesser {
  private static final List<String> WHOLE_NUMBERS =
      Stream.of(
              Byte.class,
              Short.class,
              Integer.class,
              Long.class,
              BigInteger.class,
              BigDecimal.class)
          .map(Class::getName)
          .toList();
  private static final List<String> DOUBLES =
      Stream.of(Byte.class, Short.class, Integer.class, Float.class, Double.class)
          .map(Class::getName)
          .toList();
  private static final List<TypeName> PRIMITIVES =
      List.of(
          TypeName.BOOLEAN,
          TypeName.BYTE,
          TypeName.SHORT,
          TypeName.CHAR,
          TypeName.INT,
          TypeName.LONG,
          TypeName.FLOAT,
          TypeName.DOUBLE);

  private final Observations survey;
  private final ClassName nullable;
  private final List<String> doubts = new ArrayList<>();
  private boolean isOpen;
  private boolean isOpaque;

  private Guesser(Observations survey, ClassName nullable) {
    this.survey = survey;
    this.nullable = nullable;
  }

  /** Takes the annotation for elements that may be null, which is in the draft's own package. */
  static Guess guess(SeenValues seen, Observations survey, ClassName nullable) {
    Guesser guesser = new Guesser(survey, nullable);
    TypeName type = guesser.typeOf(seen, "It");
    if (seen.nulls() > 0) {
      type = ParameterizedTypeName.get(ClassName.get(Optional.class), type);
      guesser.doubts.add(
          0, "It was null in %d of %d tuples.".formatted(seen.nulls(), seen.total()));
    } else if (type.isBoxedPrimitive()) {
      type = type.unbox();
    }
    return new Guess(type, guesser.isOpen && !guesser.isOpaque, guesser.isOpaque, guesser.doubts);
  }

  private TypeName typeOf(SeenValues seen, String subject) {
    List<String> classes = seen.classes().stream().map(Tally::name).toList();
    if (classes.isEmpty() || seen.unknown() > 0) {
      doubts.add("%s held %s, so the type is not known.".formatted(subject, seen));
      return ClassName.OBJECT;
    }
    Optional<String> number = widestNumber(classes);
    Optional<SeenType> common = sharedBy(classes);
    if (classes.size() > 1 && common.filter(Guesser::isContainer).isEmpty()) {
      doubts.add("%s held %s.".formatted(subject, seen));
    } else if (number.isEmpty() && !isContainerOr(common, classes.get(0))) {
      doubts.add("%s held %s, which this package cannot name.".formatted(subject, classes.get(0)));
    }
    return number
        .<TypeName>map(ClassName::bestGuess)
        .or(() -> common.map(type -> declare(type, seen)))
        .orElse(ClassName.OBJECT);
  }

  private static boolean isContainerOr(Optional<SeenType> common, String seen) {
    return common
        .filter(type -> type.name().startsWith("java.") || type.name().equals(seen))
        .isPresent();
  }

  private static boolean isContainer(SeenType type) {
    return type.name().matches("java\\.util\\.(Sorted)?(Collection|List|Set|Map)");
  }

  private static Optional<String> widestNumber(List<String> classes) {
    if (WHOLE_NUMBERS.containsAll(classes)) {
      return classes.stream().max(Comparator.comparing(WHOLE_NUMBERS::indexOf));
    }
    return DOUBLES.containsAll(classes) && classes.contains(Double.class.getName())
        ? Optional.of(Double.class.getName())
        : Optional.empty();
  }

  private Optional<SeenType> sharedBy(List<String> classes) {
    return survey.type(classes.get(0)).lineage().stream()
        .filter(
            name -> classes.stream().allMatch(each -> survey.type(each).lineage().contains(name)))
        .map(survey::type)
        .filter(this::canName)
        .findFirst();
  }

  private boolean canName(SeenType type) {
    if (type.component().isPresent()) {
      return type.name().startsWith(type.component().get() + "[")
          && canName(survey.type(type.component().get()));
    }
    List<String> source = type.source();
    if (source.isEmpty() || primitive(type).isPresent()) {
      return !source.isEmpty();
    }
    return SourceVersion.isName(String.join(".", source))
        && (type.isPublic() || source.get(0).equals(nullable.packageName()));
  }

  private static Optional<TypeName> primitive(SeenType type) {
    return PRIMITIVES.stream().filter(each -> each.toString().equals(type.name())).findFirst();
  }

  private TypeName declare(SeenType type, SeenValues seen) {
    if (type.component().isPresent()) {
      SeenValues elements = seen.inside(Note.ELEMENTS);
      return ArrayTypeName.of(
          orNull(declare(survey.type(type.component().get()), elements), elements));
    } else if (primitive(type).isPresent()) {
      return primitive(type).get();
    }
    List<String> source = type.source();
    ClassName name =
        ClassName.get(
            source.get(0), source.get(1), source.subList(2, source.size()).toArray(String[]::new));
    if (isContainer(type)) {
      return type.name().endsWith("Map")
          ? ParameterizedTypeName.get(name, part(seen, Note.KEYS), part(seen, Note.VALUES))
          : ParameterizedTypeName.get(name, part(seen, Note.ELEMENTS));
    }
    isOpen |= type.isAbstract();
    type.whyOpaque().or(() -> nullInRecord(seen)).ifPresent(this::leaveToKryo);
    TypeName[] wildcards =
        type.arguments().stream()
            .map(any -> WildcardTypeName.subtypeOf(Object.class))
            .toArray(TypeName[]::new);
    return wildcards.length == 0 ? name : ParameterizedTypeName.get(name, wildcards);
  }

  /** A record's component is required unless it is marked, and a survey does not see marks. */
  private Optional<String> nullInRecord(SeenValues seen) {
    return seen.classes().stream()
        .filter(each -> survey.type(each.name()).isRecord() && holdsNull(each))
        .map(each -> each.name() + " held null, which a record must mark @Nullable")
        .findFirst();
  }

  private static boolean holdsNull(Tally seenClass) {
    return SeenValues.partsOf(seenClass).stream()
        .anyMatch(part -> part.nulls() > 0 || part.classes().stream().anyMatch(Guesser::holdsNull));
  }

  private void leaveToKryo(String why) {
    isOpaque = true;
    doubts.add("It is left to Kryo, since " + why + ". An adapter would keep it checked.");
  }

  private TypeName part(SeenValues containers, Note part) {
    SeenValues seen = containers.inside(part);
    TypeName type = typeOf(seen, "Its " + part);
    if (type.equals(ClassName.get(URL.class)) && part != Note.VALUES) {
      leaveToKryo("a URL in a set or a key looks up its host");
    }
    return orNull(type, seen);
  }

  private TypeName orNull(TypeName type, SeenValues seen) {
    return seen.nulls() > 0 ? type.annotated(AnnotationSpec.builder(nullable).build()) : type;
  }
}
