package shop;

import static shop.Shop.log;

import java.util.*;
import org.apache.storm.topology.*;
import org.apache.storm.topology.base.*;
import org.apache.storm.tuple.*;

/** Values and tuples that take a way which no single emit or read shows. */
public class Detours {
  static void addTo(TopologyBuilder builder) {
    builder.setSpout("start", new Start());
    builder.setBolt("refers", new Refers()).shuffleGrouping("start", "go");
    builder.setBolt("delegates", new Delegates()).shuffleGrouping("start", "go");
    builder.setBolt("lends", new Lends()).shuffleGrouping("start", "go");
    builder.setBolt("afterRefers", new Prints()).shuffleGrouping("refers");
    builder.setBolt("afterDelegates", new Prints()).shuffleGrouping("delegates");
    builder.setBolt("afterLends", new Prints()).shuffleGrouping("lends");
    builder.setBolt("afterJson", new Prints()).shuffleGrouping("start", "json");
    builder.setBolt("guarded", new Guarded()).shuffleGrouping("start", "odd");
    builder.setBolt("nests", new Nests()).shuffleGrouping("start", "pair");
    builder.setBolt("unpacks", new Unpacks()).shuffleGrouping("nests");
    builder.setBolt("renames", new Renames()).shuffleGrouping("start", "pair");
    builder.setBolt("swaps", new Swaps()).shuffleGrouping("renames");
    builder.setBolt("afterSwaps", new AfterSwaps()).shuffleGrouping("swaps");
    builder.setBolt("passes", new Passes()).shuffleGrouping("start", "draft");
    builder.setBolt("edits", new Edits()).shuffleGrouping("passes");
    builder.setBolt("helped", new Helped()).shuffleGrouping("start", "pair");
    builder.setBolt("maps", new Maps()).shuffleGrouping("start", "row");
    builder.setBolt("flags", new Flags()).shuffleGrouping("start", "flags");
  }

  /** As a JSON library would fill it. */
  static class Parsed {
    final String name = "none".trim();

    static Parsed parse() {
      Parsed parsed = new Parsed();
      try {
        java.lang.reflect.Field name = Parsed.class.getDeclaredField("name");
        name.setAccessible(true);
        name.set(parsed, Shop.rare ? null : "parsed");
      } catch (ReflectiveOperationException e) {
        throw new AssertionError(e);
      }
      return parsed;
    }
  }

  public static class Start extends Shop.Source {
    @Override public void nextTuple() {
      out.emit("go", new Values(1));
      out.emit("json", new Values(Parsed.parse().name));
      out.emit("odd", new Values(new Object[] {Shop.rare ? 1 : "even"})); // left: made elsewhere
      out.emit("row", new Values("text")); // left: may change or cast the list
      Set<Thread.State> none = EnumSet.noneOf(Thread.State.class);
      if (Shop.rare) {
        out.emit("flags", new Values(none));
      }
      out.emit("pair", new Values("one", "two"));
      out.emit("draft", new Values("text")); // left: may change or cast the list
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declareStream("go", new Fields("go"));
      declarer.declareStream("json", new Fields("parsed"));
      declarer.declareStream("odd", new Fields("odd")); // left: may still carry untyped
      declarer.declareStream("row", new Fields("row")); // left: may change or cast the list
      declarer.declareStream("flags", new Fields("flags"));
      declarer.declareStream("pair", new Fields("one", "two"));
      declarer.declareStream("draft", new Fields("draft")); // left: may change or cast the list
    }
  }

  public static class Refers extends BaseBasicBolt {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      out.emit(new Values("usual"));
      if (Shop.rare) {
        List.of(new Values(1)).forEach(out::emit);
      }
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("referred")); // left: may still carry untyped
    }
  }

  public static class Delegates extends BaseBasicBolt {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      out.emit(new Values("usual"));
      if (Shop.rare) {
        new Delegate().execute(t, out);
      }
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("delegated")); // left: may still carry untyped
    }
  }

  static class Delegate extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      out.emit(new Values(2));
    }
  }

  public static class Lends extends BaseRichBolt {
    private transient org.apache.storm.task.OutputCollector out;

    @Override public void prepare(Map<String, Object> conf, org.apache.storm.task.TopologyContext context,
        org.apache.storm.task.OutputCollector out) {
      this.out = out;
    }

    org.apache.storm.task.OutputCollector collector() {
      return out;
    }

    @Override public void execute(Tuple t) {
      out.emit(new Values("usual"));
      if (Shop.rare) {
        Borrower.send(this);
      }
      out.ack(t);
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("lent")); // left: may still carry untyped
    }
  }

  static class Borrower {
    static void send(Lends bolt) {
      bolt.collector().emit(new Values(3));
    }
  }

  public static class Prints extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      if (t.contains("referred")) log(t.getValueByField("referred"));
      if (t.contains("delegated")) log(t.getValueByField("delegated"));
      if (t.contains("lent")) log(t.getValueByField("lent"));
      if (t.contains("parsed")) log(t.getValueByField("parsed"));
    }
  }

  public static class Guarded extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      try {
        handle(t);
      } catch (RuntimeException e) {
        log("bad " + t.getValue(0));
      }
    }

    private void handle(Tuple t) {
      log(t.getString(0));
    }
  }

  public static class Nests extends BaseBasicBolt {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      if (t.size() > 2) {
        out.emit(new Values(t));
      }
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("late_tuple"));
    }
  }

  public static class Unpacks extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      Tuple late = (Tuple) t.getValue(0); // left: gets tuples inside its tuples
      log(late.getValue(0)); // left: gets tuples inside its tuples
    }
  }

  public static class Renames extends BaseBasicBolt {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      out.emit(t.getValues()); // left: whose fields differ
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("x", "y")); // left: may still carry untyped
    }
  }

  public static class Swaps extends BaseBasicBolt {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      out.emit(t.getValues()); // left: whose fields differ
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("two", "one")); // left: may still carry untyped
    }
  }

  public static class AfterSwaps extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(t.getStringByField("one")); // left: under other names
    }
  }

  public static class Passes extends BaseBasicBolt {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      out.emit(t.getValues()); // left: may change or cast the list
    }

    @Override public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("draft")); // left: may change or cast the list
    }
  }

  public static class Edits extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      if (t.size() > 1) {
        t.getValues().set(0, "edited");
      }
    }
  }

  public static class Maps extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      Optional.of(t).filter(any -> t.size() > 1).map(Tuple::getValues).ifPresent(List::clear);
    }
  }

  /** Only an EnumSet can be copied when it is empty. */
  public static class Flags extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(EnumSet.copyOf((Set<Thread.State>) t.getValue(0)));
    }
  }

  public static class Helped extends Shop.Sink {
    @Override public void execute(Tuple t, BasicOutputCollector out) {
      log(Helper.firstOf(t));
    }
  }

  static class Helper {
    static Object firstOf(Tuple t) {
      return t.getValue(0); // left: StubbedBoltCheck mocks its tuples by position
    }
  }
}
