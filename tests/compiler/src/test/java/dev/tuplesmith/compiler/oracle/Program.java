package dev.tuplesmith.compiler.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The source of a random schema, {@code Root}, with the classes and hierarchies in its fields. */
final class Program {
  /** What a class says of how it travels. In its members, C stands for its name. */
  private enum Hook {
    NONE("", "", ""),
    SERIALIZABLE("", "Serializable", ""),
    CONSTANT(
        "",
        "Serializable",
        """
        static final C ONE = blank();
        private Object readResolve() { return cookie == null ? ONE : this; }
        """),
    DERIVED(
        "",
        "Serializable",
        """
        private void readObject(ObjectInputStream in) throws Exception {
          in.defaultReadObject();
          title = "from " + cookie;
        }
        """),
    WRITTEN(
        "",
        "Serializable",
        """
        private void writeObject(ObjectOutputStream out) throws IOException {
          out.defaultWriteObject();
          out.writeObject(title);
        }
        private void readObject(ObjectInputStream in) throws Exception {
          in.defaultReadObject();
          title = (String) in.readObject();
        }
        """),
    REPLACED(
        "",
        "Serializable",
        """
        private Object writeReplace() { return new Proxy(title); }
        record Proxy(String title) implements Serializable {
          private Object readResolve() { C made = blank(); made.title = title; return made; }
        }
        """),
    EXTERNAL(
        "",
        "Externalizable",
        """
        public void writeExternal(ObjectOutput out) throws IOException { out.writeObject(title); }
        public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
          title = (String) in.readObject();
        }
        """),
    KRYOS(
        "",
        "KryoSerializable",
        """
        public void write(Kryo kryo, Output out) { out.writeString(title); }
        public void read(Kryo kryo, Input in) { title = in.readString(); }
        """),
    NAMED("@DefaultSerializer(" + Withholding.class.getName() + ".class)", "", ""),
    LEFT_OUT("", "", "@FieldSerializer.Optional(\"never\") String note = \"blank\";");

    final String annotation;
    final String contract;
    final String members;

    Hook(String annotation, String contract, String members) {
      this.annotation = annotation;
      this.contract = contract;
      this.members = members;
    }
  }

  private final Random random;
  private final StringBuilder source = new StringBuilder();
  private final List<Sample> declared = new ArrayList<>();
  private int classes;

  private Program(long seed) {
    random = new Random(seed);
  }

  /** A class with this name, whose {@code fields(r)} makes the values of a tuple. */
  static String source(String name, long seed) {
    Program program = new Program(seed);
    for (int left = 1 + program.random.nextInt(3); left > 0; left--) {
      program.declared.add(program.declare());
    }
    program.declareRoot();
    return "public class %s {\n%s}\n".formatted(name, program.source);
  }

  private void declareRoot() {
    List<Sample> fields = new ArrayList<>(List.of(wrapped(declared.get(declared.size() - 1))));
    fields.addAll(samples(random.nextInt(3), false));
    List<String> declarations =
        IntStream.range(0, fields.size())
            .mapToObj(
                i -> (fields.get(i).isOpen() ? "@Open " : "") + fields.get(i).type() + " f" + i)
            .toList();
    String root =
        switch (random.nextInt(3)) {
          case 0 -> "record Root(%s) {}".formatted(String.join(", ", declarations));
          case 1 -> "interface Root { %s(); }".formatted(String.join("(); ", declarations));
          default -> "static class Root { %s; }".formatted(String.join("; ", declarations));
        };
    source.append("@StreamSchema public ").append(root).append('\n');
    source.append(
        "public static Object[] fields(Random r) { return new Object[] {%s}; }\n"
            .formatted(fields.stream().map(Sample::value).collect(Collectors.joining(", "))));
  }

  private List<Sample> samples(int count, boolean inClass) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                wrapped(
                    declared.isEmpty() || random.nextBoolean()
                        ? Library.leaf(random, inClass)
                        : declared.get(random.nextInt(declared.size()))))
        .toList();
  }

  private Sample wrapped(Sample sample) {
    return switch (random.nextInt(8)) {
      case 0, 1 -> Library.containerOf(random, sample);
      case 2 -> new Sample("Object", sample.value());
      default -> sample;
    };
  }

  private Sample declare() {
    String name = "C" + classes++;
    return switch (random.nextInt(8)) {
      case 0 -> record(name, "");
      case 1 -> list(name);
      case 2, 3 -> hierarchy(name);
      default ->
          new Sample(name, plain(name, random.nextBoolean() ? "public final" : "public", "", ""));
    };
  }

  /** An open class with subclasses, an interface or a sealed one. */
  private Sample hierarchy(String name) {
    int kind = random.nextInt(3);
    List<String> values = new ArrayList<>();
    if (kind == 0) {
      values.add(plain(name, "public", "", "", Hook.values()[random.nextInt(2)], true));
    } else {
      source.append("public %s interface %s {}\n".formatted(kind == 1 ? "sealed" : "", name));
    }
    for (int left = 2; left > 0; left--) {
      String child = "C" + classes++;
      String modifiers = kind != 1 && random.nextInt(3) == 0 ? "private final" : "public final";
      values.add(
          kind != 0 && random.nextInt(3) == 0
              ? record(child, name).value()
              : plain(child, modifiers, kind == 0 ? "extends " + name : "", kind == 0 ? "" : name));
    }
    String each = values.stream().map(value -> "() -> " + value).collect(Collectors.joining(", "));
    return new Sample(
        name,
        "List.<Supplier<%s>>of(%s).get(r.nextInt(%d)).get()".formatted(name, each, values.size()),
        kind == 2);
  }

  private String plain(String name, String modifiers, String parent, String contract) {
    Hook hook = Hook.values()[random.nextInt(random.nextBoolean() ? 2 : Hook.values().length)];
    return plain(name, modifiers, parent, contract, hook, random.nextInt(5) > 0);
  }

  private String plain(
      String name, String modifiers, String parent, String contract, Hook hook, boolean isBean) {
    StringBuilder fields = new StringBuilder();
    StringBuilder setters = new StringBuilder(hook == Hook.LEFT_OUT ? "made.note = \"set\"; " : "");
    List<Sample> samples = new ArrayList<>(samples(random.nextInt(3), true));
    for (int i = 0; i < samples.size(); i++) {
      fields.append("private %s %sf%d; ".formatted(samples.get(i).type(), name, i));
      setters.append(
          "if (r.nextInt(8) > 0) made.%sf%d = %s; ".formatted(name, i, samples.get(i).value()));
    }
    if (parent.isEmpty()) {
      fields.append("String cookie; transient String title");
      fields.append(random.nextBoolean() ? " = \"initial\";" : ";");
    }
    source.append(
        """
        %s %s static class %s %s %s {
          %s
          %s
          %s
          C(int unused) {}
          static C blank() { return new C(0); }
          static C make(Random r) {
            C made = blank();
            made.title = "title";
            made.cookie = r.nextBoolean() ? "cookie" : null;
            %s
            return made;
          }
        }
        """
            .formatted(
                hook.annotation,
                modifiers,
                name,
                parent,
                implementing(contract, hook.contract),
                fields,
                hook.members,
                isBean ? "public C() {}" : "",
                setters)
            .replaceAll("\\bC\\b", name));
    return name + ".make(r)";
  }

  private Sample record(String name, String contract) {
    List<Sample> samples = samples(random.nextInt(3), false);
    boolean resolves = random.nextInt(4) == 0;
    StringBuilder components = new StringBuilder("String cookie");
    StringBuilder values = new StringBuilder("\"cookie\"");
    StringBuilder resolved = new StringBuilder("\"resolved\"");
    for (int i = 0; i < samples.size(); i++) {
      components.append(
          ", %s%s f%d"
              .formatted(samples.get(i).isOpen() ? "@Open " : "", samples.get(i).type(), i));
      values.append(", ").append(samples.get(i).value());
      resolved.append(", f").append(i);
    }
    source.append(
        "public record %s(%s) %s { %s }\n"
            .formatted(
                name,
                components,
                implementing(contract, resolves || random.nextBoolean() ? "Serializable" : ""),
                resolves
                    ? "private Object readResolve() { return new %s(%s); }"
                        .formatted(name, resolved)
                    : ""));
    return new Sample(name, "new %s(%s)".formatted(name, values));
  }

  /** A list of the user's own, whose storage may be transient. */
  private Sample list(String name) {
    source.append(
        """
        public static class C extends AbstractList<String> {
          private %s final List<String> all = new ArrayList<>();
          public String get(int index) { return all.get(index); }
          public int size() { return all.size(); }
          public void add(int index, String element) { all.add(index, element); }
          static C make(Random r) { C made = new C(); made.add("e" + r.nextInt(9)); return made; }
        }
        """
            .formatted(random.nextBoolean() ? "transient" : "")
            .replaceAll("\\bC\\b", name));
    return new Sample(name, name + ".make(r)");
  }

  private static String implementing(String first, String second) {
    String both = (first + " " + second).strip().replace(" ", ", ");
    return both.isEmpty() ? "" : "implements " + both;
  }
}
