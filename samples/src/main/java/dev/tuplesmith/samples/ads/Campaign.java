package dev.tuplesmith.samples.ads;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.thrift.TBase;
import org.apache.thrift.TException;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TProtocolUtil;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.Nullable;

/**
 * The Thrift struct {@code Campaign { 1: string id, 2: string name }}. It stands for a class from
 * the Thrift compiler, and is written out so that the build needs none.
 */
public final class Campaign implements TBase<Campaign, Campaign.Field> {
  private static final long serialVersionUID = 1;

  /** The struct's fields. */
  public enum Field implements TFieldIdEnum {
    /** The campaign's key. */
    ID(1),
    /** What people call it. */
    NAME(2);

    private final short id;

    Field(int id) {
      this.id = (short) id;
    }

    @Override
    public short getThriftFieldId() {
      return id;
    }

    @Override
    public String getFieldName() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final EnumMap<Field, String> values = new EnumMap<>(Field.class);

  /** An empty struct, for Thrift to read into. */
  public Campaign() {}

  Campaign(String id, String name) {
    values.put(Field.ID, id);
    values.put(Field.NAME, name);
  }

  String id() {
    return values.getOrDefault(Field.ID, "");
  }

  String name() {
    return values.getOrDefault(Field.NAME, "");
  }

  @Override
  public void write(TProtocol out) throws TException {
    out.writeStructBegin(new TStruct("Campaign"));
    for (Map.Entry<Field, String> value : values.entrySet()) {
      out.writeFieldBegin(
          new TField(value.getKey().getFieldName(), TType.STRING, value.getKey().id));
      out.writeString(value.getValue());
      out.writeFieldEnd();
    }
    out.writeFieldStop();
    out.writeStructEnd();
  }

  @Override
  public void read(TProtocol in) throws TException {
    in.readStructBegin();
    for (TField next = in.readFieldBegin(); next.type != TType.STOP; next = in.readFieldBegin()) {
      Field field = fieldForId(next.id);
      if (field != null && next.type == TType.STRING) {
        values.put(field, in.readString());
      } else {
        TProtocolUtil.skip(in, next.type);
      }
      in.readFieldEnd();
    }
    in.readStructEnd();
  }

  @Override
  public @Nullable Field fieldForId(int id) {
    return Stream.of(Field.values()).filter(field -> field.id == id).findFirst().orElse(null);
  }

  @Override
  public boolean isSet(Field field) {
    return values.containsKey(field);
  }

  @Override
  public @Nullable Object getFieldValue(Field field) {
    return values.get(field);
  }

  @Override
  public void setFieldValue(Field field, @Nullable Object value) {
    values.compute(field, (key, old) -> (String) value);
  }

  @Override
  public Campaign deepCopy() {
    Campaign copy = new Campaign();
    copy.values.putAll(values);
    return copy;
  }

  @Override
  public void clear() {
    values.clear();
  }

  @Override
  public int compareTo(Campaign other) {
    return Comparator.comparing(Campaign::id).thenComparing(Campaign::name).compare(this, other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Campaign that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(id(), name());
  }

  @Override
  public String toString() {
    return name().equals(id()) ? id() : id() + " (" + name() + ")";
  }
}
