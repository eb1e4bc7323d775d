package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.DescriptorFiles;
import dev.tuplesmith.internal.type.FieldNote;
import dev.tuplesmith.internal.type.Review;
import dev.tuplesmith.internal.type.SchemaFiles;
import dev.tuplesmith.internal.type.Type;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Compares a current schema with its recorded versions, in what its codec does not know. */
public final class History {
  private final Definition<?> schema;
  private final Descriptor current;
  private final List<FieldNote> notes;

  public History(Definition<?> schema) {
    this.schema = schema;
    current = DescriptorFiles.find(schema.classLoader(), schema.fingerprint());
    String file = SchemaFiles.CURRENT + SchemaFiles.READING + current.fileName();
    notes =
        SchemaFiles.readAll(schema.classLoader(), file, current::parseNotes).stream()
            .flatMap(List::stream)
            .toList();
  }

  /** What the values of a version would lose if they were opened. */
  List<String> losses(Descriptor version) {
    return review(version).map(Review::breaks).orElse(List.of());
  }

  public Descriptor current() {
    return current;
  }

  public boolean isStored() {
    return !notes.contains(FieldNote.UNSTORED);
  }

  /** Empty if the build has dropped the file with the schema's aliases and defaults. */
  public Optional<Review> review(Descriptor version) {
    Type reader = current.reader(notes);
    return notes.isEmpty()
        ? Optional.empty()
        : Optional.of(Migration.plan(version.root(), reader, schema.toString()).review());
  }

  /** The lines for {@link SchemaFiles#MESSAGES}: a type's label, and its definition's hash. */
  public List<String> messageLines() {
    return hashesByLabel().entrySet().stream()
        .map(message -> message.getKey() + " " + message.getValue())
        .toList();
  }

  private Map<String, String> hashesByLabel() {
    Map<String, String> hashes = new TreeMap<>();
    for (Codec<?> type : schema.codec().reachable()) {
      if (type instanceof MessageCodec<?> message) {
        message
            .definitionHash()
            .ifPresent(hash -> hashes.put(type.label(), HexFormat.of().toHexDigits(hash)));
      }
    }
    return hashes;
  }

  /** A descriptor names only an Avro record's class, so a change inside it makes no new version. */
  public List<String> changedMessages(ClassLoader loader, Descriptor version) {
    String file = SchemaFiles.HISTORY + SchemaFiles.MESSAGES + version.fileName();
    List<String> changes = new ArrayList<>();
    hashesByLabel()
        .forEach(
            (label, hash) ->
                SchemaFiles.readAll(loader, file, SchemaFiles::lines).stream()
                    .flatMap(List::stream)
                    .filter(line -> line.startsWith(label + " ") && !line.endsWith(" " + hash))
                    .map(
                        line ->
                            "%s holds %s, whose own schema has changed, so its stored values are refused. Undo that change. If no such value is left, delete the line '%s' from %s."
                                .formatted(schema, label, line, file))
                    .forEach(changes::add));
    return changes;
  }
}
