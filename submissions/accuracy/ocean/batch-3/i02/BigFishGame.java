import java.util.*;

public class BigFishGame {
  private static final Map<Spot, Fish> water = new HashMap<>();
  private static final List<Spot> allSpots = new ArrayList<>();
  private static int width;

  public static void main(String[] args) {
    if (args.length != 4) {
      System.err.println("usage: java BigFishGame large medium small width");
      return;
    }
    width = Integer.parseInt(args[3]);
    for (int i = 0; i < width; i++) {
      for (int j = 0; j < width; j++) {
        allSpots.add(new Spot(i, j));
      }
    }

    List<Fish.Size> wanted = new ArrayList<>();
    wanted.addAll(Collections.nCopies(Integer.parseInt(args[0]), Fish.Size.L));
    wanted.addAll(Collections.nCopies(Integer.parseInt(args[1]), Fish.Size.M));
    wanted.addAll(Collections.nCopies(Integer.parseInt(args[2]), Fish.Size.S));
    if (wanted.size() > allSpots.size()) {
      System.err.println("They won't all fit!");
      return;
    }

    LinkedList<Spot> deck = new LinkedList<>(allSpots);
    Collections.shuffle(deck);
    for (Fish.Size s : wanted) {
      water.put(deck.pop(), new Fish(s));
    }

    System.out.println("BEGINNING:");
    draw();

    Map<Spot, Fish> before;
    do {
      before = new HashMap<>(water);
      Set<Fish> done = new HashSet<>();
      for (Spot here : allSpots) {
        Fish fish = water.get(here);
        if (fish != null && done.add(fish)) {
          Spot there = destination(fish, here);
          water.remove(here);
          Fish lunch = water.put(there, fish);
          if (lunch != null) {
            fish.feed();
          }
        }
      }
    } while (!before.equals(water));

    System.out.println();
    System.out.println("END:");
    draw();
  }

  /** Where the fish wants to be after its turn. */
  private static Spot destination(Fish fish, Spot here) {
    Spot right = here.plus(0, 1);
    Spot below = here.plus(1, 0);
    for (Spot s : List.of(here.plus(0, -1), here.plus(-1, 0), right, below)) {
      if (water.containsKey(s) && fish.isBiggerThan(water.get(s))) {
        return s;
      }
    }
    for (Spot s : List.of(below, right)) {
      if (s.row < width && s.col < width && !water.containsKey(s)) {
        return s;
      }
    }
    return here;
  }

  private static void draw() {
    for (int i = 0; i < width; i++) {
      StringJoiner line = new StringJoiner(" | ", "| ", " |");
      for (int j = 0; j < width; j++) {
        Fish fish = water.get(new Spot(i, j));
        line.add(fish == null ? "__" : fish.size.name());
      }
      System.out.println(line);
    }
  }
}
