package dev.tuplesmith.batch;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedSpout;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * What the components of one run of a test have done. They are copies, so they find it by its id.
 */
final class Script implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Map<UUID, List<String>> LOGS = new ConcurrentHashMap<>();

  @StreamSchema
  record Item(int message, int attempt, String path, String key) {}

  static final Schema<Item> ITEM = Script_ItemTuple.SCHEMA;
  static final TypedStream<Item> SIDE = ITEM.stream("side");

  private final UUID id = UUID.randomUUID();

  List<String> log() {
    return LOGS.computeIfAbsent(id, key -> new ArrayList<>());
  }

  List<String> logged(String start) {
    return log().stream().filter(line -> line.startsWith(start)).toList();
  }

  /** Emits so many messages, one for each call, and replays each that fails up to a limit. */
  TypedSpout<Integer> spout(int messages, int attempts) {
    return new Numbers(this, messages, attempts);
  }

  private static final class Numbers extends TypedSpout<Integer> {
    private static final long serialVersionUID = 1;
    private final Script script;
    private final int messages;
    private final int maxAttempts;

    Numbers(Script script, int messages, int maxAttempts) {
      this.script = script;
      this.messages = messages;
      this.maxAttempts = maxAttempts;
    }

    @Override
    protected void define(SpoutDefinition<Integer> spout) {
      SpoutOutlet<Item, Integer> out = spout.outlet(ITEM.stream());
      Deque<Integer> waiting = new ArrayDeque<>(IntStream.range(0, messages).boxed().toList());
      int[] attempts = new int[messages];
      spout.onNext(
          () -> {
            Integer next = waiting.poll();
            if (next != null) {
              script.log().add("emit " + next + "/" + ++attempts[next]);
              out.emit(new Item(next, attempts[next], "", "key" + next % 7), next);
            }
          });
      spout.onAck(message -> script.log().add("ack " + message + "/" + attempts[message]));
      spout.onFail(
          message -> {
            script.log().add("fail " + message + "/" + attempts[message]);
            if (attempts[message] < maxAttempts) {
              waiting.add(message);
            }
          });
    }
  }
}
