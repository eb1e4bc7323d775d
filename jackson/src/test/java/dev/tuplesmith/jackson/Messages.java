package dev.tuplesmith.jackson;

import java.util.Map;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.thrift.TBase;
import org.apache.thrift.TException;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.TFieldRequirementType;
import org.apache.thrift.meta_data.FieldMetaData;
import org.apache.thrift.meta_data.FieldValueMetaData;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.NullUnmarked;

/** Classes like those that Thrift and Avro generate, with the getters that mislead Jackson. */
@NullUnmarked
@SuppressWarnings("serial")
public final class Messages {
  private Messages() {}

  public enum Only implements TFieldIdEnum {
    UNIT_PRICE;

    @Override
    public short getThriftFieldId() {
      return 1;
    }

    @Override
    public String getFieldName() {
      return "unit_price";
    }
  }

  /** {@code struct Quote { 1: required double unit_price }} */
  public static class Quote implements TBase<Quote, Only> {
    static {
      FieldValueMetaData type = new FieldValueMetaData(TType.DOUBLE);
      FieldMetaData.addStructMetaDataMap(
          Quote.class,
          Map.of(
              Only.UNIT_PRICE,
              new FieldMetaData("unit_price", TFieldRequirementType.REQUIRED, type)));
    }

    private double price;

    public double getUnitPrice() {
      return price;
    }

    public void setUnitPrice(double price) {
      this.price = price;
    }

    public boolean isSetUnitPrice() {
      return true;
    }

    @Override
    public void write(TProtocol out) throws TException {
      out.writeStructBegin(new TStruct("Quote"));
      out.writeFieldBegin(new TField("unit_price", TType.DOUBLE, (short) 1));
      out.writeDouble(price);
      out.writeFieldStop();
      out.writeStructEnd();
    }

    @Override
    public void read(TProtocol in) throws TException {
      in.readStructBegin();
      while (in.readFieldBegin().type != TType.STOP) {
        price = in.readDouble();
      }
      in.readStructEnd();
    }

    @Override
    public Only fieldForId(int id) {
      return Only.UNIT_PRICE;
    }

    @Override
    public boolean isSet(Only field) {
      return true;
    }

    @Override
    public Object getFieldValue(Only field) {
      return price;
    }

    @Override
    public void setFieldValue(Only field, Object value) {
      price = (Double) value;
    }

    @Override
    public Quote deepCopy() {
      Quote copy = new Quote();
      copy.price = price;
      return copy;
    }

    @Override
    public void clear() {
      price = 0;
    }

    @Override
    public int compareTo(Quote other) {
      return Double.compare(price, other.price);
    }
  }

  /** {@code record Hit { string page_url; long count = 1; }} */
  public static class Hit extends SpecificRecordBase {
    private static final Schema SCHEMA =
        new Schema.Parser(NameValidator.NO_VALIDATION)
            .parse(
                """
                {"type": "record", "name": "Hit", "namespace": "dev.tuplesmith.jackson.Messages$",
                 "fields": [{"name": "page_url", "type": "string"},
                            {"name": "count", "type": "long", "default": 1}]}
                """);

    private final Object[] values = new Object[2];

    public CharSequence getPageUrl() {
      return (CharSequence) values[0];
    }

    public void setPageUrl(CharSequence url) {
      values[0] = url;
    }

    @Override
    public Schema getSchema() {
      return SCHEMA;
    }

    @Override
    public Object get(int field) {
      return values[field];
    }

    @Override
    public void put(int field, Object value) {
      values[field] = value;
    }
  }
}
