package dev.tuplesmith.benchmarks.shapes;

import com.google.protobuf.UnsafeByteOperations;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Random;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** An id and 100 KB of bytes. */
final class Blobs implements Workload.WithProtobuf {
  @StreamSchema
  interface Blob {
    long id();

    byte[] content();
  }

  public static final class Row {
    private static final byte[] EMPTY = {};

    public long id;
    public byte[] content = EMPTY;
  }

  private final byte[] content = new byte[100_000];

  Blobs() {
    new Random(1).nextBytes(content);
  }

  @Override
  public Plain plain() {
    return new Plain(
        new Fields("id", "content"),
        List.of(),
        i -> new Values((long) i, content),
        values -> (Long) values.get(0) + ((byte[]) values.get(1)).length,
        tuple -> tuple.getLongByField("id") + tuple.getBinaryByField("content").length);
  }

  @Override
  public Typed<Blob> typed() {
    return new Typed<>(
        Blobs_BlobTuple.SCHEMA,
        Blobs_BlobTuple.Serializer::new,
        i -> Blobs_BlobTuple.builder().id(i).content(content).build(),
        blob -> blob.id() + blob.content().length);
  }

  @Override
  public Pojo<Row> pojo() {
    return new Pojo<>(
        Row.class,
        List.of(),
        i -> {
          Row row = new Row();
          row.id = i;
          row.content = content;
          return row;
        },
        row -> row.id + row.content.length);
  }

  /** No other contender copies the array to build a value, so this one does not either. */
  @Override
  public Protobuf<Protos.Blob> protobuf() {
    return new Protobuf<>(
        Protos.Blob.parser(),
        i ->
            Protos.Blob.newBuilder()
                .setId(i)
                .setContent(UnsafeByteOperations.unsafeWrap(content))
                .build(),
        message -> message.getId() + message.getContent().size());
  }
}
