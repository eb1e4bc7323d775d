package dev.tuplesmith.internal.type;

import static java.util.stream.Collectors.joining;

import dev.tuplesmith.wire.WireFormatException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;

/** One version of a schema, as its descriptor records it. It needs none of the schema's classes. */
public final class Descriptor {
  private final String text;
  private final String name;
  private final int fingerprint;
  private final List<RecordedType> definitions;

  private Descriptor(List<String> lines) {
    DescriptorParser parser = new DescriptorParser(lines);
    name = parser.parseName();
    definitions = parser.parseDefinitions();
    text = lines.stream().filter(line -> !line.isEmpty()).collect(joining("\n", "", "\n"));
    fingerprint = ByteBuffer.wrap(SchemaFiles.sha256(text)).getInt();
  }

  /** Reads a descriptor, or throws {@link WireFormatException} if it is corrupt. */
  public static Descriptor parse(String text) {
    if (text.length() > SchemaFiles.MAX_BYTES) {
      throw SchemaFiles.tooLarge();
    }
    return new Descriptor(SchemaFiles.lines(text));
  }

  /** Reads a descriptor whose file is named for its fingerprint. */
  public static Descriptor parseFile(String text, String fileName) {
    Descriptor schema = parse(text);
    if (!schema.fileName().equals(fileName)) {
      throw new WireFormatException(
          "Corrupt descriptor: its content has the fingerprint %s, not %s. Restore the file as it was generated."
              .formatted(schema.fileName(), fileName));
    }
    return schema;
  }

  public String name() {
    return name;
  }

  public int fingerprint() {
    return fingerprint;
  }

  public String fileName() {
    return HexFormat.of().toHexDigits(fingerprint);
  }

  public Type root() {
    return definitions.get(0);
  }

  /** By their numbers. */
  public List<Type> definitions() {
    return List.copyOf(definitions);
  }

  /** Reads a file that says more of this version's fields than its descriptor does. */
  public List<FieldNote> parseNotes(String notes) {
    return new DescriptorParser(SchemaFiles.lines(notes)).parseNotes(definitions);
  }

  /** The root as this version reads others, given the notes of its {@link SchemaFiles#READING}. */
  public Type reader(List<FieldNote> notes) {
    List<RecordedType> noted = parse(text).definitions;
    notes.forEach(note -> noted.get(note.definition()).notes.add(note));
    for (RecordedType owner : noted) {
      for (int field = 0; field < owner.parts.size(); field++) {
        Iterator<String> declared = owner.noted(field, "any").iterator();
        owner
            .parts
            .get(field)
            .anys()
            .forEach(any -> any.declared = declared.hasNext() ? declared.next() : any.declared);
      }
    }
    return noted.get(0);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Descriptor that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return fingerprint;
  }

  /** The descriptor in its canonical form. */
  @Override
  public String toString() {
    return text;
  }
}
