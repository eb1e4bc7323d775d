package dev.tuplesmith.processor.internal.libraries;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Just enough of protobuf's encoding to read Kotlin's metadata, without Kotlin's own library. */
final class ProtoMessage {
  private static final int VARINT = 0;
  private static final int DELIMITED = 2;

  private final Map<Integer, Long> numbers = new HashMap<>();
  private final Map<Integer, List<ByteBuffer>> parts = new HashMap<>();

  /** Reads all that is left in the buffer. */
  ProtoMessage(ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      int tag = (int) varint(bytes);
      switch (tag & 7) {
        case VARINT -> numbers.put(tag >>> 3, varint(bytes));
        case DELIMITED ->
            parts.computeIfAbsent(tag >>> 3, key -> new ArrayList<>()).add(delimited(bytes));
        default ->
            throw new IllegalArgumentException("Kotlin's metadata has the unknown tag " + tag);
      }
    }
  }

  /** Steps over a length and that many bytes, and returns those. */
  static ByteBuffer delimited(ByteBuffer bytes) {
    int length = (int) varint(bytes);
    ByteBuffer content = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    return content;
  }

  private static long varint(ByteBuffer bytes) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes.get();
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  Optional<Integer> number(int field) {
    return Optional.ofNullable(numbers.get(field)).map(Long::intValue);
  }

  List<ProtoMessage> messages(int field) {
    return parts.getOrDefault(field, List.of()).stream()
        .map(bytes -> new ProtoMessage(bytes.duplicate()))
        .toList();
  }
}
