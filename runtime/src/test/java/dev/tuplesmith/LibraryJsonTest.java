package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import com.google.protobuf.BytesValue;
import com.google.protobuf.DescriptorProtos.UninterpretedOption.NamePart;
import com.google.protobuf.Struct;
import com.google.protobuf.UInt64Value;
import com.google.protobuf.Value;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Avros;
import dev.tuplesmith.fixtures.ThriftColor;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.TFieldRequirementType;
import org.apache.thrift.TUnion;
import org.apache.thrift.meta_data.EnumMetaData;
import org.apache.thrift.meta_data.FieldMetaData;
import org.apache.thrift.meta_data.FieldValueMetaData;
import org.apache.thrift.meta_data.ListMetaData;
import org.apache.thrift.meta_data.MapMetaData;
import org.apache.thrift.meta_data.SetMetaData;
import org.apache.thrift.meta_data.StructMetaData;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Thrift, protobuf and Avro values are read from the JSON that they are written as. */
@NullUnmarked
// Thrift numbers its fields.
@SuppressWarnings("EnumOrdinal")
public class LibraryJsonTest {
  public enum Part implements TFieldIdEnum {
    BYTES(new FieldValueMetaData(TType.STRING, true)),
    COLORS(new SetMetaData(TType.SET, new EnumMetaData(TType.ENUM, ThriftColor.class))),
    COUNTS(
        new MapMetaData(
            TType.MAP, new FieldValueMetaData(TType.I16), new FieldValueMetaData(TType.I64))),
    MORE(new ListMetaData(TType.LIST, new StructMetaData(TType.STRUCT, Choice.class)));

    @SuppressWarnings("ImmutableEnumChecker")
    private final FieldValueMetaData type;

    Part(FieldValueMetaData type) {
      this.type = type;
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    public short getThriftFieldId() {
      return (short) (ordinal() + 1);
    }

    @Override
    public String getFieldName() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A union with the metadata that Thrift's compiler writes. It is never sent as bytes. */
  public static final class Choice extends TUnion<Choice, Part> {
    private static final long serialVersionUID = 1;

    static {
      Map<Part, FieldMetaData> all = new LinkedHashMap<>();
      for (Part part : Part.values()) {
        all.put(
            part,
            new FieldMetaData(part.getFieldName(), TFieldRequirementType.OPTIONAL, part.type));
      }
      FieldMetaData.addStructMetaDataMap(Choice.class, all);
    }

    @Override
    protected void checkType(Part part, Object value) {}

    @Override
    protected Object standardSchemeReadValue(TProtocol in, TField field) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected void standardSchemeWriteValue(TProtocol out) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected Object tupleSchemeReadValue(TProtocol in, short id) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected void tupleSchemeWriteValue(TProtocol out) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected TStruct getStructDesc() {
      return new TStruct("Choice");
    }

    @Override
    protected TField getFieldDesc(Part part) {
      return new TField(part.getFieldName(), part.type.type, part.getThriftFieldId());
    }

    @Override
    protected Part enumForId(short id) {
      return fieldForId(id);
    }

    @Override
    public Part fieldForId(int id) {
      return Part.values()[id - 1];
    }

    @Override
    public Choice deepCopy() {
      throw new UnsupportedOperationException();
    }

    @Override
    public int compareTo(Choice other) {
      throw new UnsupportedOperationException();
    }
  }

  @StreamSchema
  interface Held {
    Optional<Choice> choice();

    Optional<Struct> struct();

    Optional<UInt64Value> unsigned();

    Optional<BytesValue> bytes();

    Optional<NamePart> part();

    Optional<Avros.Visit> visit();
  }

  private static final StructForm FORM =
      new JsonForm().struct(LibraryJsonTest_HeldTuple.SCHEMA.codec());
  private static final String VISIT =
      "{'page':'é','counts':{'a':1},'levels':['HIGH'],'digest':'AQI=','body':'AwQ=','at':5,'price':'AAABAA==','home':'a:b','any':'x','note':null}";

  private static Held read(String field, String json) {
    Object parsed = JSONValue.parseKeepingOrder(json.replace('\'', '"'));
    return (Held) FORM.read(Map.of(field, parsed), JsonSource.STRICT);
  }

  private static void assertComesBack(String field, String json) {
    Object written = FORM.object(read(field, json)).get(field);

    assertThat(JSONValue.toJSONString(written).replace('"', '\'')).isEqualTo(json);
  }

  @Test
  void thrift() {
    assertComesBack("choice", "{'more':[{'bytes':'Af8='},{'colors':['RED']},{'counts':{'1':2}}]}");
    assertThat(read("choice", "{'counts':{'1':2}}").choice().orElseThrow().getFieldValue())
        .isEqualTo(Map.of((short) 1, 2L));
  }

  @Test
  void protobuf() {
    assertComesBack(
        "struct",
        "{'fields':{'a':{'list_value':{'values':[{'number_value':0.5}]}},'b':{'null_value':'NULL_VALUE'}}}");
    assertThat(read("struct", "{'fields':{'a':{'bool_value':true}}}").struct())
        .contains(
            Struct.newBuilder()
                .putFields("a", Value.newBuilder().setBoolValue(true).build())
                .build());
    assertThat(read("unsigned", "{'value':18446744073709551615}").unsigned())
        .contains(UInt64Value.of(-1));
    assertThat(read("bytes", "{'value':'YQ=='}").bytes())
        .contains(BytesValue.of(ByteString.copyFromUtf8("a")));
  }

  @Test
  void avro() {
    assertComesBack("visit", VISIT);
    Avros.Visit visit = read("visit", VISIT).visit().orElseThrow();

    assertThat(visit.get("at")).isEqualTo(Instant.ofEpochMilli(5));
    assertThat(visit.get("price")).isEqualTo(new BigDecimal("2.56"));
    assertThatThrownBy(() -> read("visit", VISIT.replace("'x'", "1")))
        .hasMessageStartingWith("visit.any: expected a value that fits exactly one of");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          choice   | {}                                                    | : a union takes just one
          choice   | {'bytes':'','colors':[]}                              | : a union takes just one
          choice   | {'more':[{'colors':['PLAID']}]}                       | .more[0].colors[0]: expected a constant
          choice   | {'other':1}                                           | .other: Choice has no such field
          struct   | {'fields':{'a':{'bool_value':true,'number_value':1}}} | .fields.a.number_value: another field of kind
          unsigned | {'value':-1}                                          | .value: expected a whole number that fits a uint64
          part     | {'name_part':'a'}                                     | .is_extension: it is required
          visit    | {}                                                    | .page: it is required
          """)
  void refusesWhatDoesNotFit(String field, String json, String message) {
    assertThatThrownBy(() -> read(field, json)).hasMessageStartingWith(field + message);
  }
}
