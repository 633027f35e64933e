package bigfish.host;

import bigfish.wire.Incoming;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** The student's rewritten classes. */
final class Program {
  private final String mainClass;
  private final boolean takesArguments;
  /** Whether the classes reset their own static state. If not, each run loads them afresh, which is slower. */
  private final boolean reusable;

  private final Classes plain;
  private final DataFiles data;
  private Classes watched;
  private Classes edited;
  private int edit = -1;

  Program(Incoming setup) {
    mainClass = setup.text();
    takesArguments = setup.flag();
    reusable = setup.flag();
    Draws.literals = setup.numbers();
    plain = new Classes(setup);
    data = new DataFiles(setup);
  }

  /** Keeps the watched classes, if the batch begins with them. */
  void takeWatched(Incoming batch) {
    if (batch.integer() > 0) watched = new Classes(batch);
  }

  /** The classes that the rest of a request asks for. Runs with one edit come together, and share theirs. */
  Classes choose(Run run, Incoming request) {
    if (run.watch == Watch.NONE) return plain;
    int wanted = request.integer();
    if (wanted < 0) return watched;
    Classes made = new Classes(watched, request);
    if (wanted != edit) edited = made;
    edit = wanted;
    return edited;
  }

  /** Does as the java command does: calls main, then waits for the threads that it started. */
  void run(Run run, Classes classes) {
    data.layOut();
    try {
      callMain(classes, run.args);
    } catch (Throwable thrown) {
      // With a full heap, even asking what was thrown can fail, since that may load a class.
      Leftovers.freeReserve();
      run.crash(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
    }
    Threads.awaitOthers(run);
    Exits.exit(run, 0);
  }

  private void callMain(Classes classes, String[] args) throws ReflectiveOperationException {
    Method main = classes.main;
    if (main == null) {
      Class<?> loaded = Class.forName(mainClass, false, classes.newLoader());
      main = takesArguments ? loaded.getDeclaredMethod("main", String[].class) : loaded.getDeclaredMethod("main");
      main.setAccessible(true);
      if (reusable) classes.main = main;
    }
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(instance, takesArguments ? new Object[] {args} : new Object[0]);
  }
}
