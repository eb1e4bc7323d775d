package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDate;
import org.joda.time.chrono.BuddhistChronology;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What {@code PlainStormTest} does not reach: stored values, copies, cycles and bad frames. */
class HandoverTest {
  private final Config conf = new Config();

  static final class Unit implements Serializable {
    private static final long serialVersionUID = 1;
    static final Unit METRE = new Unit();
    String name = "metre";

    private Object readResolve() {
      return METRE;
    }
  }

  @StreamSchema
  record Length(int amount, Unit unit) {}

  static final class Link implements Serializable {
    private static final long serialVersionUID = 1;
    Link next = this;
  }

  @StreamSchema
  record Ring(Link first) {}

  static final class Login {
    @Nullable String user;
    @Nullable String cookie;
  }

  @StreamSchema
  record Session(Login login) {}

  @StreamSchema
  record Envelope(Object content) {}

  @StreamSchema
  record Booking(List<Handed.Ticket> tickets) {}

  @StreamSchema
  record Visit(DateTime at, LocalDate day, DateTimeZone zone) {}

  @StreamSchema
  static final class Counter {
    int id;
  }

  private static final class Hidden {
    int number = 5;
  }

  @StreamSchema
  record Box(Hidden hidden) {}

  public static final class WithoutCookie implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      FieldSerializer<Login> fields = new FieldSerializer<>(kryo, Login.class);
      fields.removeField("cookie");
      kryo.register(Login.class, fields);
    }
  }

  private <T> T send(Schema<T> schema, T value) {
    return schema.from(new StormWire(conf).send(schema.values(value)));
  }

  @Test
  void aClassWithAHookNeedsARegistrationAndTheErrorNamesIt() {
    Length length = new Length(1, Unit.METRE);
    assertThatThrownBy(() -> send(HandoverTest_LengthTuple.SCHEMA, length))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageStartingWith("Length.unit: ")
        .hasMessageContaining(Unit.class.getName() + " with " + JavaSerializer.class.getName());

    conf.registerSerialization(Unit.class, JavaSerializer.class);
    assertThat(send(HandoverTest_LengthTuple.SCHEMA, length).unit).isSameAs(Unit.METRE);
  }

  @Test
  void aFrameThatHoldsSuchAClassByItsFieldsStillOpens() {
    byte[] stored =
        new Frames()
            .forge(
                HandoverTest_LengthTuple.SCHEMA,
                out -> {
                  out.writeInt(3);
                  out.writeString("foot");
                });
    conf.registerSerialization(Unit.class, JavaSerializer.class);

    Length read = HandoverTest_LengthTuple.SCHEMA.from(new StormWire(conf).read(stored));
    assertThat(read.unit.name).isEqualTo("foot");
  }

  @Test
  void aCopyAndJavaSerializationRunTheHooksToo() {
    Length length = new Length(1, Unit.METRE);
    byte[] bytes = Utils.javaSerialize(HandoverTest_LengthTuple.values(length));

    assertThat(HandoverTest_LengthTuple.SCHEMA.copy(length).unit).isSameAs(Unit.METRE);
    assertThat(Utils.javaDeserialize(bytes, List.class).get(1)).isSameAs(Unit.METRE);
  }

  @Test
  void stateKeepsByItsFieldsWhatItsKryoWouldWriteSo() {
    var state = new DefaultStateSerializer<TypedValues<?>>();
    byte[] bytes = state.serialize(HandoverTest_LengthTuple.values(new Length(1, Unit.METRE)));

    assertThat(bytes)
        .containsSequence(new Frames().forge(HandoverTest_LengthTuple.SCHEMA, out -> {}));
    assertThat(((Unit) state.deserialize(bytes).get(1)).name).isEqualTo("metre");
  }

  @Test
  void aSchemaInAnOpenFieldHandsOverToo() {
    conf.registerSerialization(Unit.class, JavaSerializer.class);
    Envelope sent = new Envelope(List.of(new Length(1, Unit.METRE)));

    assertThat(send(HandoverTest_EnvelopeTuple.SCHEMA, sent)).isEqualTo(sent);
  }

  @Test
  void aRepackedValueKeepsTheTopologysRegistration() {
    conf.setFallBackOnJavaSerialization(true);
    FieldTypes.register(conf, HandoverTest_LengthTuple.SCHEMA, HandoverTest_VisitTuple.SCHEMA);
    Values repacked = new Values(Unit.METRE, new LocalDate(2020, 2, 29));

    assertThat(new StormWire(conf).send(repacked)).isEqualTo(repacked);
  }

  @Test
  void aCycleThatJavaSerializationKeptStillArrives() {
    conf.setFallBackOnJavaSerialization(true);
    Link first = send(HandoverTest_RingTuple.SCHEMA, new Ring(new Link())).first;

    assertThat(first.next).isSameAs(first);
  }

  @Test
  void aFieldThatADecoratorRemovedStaysBehind() {
    Login login = new Login();
    login.user = "ann";
    login.cookie = "secret";
    conf.registerDecorator(WithoutCookie.class);
    Login read = send(HandoverTest_SessionTuple.SCHEMA, new Session(login)).login;

    assertThat(read.user).isEqualTo("ann");
    assertThat(read.cookie).isNull();
  }

  @SuppressWarnings({"serial", "JavaUtilDate"})
  static final class Deadline extends Date {
    String reason = "rent";
  }

  @StreamSchema
  @SuppressWarnings("ArrayRecordComponent")
  record Due(Date at, Login[] logins, String last) {}

  public static final class LoginCount extends Serializer<Login[]> {
    @Override
    public void write(Kryo kryo, Output output, Login[] logins) {
      output.writeInt(logins.length);
    }

    @Override
    public Login[] read(Kryo kryo, Input input, Class<? extends Login[]> type) {
      return Stream.generate(Login::new).limit(input.readInt()).toArray(Login[]::new);
    }
  }

  @Test
  void aSubclassOfDateAndAnArrayWithASerializerGoToKryoAndCanBeSkipped() {
    Schema<Due> schema = HandoverTest_DueTuple.SCHEMA;
    Due due = new Due(new Deadline(), new Login[] {new Login()}, "end");
    due.logins[0].cookie = "secret";
    assertThatThrownBy(() -> send(schema, due))
        .hasMessageContainingAll("Due.at", "Deadline with " + JavaSerializer.class.getName());

    conf.registerSerialization(Deadline.class, JavaSerializer.class);
    conf.registerSerialization(Login[].class, LoginCount.class);
    Due read = send(schema, due);
    var later =
        new FrameReader<>(Frames.descriptorOf(schema), FuzzTargets_LastTuple.SCHEMA.codec());

    assertThat(((Deadline) read.at).reason).isEqualTo("rent");
    assertThat(read.logins[0].cookie).isNull();
    assertThat(new Frames().read(later, new StormWire(conf).write(schema.values(due))).last())
        .isEqualTo("end");
  }

  @StreamSchema
  record Lengths(List<Login> logins, Unit unit) {}

  @Test
  void aSnapshotIsNoReasonToWithholdKryosWords() {
    Lengths lengths = new Lengths(List.of(new Login()), Unit.METRE);

    assertThatThrownBy(() -> send(HandoverTest_LengthsTuple.SCHEMA, lengths))
        .hasMessageContaining("Class is not registered");
  }

  @Test
  void aBareRegistrationChangesNoByte() {
    TypedValues<Session> values = HandoverTest_SessionTuple.values(new Session(new Login()));
    conf.registerSerialization(Login.class);

    assertThat(new StormWire(conf).write(values)).isEqualTo(new StormWire().write(values));
  }

  @Test
  void aChildSchemaArrivesWholeInAFieldButNotAsTheTuple() {
    Handed.Seat seat = Handed_SeatTuple.of(1, "A");
    Handed.Seat own =
        new Handed.Seat() {
          @Override
          public int id() {
            return 1;
          }

          @Override
          public String row() {
            return "A";
          }
        };
    Booking booking = new Booking(List.of(seat, own, Handed_TicketTuple.of(1)));
    Schema<Booking> schema = HandoverTest_BookingTuple.SCHEMA;

    for (Booking read :
        List.of(schema.values(booking).value(), send(schema, booking), schema.copy(booking))) {
      assertThat(read.tickets).containsExactly(seat, seat, Handed_TicketTuple.of(1));
    }
    assertThat(send(Handed_TicketTuple.SCHEMA, seat)).isEqualTo(Handed_TicketTuple.of(1));
  }

  @Test
  void theFieldsOfAClassThatIsASchemaAreFixedAtTheEmit() {
    Counter reused = new Counter();
    List<TypedValues<Counter>> emitted = new ArrayList<>();
    for (; reused.id < 3; reused.id++) {
      emitted.add(HandoverTest_CounterTuple.values(reused));
    }

    assertThat(emitted).extracting(values -> values.get(0)).containsExactly(0, 1, 2);
  }

  @Test
  void aRecordMayHoldAPrivateClass() {
    assertThat(send(HandoverTest_BoxTuple.SCHEMA, new Box(new Hidden())).hidden.number)
        .isEqualTo(5);
  }

  @Test
  void jodasTimesNeedNothingUnlessTheirCalendarIsAnother() {
    DateTimeZone oslo = DateTimeZone.forID("Europe/Oslo");
    Visit visit = new Visit(new DateTime(1, oslo), new LocalDate(2020, 2, 29), oslo);
    Visit thai =
        new Visit(visit.at.withChronology(BuddhistChronology.getInstance(oslo)), visit.day, oslo);
    Schema<Visit> schema = HandoverTest_VisitTuple.SCHEMA;

    assertThat(send(schema, visit)).isEqualTo(visit);
    assertThat(schema.copy(visit)).isEqualTo(visit);
    assertThatThrownBy(() -> send(schema, thai))
        .hasMessageContaining("Register org.joda.time.DateTime with");
    conf.registerSerialization(DateTime.class, JavaSerializer.class);
    assertThat(send(schema, thai)).isEqualTo(thai);
  }

  @Test
  void aClassNameInATaggedFrameLoadsNothing() {
    Frames frames = new Frames();
    List<String> asked = new ArrayList<>();
    frames.kryo.setClassLoader(
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          public Class<?> loadClass(String name) throws ClassNotFoundException {
            asked.add(name);
            return super.loadClass(name);
          }
        });
    Output named = new Output(256);
    named.writeBoolean(true);
    named.writeVarInt(1, true);
    named.writeVarInt(0, true);
    named.writeString(Login.class.getName());
    Output frame = new Output(256);
    WireWriter out =
        WireWriter.tagged(frames.kryo, frame, HandoverTest_LengthTuple.SCHEMA.fingerprint());
    out.writeByte(Tags.EXACT);
    out.writeInt(1);
    out.writeByte(Tags.KRYO);
    out.writeBytes(named.toBytes(), named.position());
    out.finish();

    assertThatThrownBy(() -> frames.read(frame.toBytes()))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContainingAll("in field 'unit'", "takes only registered ids");
    assertThat(asked).isEmpty();
  }

  @Test
  void theJsonFormShowsListedSubtypesChildSchemasAndJodasTimesWhole() {
    Map<String, @Nullable Object> json =
        JsonForm.object(HandedTuple.SCHEMA.codec(), Handed.golden());

    assertThat(json)
        .containsEntry("ticket", Map.of("id", 7, "row", "F"))
        .containsEntry("payments", List.of(Map.of("number", "4111"), "NOTE"));
    assertThat((List<?>) json.get("times")).first().isEqualTo("DateTime -1234567890123 Asia/Tokyo");
  }

  @Test
  void jodasTimesAreReadBackFromJson() {
    DateTimeZone oslo = DateTimeZone.forID("Europe/Oslo");
    Visit visit = new Visit(new DateTime(1, oslo), new LocalDate(2020, 2, 29), oslo);
    StructForm form = new JsonForm().struct(HandoverTest_VisitTuple.SCHEMA.codec());
    Map<String, @Nullable Object> json = form.object(visit);

    assertThat(json).containsEntry("day", "LocalDate 2020-02-29");
    assertThat(form.read(json, JsonSource.STRICT)).isEqualTo(visit);
    json.put("at", json.get("day"));
    assertThatThrownBy(() -> form.read(json, JsonSource.STRICT))
        .hasMessageContainingAll("at", "expected DateTime");
  }
}
