package bigfish.host;

import bigfish.wire.Incoming;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One form of the student's classes: as rewritten, as watched, or as watched with one edit. */
final class Classes {
  /** The JDK's and the host's. Each new loader asks for them again. */
  private static final Map<String, Class<?>> SHARED = new ConcurrentHashMap<>();

  /** Once loaded, if it can be called again. */
  Method main;

  private final Map<String, byte[]> files = new HashMap<>();

  Classes(Incoming message) {
    for (int count = message.integer(); count > 0; count--) files.put(message.text(), message.bytes());
  }

  /** An edit to a class file keeps its length. */
  Classes(Classes original, Incoming edit) {
    files.putAll(original.files);
    String name = edit.text();
    byte[] edited = files.get(name).clone();
    int at = edit.integer();
    int length = edit.integer();
    System.arraycopy(edit.bytes(), 0, edited, at, length);
    files.put(name, edited);
  }

  private static Class<?> shared(String name) throws ClassNotFoundException {
    Class<?> found = SHARED.get(name);
    if (found == null) SHARED.put(name, found = Host.class.getClassLoader().loadClass(name));
    return found;
  }

  ClassLoader newLoader() {
    return new ClassLoader(Host.class.getClassLoader()) {
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = files.get(name);
        if (bytes == null || name.startsWith("bigfish.host.")) return shared(name);
        Class<?> known = findLoadedClass(name);
        return known != null ? known : defineClass(name, bytes, 0, bytes.length);
      }

      @Override
      protected URL findResource(String name) {
        return DataFiles.asResource(name);
      }
    };
  }
}
