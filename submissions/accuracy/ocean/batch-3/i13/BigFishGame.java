import java.util.ArrayList;
import java.util.Random;

public class BigFishGame {
  static ArrayList<Cell> ocean = new ArrayList<Cell>();
  static int size;

  public static void main(String[] args) {
    size = Integer.parseInt(args[3]);
    for (int i = 0; i < size * size; i++) {
      ocean.add(new Cell());
    }
    put(Cell.Type.L, Integer.parseInt(args[0]));
    put(Cell.Type.M, Integer.parseInt(args[1]));
    put(Cell.Type.S, Integer.parseInt(args[2]));

    System.out.println("Beginning");
    print();
    eat();
    eat();
    //move();
    System.out.println("End");
    print();
  }

  static void put(Cell.Type t, int n) {
    Random r = new Random();
    for (int i = 0; i < n; i++) {
      Cell c = ocean.get(r.nextInt(ocean.size()));
      if (c.type == Cell.Type.EMPTY) {
        c.type = t;
      } else {
        i--;
      }
    }
  }

  static void eat() {
    for (int i = 1; i < ocean.size() - 1; i++) {
      Cell me = ocean.get(i);
      Cell left = ocean.get(i - 1);
      Cell right = ocean.get(i + 1);
      if (me.type == Cell.Type.L) {
        if (right.type != Cell.Type.L) {
          right.type = Cell.Type.EMPTY;
        }
        if (left.type != Cell.Type.L) {
          left.type = Cell.Type.EMPTY;
        }
      }
      if (me.type == Cell.Type.M) {
        if (right.type == Cell.Type.S) {
          right.type = Cell.Type.EMPTY;
          me.count++;
        }
        if (left.type == Cell.Type.S) {
          left.type = Cell.Type.EMPTY;
          me.count++;
        }
      }
    }
  }

  // ran out of time on this part
  static void move() {
    for (int i = 0; i < ocean.size(); i++) {
      ocean.set(i + size, ocean.get(i));
    }
  }

  static void print() {
    int n = 0;
    for (Cell c : ocean) {
      System.out.print("| " + c.show() + " ");
      n++;
      if (n == size) {
        System.out.println("|");
        n = 0;
      }
    }
  }
}
