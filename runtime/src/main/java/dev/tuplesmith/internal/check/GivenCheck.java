package dev.tuplesmith.internal.check;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.check.types.TypeFit;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.GivenSchema;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.storm.generated.StreamInfo;
import org.jspecify.annotations.Nullable;

/**
 * Checks that each stream which the wiring or the configuration gives a schema can be read as that
 * schema.
 */
final class GivenCheck {
  private GivenCheck() {}

  static List<GivenSchema> configuredIn(Map<String, ?> conf, Findings findings) {
    List<GivenSchema> given = new ArrayList<>();
    try {
      for (StreamSetting setting : StreamSetting.in(conf, StreamSetting.DECLARED)) {
        Schema<?> schema = setting.load(Thread.currentThread().getContextClassLoader());
        given.add(new GivenSchema(setting.component(), schema.stream(setting.stream())));
      }
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      findings.fault(
          "INVALID_SETTING",
          Place.TOPOLOGY,
          "%s cannot be read: %s".formatted(StreamSetting.DECLARED, e.getMessage()));
    }
    return given;
  }

  static void run(Wiring wiring, List<GivenSchema> all, Findings findings) {
    for (GivenSchema given : all) {
      Component source = wiring.component(given.component());
      if (source == null) {
        findings.fault(
            "UNKNOWN_COMPONENT",
            Place.TOPOLOGY,
            "%s names '%s', but there is no such component. The topology has %s"
                .formatted(
                    StreamSetting.DECLARED,
                    given.component(),
                    findings.spelling().choices(given.component(), List.copyOf(wiring.ids()))));
        continue;
      }
      String id = given.stream().id();
      StreamInfo declared = source.streams().get(id);
      Place place = Place.output(source.id(), id);
      if (declared != null) {
        // A subscriber's own finding says the same, and names the bolt.
        if (findings.found().stream().noneMatch(found -> isAbout(found, given))) {
          checkFields(given.stream().schema(), declared, source.schemas().get(id), place, findings);
        }
      } else if (wiring.dangling().stream()
          .noneMatch(input -> input.source().equals(source.id()) && input.stream().equals(id))) {
        findings.fault(
            "UNKNOWN_STREAM",
            place,
            "there is no such stream. It declares "
                + findings.spelling().choices(id, List.copyOf(source.streams().keySet())));
      }
    }
  }

  private static boolean isAbout(Found found, GivenSchema given) {
    return List.of("MISSING_FIELD", "TYPE_MISMATCH", "NULLABLE_FIELD").contains(found.tag())
        && given.component().equals(found.place().source())
        && given.stream().id().equals(found.place().stream());
  }

  private static void checkFields(
      Schema<?> given,
      StreamInfo declared,
      @Nullable Schema<?> own,
      Place place,
      Findings findings) {
    List<String> names = declared.get_output_fields();
    for (Field field : given.codec().fields()) {
      if (!names.contains(field.name())) {
        if (!field.isOptional()) {
          findings.fault(
              "MISSING_FIELD",
              place.at(field.name()),
              "it is wired as %s, which needs it, but the stream has only %s."
                  .formatted(given, names));
        }
      } else if (own != null) {
        Codec<?> sent = own.key(field.name()).field().codec();
        TypeFit.Verdict fit = TypeFit.of(sent, field);
        if (fit == TypeFit.Verdict.NOT || fit == TypeFit.Verdict.UNLESS_NULL) {
          findings.fault(
              fit == TypeFit.Verdict.NOT ? "TYPE_MISMATCH" : "NULLABLE_FIELD",
              place.at(field.name()),
              "it is wired as %s, which has it as %s, but %s sends %s."
                  .formatted(given, field.codec(), own, sent));
        }
      }
    }
  }
}
