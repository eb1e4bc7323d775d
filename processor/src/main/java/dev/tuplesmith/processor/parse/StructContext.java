package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mentions;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.OpaqueType;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the parsers of one struct's fields share.
 *
 * @param mentions collects what the struct's codec would name
 * @param nested collects the structs that its fields hold
 */
record StructContext(
    Compilation compilation,
    Findings findings,
    Adapters adapters,
    Mentions mentions,
    List<Nested> nested) {

  void report(Member member, Problem problem, Object... details) {
    findings.add(
        member.site(), problem, Stream.concat(Stream.of(member), Stream.of(details)).toArray());
  }

  /** Returns a stand-in, so that parsing goes on and finds the other errors. */
  FieldType unsupported(Member member, JavaType type, String remedy) {
    report(member, Problem.UNSUPPORTED_TYPE, type, remedy);
    return standIn(type);
  }

  static FieldType standIn(JavaType type) {
    return new OpaqueType(type.plainName(), null, null);
  }
}
