package dev.tuplesmith.internal.codec.avro;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.util.Objects;
import java.util.OptionalLong;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericContainer;
import org.apache.avro.specific.SpecificData;
import org.jspecify.annotations.Nullable;

/**
 * The fingerprint of a generated record's or fixed's Avro schema, then its content. Avro's own
 * reader is not used: it allocates whatever a length claims, has no limit on depth, and turns a
 * {@code String} into a {@code Utf8}, which no map finds by the key that was put in.
 */
public final class AvroCodec extends MessageCodec<Object> {
  private final AvroNode root;
  private final long fingerprint;

  private AvroCodec(Class<?> type, Schema schema) {
    super("avro", type);
    root = new AvroNodes(type.getClassLoader()).of(schema, SpecificData.get());
    fingerprint = AvroForm.fingerprint(schema);
  }

  /** Returns the supertype, so that verifying its caller does not load Avro. */
  public static Codec<?> of(Class<?> type) {
    Object empty = AvroNodes.construct(AvroNodes.constructorOf(type));
    return new AvroCodec(type, ((GenericContainer) empty).getSchema());
  }

  @Override
  protected void writeContent(WireWriter out, Object value) {
    out.writeFixedLong(fingerprint);
    root.write(out, value);
  }

  @Override
  protected Object readContent(WireReader in, int length) {
    if (in.readFixedLong() != fingerprint) {
      throw in.fault(
          "this %s was written with another Avro schema than its class has here".formatted(this));
    }
    try {
      return Objects.requireNonNull(root.read(in));
    } catch (WireFormatException | InvalidValueException e) {
      throw e;
    } catch (RuntimeException e) {
      throw Misfits.failed("Avro cannot make a " + this, e);
    }
  }

  @Override
  public int hash(Object value) {
    return root.hash(value);
  }

  @Override
  public OptionalLong definitionHash() {
    return OptionalLong.of(fingerprint);
  }

  @Override
  public boolean hashesByIdentity() {
    return false;
  }

  @Override
  protected Object json(Object value) {
    return Objects.requireNonNull(root.json(value));
  }

  @Override
  public Object fromJson(@Nullable Object json, JsonSource source) {
    return Objects.requireNonNull(root.fromJson(json, source));
  }
}
