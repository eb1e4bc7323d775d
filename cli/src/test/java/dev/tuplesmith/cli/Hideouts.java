package dev.tuplesmith.cli;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.NullUnmarked;

/** Classes that hold a secret, or any object. Each shows all that it holds wherever it can. */
@NullUnmarked
@SuppressWarnings("SensitiveInToString") // Their own text must go unused.
final class Hideouts {
  private Hideouts() {}

  @StreamSchema
  interface Login {
    String user();

    @Sensitive
    String password();
  }

  record OwnLogin(String user, String password) implements Login {}

  record Card(@Sensitive String number) {}

  static class Account {
    @Sensitive String key;

    Account() {}

    Account(String key) {
      this.key = key;
    }

    @Override
    public String toString() {
      return "Account " + key;
    }
  }

  static final class Premium extends Account {
    Premium() {}

    Premium(String key) {
      super(key);
    }
  }

  interface Keyed {
    @Sensitive
    String getKey();
  }

  static final class Door implements Keyed {
    private String key;

    Door() {}

    Door(String key) {
      this.key = key;
    }

    @Override
    public String getKey() {
      return key;
    }

    @Override
    public String toString() {
      return "Door " + key;
    }
  }

  /** Its field is not named as the getter is. */
  static final class Safe implements Keyed {
    private String combination;

    Safe() {}

    Safe(String combination) {
      this.combination = combination;
    }

    @Override
    public String getKey() {
      return combination;
    }

    @Override
    public String toString() {
      return "Safe " + combination;
    }
  }

  static final class Keys extends AbstractList<String> {
    @Sensitive private final String only;

    Keys(String only) {
      this.only = only;
    }

    @Override
    public String get(int index) {
      return only;
    }

    @Override
    public int size() {
      return 1;
    }
  }

  /** Its adapter and its serializer refuse it on the way out or on the way in, by its last sign. */
  static final class Token {
    @Sensitive final String text;

    Token(String text) {
      this.text = text;
    }

    @Override
    public String toString() {
      return "Token " + text;
    }
  }

  private static String unless(String refused, String text) {
    if (text.endsWith(refused)) {
      throw new IllegalStateException("Refused " + text, new AssertionError(text));
    }
    return text;
  }

  static final class TokenAdapter implements TypeAdapter<Token, String> {
    @Override
    public String toWire(Token token) {
      return unless(">", token.text);
    }

    @Override
    public Token fromWire(String text) {
      return new Token(unless("<", text));
    }
  }

  public static final class TokenSerializer extends Serializer<Token> {
    @Override
    public void write(Kryo kryo, Output output, Token token) {
      output.writeString(unless(">", token.text));
    }

    @Override
    public Token read(Kryo kryo, Input input, Class<? extends Token> type) {
      return new Token(unless("<", input.readString()));
    }
  }

  static class Box {
    Object content;

    Box() {}

    Box(Object content) {
      this.content = content;
    }

    @Override
    public String toString() {
      return "Box " + content;
    }
  }

  static final class Cache {
    transient Object last;

    Cache() {}

    Cache(Object last) {
      this.last = last;
    }

    @Override
    public String toString() {
      return "Cache " + last;
    }
  }

  @StreamSchema
  record Open(String label, Object content) {}

  @StreamSchema
  record Closed(String label, @Opaque Object content) {}

  @StreamSchema
  record Boxed(String label, Box box) {}

  @StreamSchema
  record Cached(String label, Cache cache) {}

  @StreamSchema
  record Listed(String label, List<Object> items, Optional<Object> extra) {}

  @StreamSchema
  record Accounts(String label, Account account) {}

  @StreamSchema
  record Doors(String label, Door door, Safe safe) {}

  @StreamSchema
  @Adapters(TokenAdapter.class)
  record Adapted(String label, List<Token> tokens) {}
}
