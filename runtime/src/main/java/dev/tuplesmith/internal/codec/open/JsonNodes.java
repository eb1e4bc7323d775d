package dev.tuplesmith.internal.codec.open;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.SnapshotMap;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The trees of Jackson, Gson and org.json. A node travels as the map, the list or the scalar that
 * it holds, and its children are open values in turn. Reflection keeps the libraries optional.
 */
final class JsonNodes {
  private static final String JACKSON = "com.fasterxml.jackson.databind.node.";
  private static final String GSON = "com.google.gson.";
  private static final String ORG_JSON = "org.json.";

  /** The node of each class of scalar. */
  private static final Map<Class<?>, String> JACKSON_LEAVES =
      Map.of(
          String.class, "TextNode",
          Boolean.class, "BooleanNode",
          Short.class, "ShortNode",
          Integer.class, "IntNode",
          Long.class, "LongNode",
          Float.class, "FloatNode",
          Double.class, "DoubleNode",
          BigInteger.class, "BigIntegerNode",
          BigDecimal.class, "DecimalNode",
          byte[].class, "BinaryNode");

  private record Member(String owner, String name, List<Class<?>> parameters) {}

  private static final Map<Member, Executable> MEMBERS = new ConcurrentHashMap<>();
  private static final Map<String, Class<?>> CLASSES = new ConcurrentHashMap<>();

  /** One family of nodes. It is compared, hashed and shown by its own methods, if it has them. */
  static final class Family extends AdaptedCodec<Object> {
    private final Pattern members;
    private final boolean hasEquals;

    private Family(
        String root,
        String members,
        Function<Object, @Nullable Object> toWire,
        Function<@Nullable Object, Object> fromWire,
        Codec<@Nullable Object> anything) {
      super(rootNamed(root), toWire, fromWire, anything);
      this.members = Pattern.compile(members);
      hasEquals = !root.startsWith(ORG_JSON);
    }

    /** A user's subclass is no member, since it may hold more. */
    boolean has(Class<?> type) {
      return javaType().isAssignableFrom(type) && members.matcher(type.getName()).matches();
    }

    @Override
    public boolean equal(Object left, Object right) {
      return hasEquals ? left.equals(right) : super.equal(left, right);
    }

    @Override
    public int hash(Object node) {
      return hasEquals ? node.hashCode() : super.hash(node);
    }
  }

  private JsonNodes() {}

  /** In the order of their tags. */
  static List<Family> families(Codec<@Nullable Object> anything) {
    String number = GSON + "internal.LazilyParsedNumber";
    String nothing = ORG_JSON + "JSONObject$Null";
    return List.of(
        new Family(
            "com.fasterxml.jackson.databind.JsonNode",
            JACKSON + "\\w+Node",
            JsonNodes::ofJackson,
            JsonNodes::toJackson,
            anything),
        new Family(
            GSON + "JsonElement",
            GSON + "Json\\w+",
            JsonNodes::ofGson,
            JsonNodes::toGson,
            anything),
        new Family(
            number, number, Object::toString, text -> make(number, String.class, text), anything),
        new Family(
            ORG_JSON + "JSONObject",
            ORG_JSON + "JSONObject",
            JsonNodes::ofOrgObject,
            JsonNodes::toOrgObject,
            anything),
        new Family(
            ORG_JSON + "JSONArray",
            ORG_JSON + "JSONArray",
            JsonNodes::elements,
            JsonNodes::toOrgArray,
            anything),
        new Family(
            nothing,
            Pattern.quote(nothing),
            node -> null,
            none -> constant(ORG_JSON + "JSONObject", "NULL"),
            anything));
  }

  /** Without its library a family has no members, but a reader can still show or skip them. */
  private static Class<?> rootNamed(String name) {
    try {
      return Class.forName(name, false, JsonNodes.class.getClassLoader());
    } catch (ClassNotFoundException notUsed) {
      return Void.class;
    }
  }

  private static @Nullable Object ofJackson(Object node) {
    return switch (node.getClass().getSimpleName()) {
      case "ObjectNode" -> entries((Iterator<?>) get(node, "fields"));
      case "ArrayNode" -> elements(node);
      case "TextNode" -> get(node, "textValue");
      case "BooleanNode" -> get(node, "booleanValue");
      case "BinaryNode" -> get(node, "binaryValue");
      case "NullNode" -> null;
      case "MissingNode" -> new Object[0];
      case "POJONode" -> new Object[] {call(node.getClass().getName(), "getPojo", List.of(), node)};
      default -> get(node, "numberValue");
    };
  }

  private static Object toJackson(@Nullable Object content) {
    if (content == null) {
      return constant(JACKSON + "NullNode", "instance");
    } else if (content instanceof Map<?, ?> || content instanceof Collection<?>) {
      boolean isObject = content instanceof Map;
      String type = JACKSON + (isObject ? "ObjectNode" : "ArrayNode");
      String factory = JACKSON + "JsonNodeFactory";
      Object node = make(type, named(factory), constant(factory, "instance"));
      call(
          type,
          isObject ? "setAll" : "addAll",
          List.of(isObject ? Map.class : Collection.class),
          node,
          content);
      return node;
    } else if (content instanceof Object[] pojo) {
      return pojo.length == 0
          ? Objects.requireNonNull(call(JACKSON + "MissingNode", "getInstance", List.of(), null))
          : make(JACKSON + "POJONode", Object.class, pojo[0]);
    }
    Class<?> scalar = MethodType.methodType(content.getClass()).unwrap().returnType();
    String leaf =
        Objects.requireNonNull(JACKSON_LEAVES.get(content.getClass()), "no node holds it");
    return Objects.requireNonNull(call(JACKSON + leaf, "valueOf", List.of(scalar), null, content));
  }

  private static @Nullable Object ofGson(Object element) {
    return switch (element.getClass().getSimpleName()) {
      case "JsonObject" -> entries(((Set<?>) get(element, "entrySet")).iterator());
      case "JsonArray" -> elements(element);
      case "JsonNull" -> null;
      default ->
          get(
              element,
              (Boolean) get(element, "isNumber")
                  ? "getAsNumber"
                  : (Boolean) get(element, "isBoolean") ? "getAsBoolean" : "getAsString");
    };
  }

  private static Object toGson(@Nullable Object content) {
    Class<?> child = named(GSON + "JsonElement");
    if (content == null) {
      return constant(GSON + "JsonNull", "INSTANCE");
    } else if (content instanceof Map<?, ?> members) {
      return filled(GSON + "JsonObject", "add", child, members);
    } else if (content instanceof Collection<?> elements) {
      return filled(GSON + "JsonArray", "add", child, elements);
    }
    return make(
        GSON + "JsonPrimitive",
        content instanceof Number ? Number.class : content.getClass(),
        content);
  }

  private static Object ofOrgObject(Object object) {
    Map<Object, @Nullable Object> members = new LinkedHashMap<>();
    for (Object name : (Set<?>) get(object, "keySet")) {
      members.put(name, call(ORG_JSON + "JSONObject", "opt", List.of(String.class), object, name));
    }
    return new SnapshotMap<>(members, null, null);
  }

  private static Object toOrgObject(@Nullable Object members) {
    return filled(
        ORG_JSON + "JSONObject", "put", Object.class, (Map<?, ?>) Objects.requireNonNull(members));
  }

  private static Object toOrgArray(@Nullable Object elements) {
    return filled(
        ORG_JSON + "JSONArray",
        "put",
        Object.class,
        (Collection<?>) Objects.requireNonNull(elements));
  }

  /** A snapshot, since a user may have registered a serializer for {@code LinkedHashMap}. */
  private static Object entries(Iterator<?> entries) {
    Map<Object, @Nullable Object> members = new LinkedHashMap<>();
    entries.forEachRemaining(
        each ->
            members.put(((Map.Entry<?, ?>) each).getKey(), ((Map.Entry<?, ?>) each).getValue()));
    return new SnapshotMap<>(members, null, null);
  }

  private static Object elements(Object array) {
    List<@Nullable Object> elements = new ArrayList<>();
    ((Iterable<?>) array).forEach(elements::add);
    return elements;
  }

  private static Object filled(String type, String adder, Class<?> child, Map<?, ?> members) {
    Object node = Objects.requireNonNull(call(type, "new", List.of(), null));
    members.forEach(
        (name, each) -> call(type, adder, List.of(String.class, child), node, name, each));
    return node;
  }

  private static Object filled(String type, String adder, Class<?> child, Collection<?> elements) {
    Object node = Objects.requireNonNull(call(type, "new", List.of(), null));
    elements.forEach(each -> call(type, adder, List.of(child), node, new Object[] {each}));
    return node;
  }

  private static Object get(Object node, String getter) {
    return Objects.requireNonNull(call(node.getClass().getName(), getter, List.of(), node));
  }

  private static Object make(String type, Class<?> parameter, @Nullable Object argument) {
    return Objects.requireNonNull(
        call(type, "new", List.of(parameter), null, new Object[] {argument}));
  }

  private static Object constant(String type, String name) {
    try {
      return named(type).getField(name).get(null);
    } catch (ReflectiveOperationException e) {
      throw Misfits.failed("this version of " + type + " has no " + name, e);
    }
  }

  /** Calls a method, or a constructor by the name {@code new}. */
  private static @Nullable Object call(
      String type,
      String name,
      List<Class<?>> parameters,
      @Nullable Object target,
      @Nullable Object... arguments) {
    Executable member =
        MEMBERS.computeIfAbsent(new Member(type, name, parameters), JsonNodes::find);
    try {
      return member instanceof Method method
          ? method.invoke(target, arguments)
          : ((Constructor<?>) member).newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw Misfits.failed(member + " failed", Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  private static Executable find(Member member) {
    Class<?> owner = named(member.owner());
    Class<?>[] parameters = member.parameters().toArray(Class<?>[]::new);
    try {
      return member.name().equals("new")
          ? owner.getConstructor(parameters)
          : owner.getMethod(member.name(), parameters);
    } catch (NoSuchMethodException e) {
      throw Misfits.failed("this version of " + member.owner() + " has no " + member.name(), e);
    }
  }

  private static Class<?> named(String name) {
    Class<?> type = CLASSES.computeIfAbsent(name, JsonNodes::rootNamed);
    if (type == Void.class) {
      throw Misfits.of(name + " is not on the class path");
    }
    return type;
  }
}
