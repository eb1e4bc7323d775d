package classes;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeSupport;
import java.beans.VetoableChangeSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.logging.Logger;

class LocalFieldChecks {
  static class Watched implements PropertyChangeListener {
    final List<String> changed = new ArrayList<>();
    final PropertyChangeSupport changes = new PropertyChangeSupport(this);

    Watched() {
      changes.addPropertyChangeListener(this);
    }

    @Override
    public void propertyChange(PropertyChangeEvent event) {
      changed.add(event.getPropertyName());
    }
  }

  @StreamSchema
  static class Gauge extends Watched {
    final Lock lock = new ReentrantLock();
    final ReadWriteLock shared = new ReentrantReadWriteLock();
    final StampedLock stamped = new StampedLock();
    final Logger log = Logger.getGlobal();
    Logger injected;
    VetoableChangeSupport vetoes;
    long level;

    void setLevel(long next) {
      changes.firePropertyChange("level", level, next);
      level = next;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Gauge gauge && level == gauge.level && changed.equals(gauge.changed);
    }

    @Override
    public int hashCode() {
      return Long.hashCode(level);
    }
  }

  @StreamSchema
  record Panel(Gauge gauge) {}

  static final class LoggerByName implements TypeAdapter<Logger, String> {
    @Override
    public String toWire(Logger logger) {
      return logger.getName();
    }

    @Override
    public Logger fromWire(String name) {
      return Logger.getLogger(name);
    }
  }

  @Adapters(LoggerByName.class)
  @StreamSchema
  static class Named {
    Logger logger;
  }

  void theReceiversConstructorMakesThemAgain() {
    Gauge sent = new Gauge();
    sent.setLevel(1);

    Gauge received = assertCrosses(LocalFieldChecks_PanelTuple.SCHEMA, new Panel(sent)).gauge();
    received.setLevel(2);

    assertThat(LocalFieldChecks_GaugeTuple.FIELDS).containsExactly("changed", "level");
    assertThat(received.changed).containsExactly("level", "level");
    assertThat(sent.changed).containsExactly("level");
    assertThat(received.lock).isNotNull().isNotSameAs(sent.lock);
  }

  void theSenderRefusesAListenerThatWouldBeLost() {
    Gauge heard = new Gauge();
    heard.changes.addPropertyChangeListener(new Watched());
    Gauge vetoed = new Gauge();
    vetoed.vetoes = new VetoableChangeSupport(vetoed);
    assertCrosses(LocalFieldChecks_GaugeTuple.SCHEMA, vetoed);
    vetoed.vetoes.addVetoableChangeListener(event -> {});

    assertThatThrownBy(() -> assertCrosses(LocalFieldChecks_PanelTuple.SCHEMA, new Panel(heard)))
        .hasMessageContainingAll(
            "gauge.changes: a PropertyChangeSupport does not travel", "Watched");
    assertThatThrownBy(() -> assertCrosses(LocalFieldChecks_GaugeTuple.SCHEMA, vetoed))
        .hasMessageContaining("vetoes: a VetoableChangeSupport does not travel");
  }

  void theSenderRefusesWhatWouldArriveAsNull() {
    Gauge gauge = new Gauge();
    gauge.injected = Logger.getLogger("a");

    assertThatThrownBy(() -> LocalFieldChecks_GaugeTuple.SCHEMA.copy(gauge))
        .hasMessageContainingAll("injected: a Logger does not travel", "a new Gauge holds []");
  }

  void anAdapterMakesOneTravel() {
    Named named = new Named();
    named.logger = Logger.getLogger("a");

    assertThat(LocalFieldChecks_NamedTuple.SCHEMA.copy(named).logger).isSameAs(named.logger);
  }
}
