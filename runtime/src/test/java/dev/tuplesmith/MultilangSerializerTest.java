package dev.tuplesmith;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.Parcel;
import dev.tuplesmith.fixtures.ParcelTuple;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.apache.storm.multilang.BoltMsg;
import org.apache.storm.multilang.JsonSerializer;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class MultilangSerializerTest {
  @StreamSchema
  @SuppressWarnings("ArrayRecordComponent")
  record Scan(
      byte[] image,
      LocalDate day,
      char grade,
      float limit,
      Map<Integer, Set<Boolean>> checks,
      Map<Parcel.Tube, String> labels) {}

  private static final List<Object> SCAN =
      MultilangSerializerTest_ScanTuple.values(
          new Scan(
              new byte[] {1, -1},
              LocalDate.of(2026, 1, 2),
              'A',
              Float.NEGATIVE_INFINITY,
              Map.of(4, Set.of(true)),
              Map.of(new Parcel.Tube(9), "long")));

  private static String json(JsonSerializer serializer, List<Object> values) throws IOException {
    ByteArrayOutputStream pipe = new ByteArrayOutputStream();
    serializer.initialize(pipe, InputStream.nullInputStream());
    BoltMsg message = new BoltMsg();
    message.setTuple(values);
    serializer.writeBoltMsg(message);
    return pipe.toString(UTF_8).replace('"', '\'').replace("\\/", "/");
  }

  @Test
  void writesNestedValuesByTheirFieldNames() throws IOException {
    assertThat(json(new MultilangSerializer(), ParcelTuple.values(Parcel.sample())))
        .containsSubsequence(
            "'tuple':['00000000-0000-0001-ffff-fffffffffffe','EXPRESS','1969-12-31T23:59:59.999Z',",
            "'2026-10-25T02:30:00.000000001+01:00[Europe/Paris]',['Asia/Tokyo','-03:00'],1.500,",
            "[-0.0,'NaN'],['fragile',",
            "[[{'Tube':{'length':1}}],[{'Cube':{'side':2}},{'Tube':{'length':3}}]],",
            "{'STANDARD':[{'Cube':{'side':4}}]},",
            "{'id':7,'placed':'2026-01-02T03:04:05.000000006Z','status':'PAID',",
            "'items':[{'sku':'tea','quantity':2,'tags':['green']}],'labels':{'channel':'web'},",
            "'note':null,'coupon':'SPRING','retries':3},",
            "{'name':'Ada','onBehalfOf':{'name':'Bo','onBehalfOf':null}},",
            "{'content':5},{'content':6},{'content':'7b'},");
  }

  @Test
  void writesWhatJsonHasNoTypeFor() throws IOException {
    assertThat(json(new MultilangSerializer(), SCAN))
        .contains("['Af8=','2026-01-02','A','-Infinity',{'4':[true]},[[{'length':9},'long']]]");
  }

  @Test
  void leavesUntypedTuplesToStorm() throws IOException {
    Values untyped = new Values("a", 1, List.of(2.5), new UUID(1, 2));

    assertThat(json(new MultilangSerializer(), untyped))
        .isEqualTo(json(new JsonSerializer(), untyped));
  }

  @Test
  void isNeededBecauseStormsOwnLosesContent() throws IOException {
    assertThat(json(new JsonSerializer(), OrderTuple.values(Orders.paid())))
        .contains("[7,{},'PAID',[{}],{'channel':'web'},null,'SPRING',3]");
    assertThatThrownBy(() -> json(new JsonSerializer(), SCAN))
        .isInstanceOf(ClassCastException.class);
  }
}
