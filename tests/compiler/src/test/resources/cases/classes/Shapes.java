package classes;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.BitSet;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import library.Ticket;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

class Shapes {
  @StreamSchema
  record Desk(Ticket ticket) {}

  abstract static class Entity<K> {
    private K id;
    private int version;

    Entity(K id, int version) {
      this.id = id;
      this.version = version;
    }
  }

  @StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
  static class Account extends Entity<Long> {
    private static final class Secret {}

    private @NonNull String displayName = "";

    @StreamField("v")
    private String version = "draft";

    private Secret secret;
    private Account referrer;
    @Opaque private BitSet flags;

    Account() {
      super(null, 0);
    }
  }

  static final class Page<T> {
    T first;
    List<T> all;
    T[] spare;
    Page<T> next;
  }

  static final class Ranked<T extends Comparable<T>> {
    T best;
    Page<T> rest;
  }

  @StreamSchema
  @SuppressWarnings("rawtypes")
  record Paged(Page<String> exact, Page<? extends Date> bounded, Page<?> unknown, Ranked raw) {}

  @NullMarked
  @StreamSchema
  static final class Strict {
    String name = "";
    @Nullable String nickname;
    List<String> tags = List.of();
    Map<String, @Nullable Long> counts = Map.of();
    Optional<String> note = Optional.empty();
  }

  @StreamSchema
  static final class Lenient {
    int @NonNull [] numbers = {};
    String name;
    List<String> tags;
    Optional<String> note;
    Date date;
    Runnable task;
  }

  @StreamSchema
  static final class Question {
    Answer answer;
  }

  @StreamSchema
  static final class Answer {
    List<Question> followUps;
  }
}
