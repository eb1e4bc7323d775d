package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.frame.repacked.FieldRegistrations;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.storm.Config;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.apache.storm.serialization.IKryoFactory;
import org.apache.storm.utils.ReflectionUtils;
import org.apache.storm.utils.Utils;

/**
 * Registers the types of a schema's fields with a topology's Kryo. Typed tuples need none of this.
 * It is for field values that travel in another list: through Trident, the Streams API, {@code
 * JoinBolt}, an untyped bolt that repacks them, or an encrypting tuple serializer.
 */
public final class FieldTypes {
  private static final String SCHEMAS = "tuplesmith.kryo.schemas";
  private static final String WRAPPED_FACTORY = "tuplesmith.kryo.factory";

  private FieldTypes() {}

  /**
   * Registers these schemas and every type in their fields, at any depth, in addition to those of
   * earlier calls. A class that Storm or the topology registers keeps its serializer and its id. An
   * opaque field that names no serializer stays the topology's to register.
   *
   * <p>This wraps the configuration's Kryo factory, so set a factory of your own before the call.
   */
  public static void register(Map<String, Object> conf, Schema<?>... schemas) {
    Set<String> names = schemaNames(conf);
    for (Schema<?> schema : schemas) {
      names.add(schema.name());
    }
    conf.put(SCHEMAS, List.copyOf(names));
    Object factory = conf.put(Config.TOPOLOGY_KRYO_FACTORY, KryoFactory.class.getName());
    if (factory != null && !factory.equals(KryoFactory.class.getName())) {
      conf.put(WRAPPED_FACTORY, factory);
    }
  }

  /** Sorted, so that the order of the calls makes no difference. */
  private static Set<String> schemaNames(Map<String, Object> conf) {
    Object setting = conf.getOrDefault(SCHEMAS, List.of());
    if (!(setting instanceof List<?> listed)) {
      throw new IllegalArgumentException(
          SCHEMAS + " must be a list of schema names, but is " + setting);
    }
    Set<String> names = new TreeSet<>();
    listed.forEach(name -> names.add(String.valueOf(name)));
    return names;
  }

  /**
   * The Kryo factory that {@link #register} sets. Only a factory both sees the configuration and
   * runs after all of a topology's own registrations and decorators.
   */
  public static final class KryoFactory implements IKryoFactory {
    private IKryoFactory wrapped = new DefaultKryoFactory();

    /** Creates the factory, as Storm does. */
    public KryoFactory() {}

    @Override
    public Kryo getKryo(Map<String, Object> conf) {
      Object name = conf.get(WRAPPED_FACTORY);
      if (name == null) {
        name = ClusterDefaults.FACTORY;
      }
      if (!name.equals(KryoFactory.class.getName())) {
        wrapped = ReflectionUtils.newInstance(name.toString());
      }
      return wrapped.getKryo(conf);
    }

    @Override
    public void preRegister(Kryo kryo, Map<String, Object> conf) {
      wrapped.preRegister(kryo, conf);
    }

    @Override
    public void postRegister(Kryo kryo, Map<String, Object> conf) {
      wrapped.postRegister(kryo, conf);
    }

    @Override
    public void postDecorate(Kryo kryo, Map<String, Object> conf) {
      wrapped.postDecorate(kryo, conf);
      // The hook registers the snapshot collections, and shading may have lost its service file.
      new KryoHook().register(kryo);
      ClassLoader loader = Thread.currentThread().getContextClassLoader();
      FieldRegistrations registrations = new FieldRegistrations();
      for (String name : schemaNames(conf)) {
        Schema<?> schema = Schema.of(Catalog.schemaNamed(loader, name));
        registrations.add(schema.codec(), new SchemaSerializer<>(schema));
      }
      registrations.applyTo(kryo);
    }
  }

  /** The topology's setting hides the cluster's, which a worker finds in its storm.yaml. */
  private static final class ClusterDefaults {
    static final Object FACTORY =
        Objects.requireNonNull(Utils.readStormConfig().get(Config.TOPOLOGY_KRYO_FACTORY));
  }
}
