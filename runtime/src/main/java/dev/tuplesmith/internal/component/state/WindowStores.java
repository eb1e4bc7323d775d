package dev.tuplesmith.internal.component.state;

import dev.tuplesmith.internal.storm.Windows;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.state.InMemoryKeyValueState;
import org.apache.storm.state.InMemoryKeyValueStateProvider;
import org.apache.storm.state.State;
import org.apache.storm.state.StateProvider;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.windowing.persistence.WindowState.WindowPartition;

/**
 * Stands in for the default provider when Storm makes the stores of a persistent window. Storm
 * changes a partition in place, so a rollback of the default store would not bring it back.
 */
public final class WindowStores implements StateProvider {
  private static final String DEFAULT = InMemoryKeyValueStateProvider.class.getName();

  public WindowStores() {}

  /** The settings to prepare the window's executor with. */
  public static Map<String, Object> settings(Map<String, Object> conf) {
    if (!DEFAULT.equals(conf.getOrDefault(Config.TOPOLOGY_STATE_PROVIDER, DEFAULT))) {
      return conf;
    }
    Map<String, Object> ours = new HashMap<>(conf);
    ours.put(Config.TOPOLOGY_STATE_PROVIDER, WindowStores.class.getName());
    return ours;
  }

  @Override
  public State newState(String namespace, Map<String, Object> conf, TopologyContext context) {
    return new Store(new InMemoryKeyValueState<>(), WindowStores::copy);
  }

  @SuppressWarnings("JdkObsolete") // That is what Storm stores.
  private static Object copy(Object stored) {
    if (stored instanceof WindowPartition<?> partition) {
      return Windows.copyOf(partition);
    }
    return stored instanceof Deque<?> partitionIds ? new LinkedList<>(partitionIds) : stored;
  }
}
