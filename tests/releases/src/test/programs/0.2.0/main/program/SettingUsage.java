package program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.SchemaMetrics;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.topology.TwoWayMultilangSerializer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kit.Sample;
import kit.Worker;
import org.apache.storm.Config;
import org.apache.storm.multilang.ISerializer;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;

/** The classes, settings and metrics that users name in text. */
final class SettingUsage {
  /** A factory of the user's own, which the one of {@code FieldTypes} must still call. */
  public static final class OwnFactory extends DefaultKryoFactory {
    private static boolean called;

    @Override
    public Kryo getKryo(Map<String, Object> conf) {
      called = true;
      return super.getKryo(conf);
    }
  }

  private SettingUsage() {}

  static void check() throws IOException {
    registersFieldTypes();
    namesClasses();
    takesASurvey();
    countsMismatches();
  }

  private static void registersFieldTypes() {
    Map<String, Object> conf = Utils.readDefaultConfig();
    conf.put("topology.kryo.factory", "dev.tuplesmith.FieldTypes$KryoFactory");
    conf.put("tuplesmith.kryo.factory", OwnFactory.class.getName());
    conf.put("tuplesmith.kryo.schemas", List.of(Order.class.getName()));
    conf.put(
        "topology.kryo.decorators",
        List.of("dev.tuplesmith.StockUntypedLists", KryoHook.class.getName()));

    byte[] repacked =
        new KryoValuesSerializer(conf).serialize(new ArrayList<>(OrderTuple.values(Orders.paid())));

    assertThat(OrderTuple.SCHEMA.from(new KryoValuesDeserializer(conf).deserialize(repacked)))
        .isEqualTo(Orders.paid());
    assertThat(OwnFactory.called).isTrue();
  }

  private static void namesClasses() {
    new Config().registerDecorator(KryoHook.class);

    assertThat(List.of(MultilangSerializer.class, TwoWayMultilangSerializer.class))
        .allSatisfy(
            type ->
                assertThat(type.getConstructor().newInstance()).isInstanceOf(ISerializer.class));
  }

  private static void takesASurvey() throws IOException {
    Path folder = Files.createTempDirectory("survey");
    Config conf = Worker.settings();
    conf.put("topology.auto.task.hooks", List.of("dev.tuplesmith.survey.SurveyHook"));
    conf.put("tuplesmith.survey.folder", folder.toString());
    conf.put("tuplesmith.survey.percent", 100);
    conf.put(
        "tuplesmith.survey.expect",
        List.of(Map.of("component", "tills", "stream", "default", "schema", Sale.class.getName())));

    Surveyed.run(conf);

    Surveyed.open(folder);
    assertThat(WiringUsage.buildWith(Survey.read(folder)).get_bolts()).containsKey("drop");
  }

  private static void countsMismatches() {
    Worker worker = Worker.of(Sample.of("sale", SaleTuple.class, new Sale("north", 1, 100)));
    SchemaMetrics.register(worker.context);

    assertThatThrownBy(() -> SaleTuple.from(worker.tuple(new Values("north", 1, "much"))))
        .isInstanceOf(SchemaMismatchException.class);
    assertThat(worker.metrics.getRegistry().getCounters().keySet())
        .anyMatch(name -> name.contains("tuplesmith-mismatch-count-source:default"));
  }
}
