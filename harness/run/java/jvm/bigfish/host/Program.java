package bigfish.host;

import bigfish.wire.Incoming;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** The student's rewritten classes. */
final class Program {
  private final String mainClass;
  private final boolean takesArguments;
  /** Whether the classes reset their own static state. If not, each run loads them afresh, which is slower. */
  private final boolean reusable;

  private final Map<String, byte[]> classes = new HashMap<>();
  private Class<?> loaded;
  private Method main;

  Program(Incoming setup) {
    mainClass = setup.text();
    takesArguments = setup.flag();
    reusable = setup.flag();
    Draws.literals = setup.numbers();
    for (int count = setup.integer(); count > 0; count--) classes.put(setup.text(), setup.bytes());
  }

  /** Does as the java command does: calls main, then waits for the threads that it started. */
  void run(Run run) {
    try {
      callMain(run.args);
    } catch (Throwable thrown) {
      // With a full heap, even asking what was thrown can fail, since that may load a class.
      Leftovers.freeReserve();
      run.crash(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
    }
    Threads.awaitOthers(run);
    Exits.exit(run, 0);
  }

  private void callMain(String[] args) throws ReflectiveOperationException {
    if (main == null || !reusable) {
      loaded = Class.forName(mainClass, false, new Loader());
      main = takesArguments ? loaded.getDeclaredMethod("main", String[].class) : loaded.getDeclaredMethod("main");
      main.setAccessible(true);
    }
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = loaded.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(instance, takesArguments ? new Object[] {args} : new Object[0]);
  }

  private final class Loader extends ClassLoader {
    Loader() {
      super(Host.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null || name.startsWith("bigfish.host.")) return super.loadClass(name, resolve);
      Class<?> known = findLoadedClass(name);
      return known != null ? known : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
