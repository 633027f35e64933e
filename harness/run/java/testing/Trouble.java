import java.io.*;
import java.util.*;
import java.util.concurrent.*;

/** Does the one thing that its first argument names. It refers to no file, process or network. */
public class Trouble {
  static int runs;
  static List<Object> hoard = new ArrayList<>();

  public static void main(String[] args) throws Exception {
    System.out.println("run " + ++runs);
    switch (args[0]) {
      case "exit": try { System.exit(3); } catch (Throwable caught) { System.out.print("caught"); } finally { System.out.print("never"); }
      case "halt": java.util.function.IntConsumer halt = Runtime.getRuntime()::halt; halt.accept(4); break;
      case "hook": Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("bye"))); break;
      case "close": try (PrintWriter out = new PrintWriter(System.out)) { out.print("é€"); } System.out.print("lost"); break;
      case "unflushed": new PrintWriter(System.out).print("lost"); break;
      case "format": System.out.printf("%5.2f|%,d|%s%n", 1.5, 1234567, "🐟"); System.out.write(255); System.out.flush(); System.err.print("aside"); break;
      case "kinds": System.out.print(1L); System.out.print('c'); System.out.print(0.1f); System.out.print(new char[] {'é'}); System.out.print((String) null); System.out.println((Object) null); System.out.println(true); System.out.println(2.5); System.out.append('x').append("yz", 1, 2).println(); break;
      case "halves": for (char half : "🐟".toCharArray()) System.out.print(half); System.out.println("\udc1f!"); System.out.print('\ud83d'); break;
      case "sleep": long start = System.nanoTime(); Thread.sleep(3_600_000); TimeUnit.HOURS.sleep(1); System.out.print((System.nanoTime() - start) / 3_600_000_000_000L); break;
      case "spin": long until = System.currentTimeMillis() + 300; while (System.currentTimeMillis() < until) {} break;
      case "enter": for (int i = 0; i < 3; i++) System.out.print("[" + new Scanner(System.in).nextLine() + "]"); break;
      case "slurp": System.out.print(new BufferedReader(new InputStreamReader(System.in)).lines().count()); break;
      case "number": new Scanner(System.in).nextInt(); break;
      case "throw": int[] none = {}; none[2]++; break; // throw
      case "null": String text = null; text.length(); break;
      case "initialiser": new Broken(); break;
      case "hang": while (true) {} // hang
      case "stubborn": while (true) try { while (true) {} } catch (Throwable caught) { System.out.print("caught"); }
      case "finally": while (true) try { while (true) {} } finally { continue; }
      case "recurse": recurse(); break;
      case "flood": while (true) System.out.println("fish ".repeat(99));
      case "shout": while (true) System.err.println("fish ".repeat(99));
      case "hoard": while (true) hoard.add(new long[10_000]);
      case "crumbs": while (true) hoard = new ArrayList<>(List.of(hoard));
      case "library": java.math.BigInteger.TEN.pow(99_999_999).toString(); break; // library
      case "wait": new CountDownLatch(1).await(); break;
      case "worker": new Worker().start(); break;
      case "daemon": Thread daemon = new Thread(() -> { while (true) {} }); daemon.setDaemon(true); daemon.start(); break;
      case "spinner": new Thread(() -> { while (true) {} }).start(); break;
      case "pool": Executors.newFixedThreadPool(1).submit(() -> {}); break;
      default:
    }
  }

  static void recurse() { recurse(); } // recurse

  static class Broken {
    static int size = Integer.parseInt("many"); // initialiser
  }

  static class Worker extends Thread {
    @Override
    public void run() {
      try { sleep(200); } catch (InterruptedException woken) {}
      System.out.print("late");
    }
  }
}
