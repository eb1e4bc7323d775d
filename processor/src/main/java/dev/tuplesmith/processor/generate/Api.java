package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/** The classes that generated code calls. The processor depends on none of them. */
final class Api {
  /** The release of the runtime that has them. */
  static final String VERSION = "0.3.0";

  static final ClassName RELEASE = ClassName.get("dev.tuplesmith.internal.frame", "Release");
  static final ClassName GENERATED = ClassName.get("dev.tuplesmith.annotations", "Generated");
  static final ClassName SCHEMA = ClassName.get("dev.tuplesmith", "Schema");
  static final ClassName KEY = ClassName.get("dev.tuplesmith", "Key");
  static final ClassName TYPED_VALUES = ClassName.get("dev.tuplesmith", "TypedValues");
  static final ClassName SCHEMA_SERIALIZER = ClassName.get("dev.tuplesmith", "SchemaSerializer");
  static final ClassName TUPLE_IMPL = ClassName.get("dev.tuplesmith.context", "TupleImpl");
  static final ClassName CODEC = ClassName.get("dev.tuplesmith.internal.codec", "Codec");
  static final ClassName CODECS = ClassName.get("dev.tuplesmith.internal.codec.factory", "Codecs");
  static final ClassName STRUCT_CODEC =
      ClassName.get("dev.tuplesmith.internal.codec", "StructCodec");
  static final ClassName SPARSE_CODEC =
      ClassName.get("dev.tuplesmith.internal.codec", "SparseCodec");
  static final ClassName CLASS_FIELD =
      ClassName.get("dev.tuplesmith.internal.codec.classes", "ClassField");
  static final ClassName LIST_CODEC =
      ClassName.get("dev.tuplesmith.internal.codec.builtin", "ListCodec");
  static final ClassName FIELD = ClassName.get("dev.tuplesmith.internal.codec", "Field");
  static final ClassName READER = ClassName.get("dev.tuplesmith.internal.codec", "WireReader");
  static final ClassName WRITER = ClassName.get("dev.tuplesmith.internal.codec", "WireWriter");
  static final ClassName FIELDS = ClassName.get("org.apache.storm.tuple", "Fields");
  static final ClassName ITUPLE = ClassName.get("org.apache.storm.tuple", "ITuple");
  static final ClassName MESSAGE_ID = ClassName.get("org.apache.storm.tuple", "MessageId");
  static final ClassName CONTEXT = ClassName.get("org.apache.storm.task", "GeneralTopologyContext");
  static final ClassName KRYO = ClassName.get("com.esotericsoftware.kryo", "Kryo");
  static final ClassName INPUT = ClassName.get("com.esotericsoftware.kryo.io", "Input");
  static final ClassName OUTPUT = ClassName.get("com.esotericsoftware.kryo.io", "Output");
  static final ClassName DEFAULT_SERIALIZER =
      ClassName.get("com.esotericsoftware.kryo", "DefaultSerializer");

  static final TypeName LIST_OF_FIELDS =
      ParameterizedTypeName.get(ClassName.get(List.class), FIELD);

  private Api() {}
}
