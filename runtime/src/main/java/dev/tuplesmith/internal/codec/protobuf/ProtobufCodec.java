package dev.tuplesmith.internal.codec.protobuf;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A message in protobuf's own bytes, from its full runtime or its lite one. */
public final class ProtobufCodec extends MessageCodec<MessageLite> {
  /** Each level takes a tag and a length, or two tags. */
  private static final int MOST_BYTES_THAT_CANNOT_BE_TOO_DEEP = 2 * Limits.MAX_MESSAGE_DEPTH;

  private final Parser<? extends MessageLite> parser;
  private final MessageLite empty;
  private final boolean isLite;
  private final boolean mayBeExtended;
  private final boolean mayBeDeep;

  private ProtobufCodec(MessageLite empty) {
    super("protobuf", empty.getClass());
    this.empty = empty;
    parser = empty.getParserForType();
    isLite = !hasDescriptor(empty.getClass());
    mayBeExtended = isLite || ProtobufTypes.reachesExtendable(empty);
    mayBeDeep = isLite || ProtobufTypes.reachesRecursive(empty);
  }

  /** Returns the supertype, so that verifying its caller does not load protobuf. */
  public static Codec<?> of(Class<?> type) {
    try {
      return new ProtobufCodec((MessageLite) type.getMethod("getDefaultInstance").invoke(null));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type.getName() + " is not a message from protoc", e);
    }
  }

  /** By name, since the lite runtime lacks the types that would tell. */
  private static boolean hasDescriptor(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .anyMatch(method -> method.getName().equals("getDescriptorForType"));
  }

  @Override
  protected void writeContent(WireWriter out, MessageLite message) {
    byte[] bytes = bytesOf(message);
    if (mayBeExtended || (mayBeDeep && bytes.length > MOST_BYTES_THAT_CANNOT_BE_TOO_DEEP)) {
      rehearse(message, bytes);
    }
    out.writeRaw(bytes, bytes.length);
  }

  /** Refuses what a receiver would refuse, or read as another message. */
  private void rehearse(MessageLite message, byte[] bytes) {
    MessageLite received;
    try {
      received = parse(bytes);
    } catch (IOException e) {
      throw Misfits.failed("protobuf could not read this " + this + " back", e);
    }
    if (mayBeExtended && !received.equals(message)) {
      throw Misfits.of(
          "this %s would not arrive equal. If it has an extension, give it an adapter that parses with your ExtensionRegistry"
              .formatted(this));
    }
  }

  @Override
  protected MessageLite readContent(WireReader in, int length) {
    try {
      return parse(in.readRaw(length));
    } catch (IOException e) {
      throw in.fault("protobuf cannot read a " + this + ": " + e.getMessage());
    }
  }

  /** A message that lacks a required field was sent so, and arrives so. */
  private MessageLite parse(byte[] bytes) throws IOException {
    CodedInputStream input = CodedInputStream.newInstance(bytes);
    input.setRecursionLimit(Limits.MAX_MESSAGE_DEPTH);
    MessageLite message = parser.parsePartialFrom(input);
    input.checkLastTagWas(0);
    return message;
  }

  /** With maps in the order of their keys, so that equal messages have equal bytes. */
  private byte[] bytesOf(MessageLite message) {
    try {
      int size = message.getSerializedSize();
      if (size < 0 || size > Limits.MAX_FRAME_BYTES) {
        throw Misfits.tooLarge();
      }
      byte[] bytes = new byte[size];
      CodedOutputStream output = CodedOutputStream.newInstance(bytes);
      output.useDeterministicSerialization();
      message.writeTo(output);
      output.checkNoSpaceLeft();
      return bytes;
    } catch (IOException e) {
      throw Misfits.failed("protobuf cannot write this " + this, e);
    } catch (StackOverflowError e) {
      // Protobuf's writer has no limit on depth, and no hook for one.
      throw Misfits.tooDeep();
    }
  }

  @Override
  public int hash(MessageLite message) {
    return Arrays.hashCode(bytesOf(message));
  }

  /** A full message's hash takes in its descriptor's. */
  @Override
  public boolean hashesByIdentity() {
    return !isLite;
  }

  /** A lite message does not know the names of its fields. */
  @Override
  protected Object json(MessageLite message) {
    return isLite ? JsonScalars.write(bytesOf(message)) : ProtobufTypes.json(message);
  }

  @Override
  public Object fromJson(@Nullable Object json, JsonSource source) {
    if (!isLite) {
      return new ProtobufReader(source).read(empty, json);
    }
    try {
      return parse(JsonScalars.read(byte[].class, json));
    } catch (IOException e) {
      throw JsonMisfit.from(e);
    }
  }
}
