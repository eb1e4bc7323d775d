package shop;

import static shop.Shop.log;

import java.util.*;
import java.util.regex.Pattern;
import org.apache.storm.topology.*;
import org.apache.storm.topology.base.*;
import org.apache.storm.tuple.*;

/** Code that a careless port would change the meaning of. */
public class Traps {
  /** The port's own class must not take this name. */
  static class Streams {}

  public static class Card {
    @Override public String toString() { return "card"; }
  }

  public static class GoldCard extends Card {}

  static class Hidden extends Card {}

  public record Customer(String name) {}

  public static class Mixed extends Shop.Source {
    private final Map<Object, Values> pending = new HashMap<>();

    @Override public void nextTuple() {
      out.emit("numbers", new Values(1, 1, 1000));
      if (Shop.rare) {
        out.emit("numbers", new Values(0, 5L, 1000));
      }
      List<String> names = new ArrayList<>(Arrays.asList("b", Shop.rare ? null : "a"));
      List<String> sorted = new ArrayList<>(List.of("b", "a"));
      List<String> key = new LinkedList<>(List.of("k"));
      out.emit("lists", Arrays.asList(names, sorted, key));
      Card card = Shop.rare ? new GoldCard() : new Card();
      out.emit("classes", new Values(card, new Hidden(), new Customer(Shop.rare ? null : "Ann"), Pattern.compile("a+")));
      out.emit("left", new Values("l", "x"));
      out.emit("right", new Values(7, "r"));
      Values kept = new Values("g");
      pending.put(1, kept);
      out.emit("growing", kept, 1); // left: also used in other ways
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declareStream("numbers", new Fields("index", "amount", "large"));
      declarer.declareStream("lists", new Fields("names", "sorted", "key"));
      declarer.declareStream("classes", new Fields("card", "hidden", "customer", "pattern"));
      declarer.declareStream("left", new Fields("name", "extra"));
      declarer.declareStream("right", new Fields("size", "name"));
      declarer.declareStream("growing", new Fields("item")); // left: may change or cast the list
    }
  }

  public static class Totals extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getString(0) + " " + (t.getLongByField("net") + (long) t.getValues().get(2)));
    }
  }

  public static class Overloads extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      List<Integer> list = new ArrayList<>(List.of(5, 6, 0, 1));
      list.remove(t.getInteger(0));
      log(list);
      log(t.getValueByField("amount"));
      var large = t.getIntegerByField("large");
      log(large.toString() + t.getInteger(2).longValue() + ((Number) t.getValue(1)).intValue());
    }
  }

  public static class Sorts extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(new ArrayList<>((List<String>) t.getValue(0)));
      List<String> sorted = (List<String>) t.getValue(1);
      Collections.sort(sorted);
      log(sorted);
      log(t.getValue(2));
    }
  }

  public static class Classes extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getValue(0));
      log((Hidden) t.getValue(1));
      log(((Customer) t.getValue(2)).name());
      log(t.getValue(3));
    }
  }

  public static class Both extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getStringByField("name"));
      log(t.getValue(0)); // left: different fields in this position
      log(t.contains("size") ? t.getIntegerByField("size") : -1);
      for (String field : t.getFields()) {
        log(t.getValueByField(field)); // left: chosen at run time
      }
    }
  }

  public static class Switches extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      switch (t.getSourceStreamId()) {
        case "left":
          log(t.getString(0));
          log(t.getString(1));
          break;
        default:
          log(t.getInteger(0));
          log(t.getString(1));
      }
    }
  }

  public static class Relay extends BaseBasicBolt {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      out.emit(t.getValues());
      out.emit("swapped", t.getValues()); // left: whose fields differ
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("name", "extra"));
      declarer.declareStream("swapped", new Fields("extra", "name")); // left: may still carry untyped
    }
  }

  public static class Names extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getStringByField("name"));
    }
  }

  public static class Swapped extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getStringByField("name")); // left: under other names
    }
  }

  public static class Appends extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      if (t.size() > 1) {
        t.getValues().set(0, 1);
      }
      log(t.getValue(0)); // left: may change or cast the list
    }
  }

  public static class Ticks extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getValue(0)); // left: tick tuple
      if (!org.apache.storm.utils.TupleUtils.isTick(t)) log(t.getValue(0));
    }
  }

  public static class Shared extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getString(0)); // left: also runs as 'elsewhere'
    }
  }

  public static class Catches extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      try {
        log(t.getInteger(1)); // left: the code catches what it throws
      } catch (ClassCastException e) {
        log("no int");
      }
    }
  }

  public abstract static class Declares extends BaseBasicBolt {
    abstract Fields fields();

    @Override public final void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(fields()); // left: chosen at run time
    }
  }

  public static class Inherits extends Declares {
    @Override Fields fields() {
      return new Fields("length");
    }

    @Override public void execute(Tuple t, BasicOutputCollector out) {
      Lengths.send(out, t);
    }
  }

  public static class Lengths {
    static void send(BasicOutputCollector out, Tuple named) {
      out.emit(new Values(/* of the name */ named.getStringByField("name").length()));
    }
  }

  public static class Heir extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getInteger(0));
    }
  }

  public static class Batch extends BaseBatchBolt<Object> {
    private final Object heldButNotRun;

    Batch(OrderSpout spout) {
      heldButNotRun = spout;
    }

    @Override public void prepare(Map<String, Object> conf, org.apache.storm.task.TopologyContext context,
        org.apache.storm.coordination.BatchOutputCollector out, Object id) {}

    @Override public void execute(Tuple t) {
      log(t.getString(1));
    }

    @Override public void finishBatch() {}

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }

  public static class Kinds extends Shop.Source {
    @Override public void nextTuple() {
      Object[] row = Shop.rare ? new Object[] {"number", 1, 2} : new Object[] {"text", "a", "b"};
      out.emit(new Values(row)); // left: made elsewhere
      Map raw = new HashMap<>(Map.of("a", 1));
      Map<String, String> seen = raw;
      Object json = Shop.rare ? List.of(1) : List.of("a");
      out.emit("parsed", new Values(seen, (List<String>) json));
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("kind", "first", "second")); // left: may still carry untyped
      declarer.declareStream("parsed", new Fields("map", "list"));
    }
  }

  public static class ByKind extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      String kind = t.getString(0);
      if (kind.equals("text")) {
        text(t);
      }
      if (!kind.isEmpty()) {
        if (kind.equals("number")) {
          return;
        }
      }
      log(t.getString(2));
    }

    private void text(Tuple t) {
      log(t.getString(1));
    }
  }

  public static class Parsed extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(((Map<String, String>) t.getValue(0)).size() + ((List<String>) t.getValue(1)).size());
    }
  }

  public static class Words extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getString(0).isEmpty());
    }
  }
}
