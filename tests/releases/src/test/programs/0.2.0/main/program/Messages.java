package program;

import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Avros;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.avro.util.Utf8;

/** A protobuf message and Avro's two kinds of class. */
@StreamSchema
public record Messages(Struct struct, Avros.Visit visit, Avros.Digest digest) {
  static Messages sample() {
    Avros.Digest digest = new Avros.Digest(new byte[] {1, 2});
    Avros.Visit visit = new Avros.Visit();
    visit.put("page", "/é");
    visit.put("counts", Map.of("a", 1L));
    visit.put("levels", List.of(Avros.Level.HIGH, Avros.Level.LOW));
    visit.put("digest", digest);
    visit.put("body", ByteBuffer.wrap(new byte[] {3, 4}));
    visit.put("at", Instant.ofEpochMilli(5));
    visit.put("price", new BigDecimal("2.56"));
    visit.put("home", URI.create("urn:home"));
    visit.put("any", 1.5f);
    visit.put("note", new Utf8("noted"));
    Value number = Value.newBuilder().setNumberValue(7).build();
    return new Messages(Struct.newBuilder().putFields("n", number).build(), visit, digest);
  }
}
