package kit;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** Reaches the members that all generated classes have, also where the class is not public. */
@SuppressWarnings("unchecked") // The caller knows each member's type.
public final class Reflect {
  private Reflect() {}

  public static Class<?> load(String name) {
    return attempt(() -> Class.forName(name));
  }

  public static <T> T constant(Class<?> owner, String name) {
    return get(attempt(() -> owner.getField(name)), null);
  }

  static <T> T get(Field field, Object owner) {
    field.setAccessible(true);
    return (T) attempt(() -> field.get(owner));
  }

  public static <T> T create(Class<?> type) {
    Constructor<?> constructor = attempt(() -> type.getDeclaredConstructor());
    constructor.setAccessible(true);
    return (T) attempt(() -> constructor.newInstance());
  }

  /** Calls a method of the target, or a static one if the target is a class. */
  public static <T> T call(Object target, String name, Object... arguments) {
    Class<?> owner = target instanceof Class<?> type ? type : target.getClass();
    Method method =
        Arrays.stream(owner.getDeclaredMethods())
            .filter(each -> each.getName().equals(name))
            .filter(each -> each.getParameterCount() == arguments.length)
            .findFirst()
            .orElseThrow(() -> new AssertionError(owner + " has no method " + name));
    return invoke(method, target, arguments);
  }

  static <T> T invoke(Method method, Object target, Object... arguments) {
    method.setAccessible(true);
    return (T) attempt(() -> method.invoke(target, arguments));
  }

  private static <T> T attempt(Callable<T> work) {
    try {
      return work.call();
    } catch (InvocationTargetException e) {
      throw new AssertionError(e.getCause());
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }
}
