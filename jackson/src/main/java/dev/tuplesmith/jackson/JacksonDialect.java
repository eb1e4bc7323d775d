package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.Dialect;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import java.util.List;

/** What a mapper's settings, and Jackson's annotations on types, change in the forms. */
record JacksonDialect(MapperConfig<?> config) implements Dialect {
  /** Fails now if the schema's own fields cannot be mapped; nested types, when they are met. */
  static StructForm formOf(StructCodec<?> schema, MapperConfig<?> config) {
    StructForm form = new JsonForm(new JacksonDialect(config)).struct(schema);
    try {
      form.members();
    } catch (JsonMisfit e) {
      throw Errors.definition(e.getMessage());
    }
    return form;
  }

  @Override
  public Form formOf(Codec<?> type, Form own) {
    return switch (type.kind()) {
      case ENUM -> new EnumForm(type, own, foreign(type.javaType()), config);
      case STRUCT, SEALED, OPEN -> mapsItself(type.javaType()) ? foreign(type.javaType()) : own;
      case SCALAR, NULLABLE, LIST, SET, ARRAY, MAP, THRIFT, OPAQUE, SERIALIZED, ADAPTED, MESSAGE ->
          own;
    };
  }

  @Override
  public Form foreign(Class<?> type) {
    return new MapperForm(config.constructType(type), null);
  }

  @Override
  public Members membersOf(StructCodec<?> struct, List<Member> own) {
    return new Properties(config, struct).apply(own);
  }

  /** Whether the class tells Jackson to write something else than an object of its fields. */
  private boolean mapsItself(Class<?> type) {
    if (type.getClassLoader() == null) {
      return false;
    }
    AnnotatedClass annotated = config.introspectClassAnnotations(type).getClassInfo();
    AnnotationIntrospector annotations = config.getAnnotationIntrospector();
    return annotations.findSerializer(annotated) != null
        || annotations.findDeserializer(annotated) != null
        || annotations.findSerializationConverter(annotated) != null
        || annotations.findDeserializationConverter(annotated) != null
        || annotated.hasAnnotation(JsonTypeInfo.class)
        || Schemas.hasOwnValue(annotated);
  }
}
