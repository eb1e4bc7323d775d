package dev.tuplesmith.internal.check;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.type.DescriptorFiles;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.storm.utils.Utils;

/** An entry in a topology's configuration that names a schema for one stream of a component. */
public record StreamSetting(String component, String stream, String schema) {
  /** The key of the streams whose schemas the check takes from the configuration. */
  public static final String DECLARED = "tuplesmith.streams";

  private static final String COMPONENT = "component";
  private static final String STREAM = "stream";
  private static final String SCHEMA = "schema";

  /** Adds an entry to the list under a key, unless it is there. */
  public static void add(
      Map<String, Object> conf, String key, String component, TypedStream<?> stream) {
    Set<Object> all = new LinkedHashSet<>(entries(conf, key));
    all.add(Map.of(COMPONENT, component, STREAM, stream.id(), SCHEMA, stream.schema().name()));
    conf.put(key, new ArrayList<>(all));
  }

  /** Throws {@code IllegalArgumentException} for an entry that lacks a part. */
  public static List<StreamSetting> in(Map<String, ?> conf, String key) {
    return entries(conf, key).stream().map(entry -> parse(key, entry)).distinct().toList();
  }

  private static List<?> entries(Map<String, ?> conf, String key) {
    Object all = conf.get(key);
    return all == null ? List.of() : all instanceof List<?> list ? list : List.of(all);
  }

  private static StreamSetting parse(String key, Object setting) {
    if (setting instanceof Map<?, ?> entry
        && entry.get(SCHEMA) instanceof String schema
        && entry.get(COMPONENT) != null) {
      return new StreamSetting(
          String.valueOf(entry.get(COMPONENT)),
          Objects.toString(entry.get(STREAM), Utils.DEFAULT_STREAM_ID),
          schema);
    }
    throw new IllegalArgumentException(key + " needs a component and a schema in each entry");
  }

  public Schema<?> load(ClassLoader loader) throws ReflectiveOperationException {
    Field constant =
        Class.forName(DescriptorFiles.classOf(loader, schema), true, loader).getField("SCHEMA");
    constant.setAccessible(true);
    return (Schema<?>) constant.get(null);
  }
}
