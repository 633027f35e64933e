import java.util.*;

public class Sea {
  private final int width;
  private final List<Spot> allSpots = new ArrayList<>();
  private final Map<Spot, Fish> fishAt = new HashMap<>();

  public Sea(int width) {
    this.width = width;
    for (int r = 0; r < width; r++) {
      for (int c = 0; c < width; c++) {
        allSpots.add(new Spot(r, c));
      }
    }
  }

  public void stock(Kind kind, int howMany) {
    List<Spot> open = new ArrayList<>(allSpots);
    open.removeAll(fishAt.keySet());
    Collections.shuffle(open);
    for (Spot s : open.subList(0, howMany)) {
      fishAt.put(s, new Fish(kind));
    }
  }

  // gives back how many fish changed place
  public int playRound() {
    Set<Fish> done = new HashSet<>();
    int moves = 0;
    for (Spot here : allSpots) {
      Fish fish = fishAt.get(here);
      if (fish == null || done.contains(fish)) {
        continue;
      }
      done.add(fish);
      Spot target = chooseTarget(fish, here);
      if (target != null) {
        fishAt.remove(here);
        Fish victim = fishAt.put(target, fish);
        if (victim != null) {
          fish.feed();
        }
        moves++;
      }
    }
    return moves;
  }

  private Spot chooseTarget(Fish fish, Spot here) {
    for (Spot s : here.huntingSpots()) {
      if (fishAt.containsKey(s) && fish.biggerThan(fishAt.get(s))) {
        return s;
      }
    }
    for (Spot s : here.swimmingSpots()) {
      if (s.row < width && s.col < width && !fishAt.containsKey(s)) {
        return s;
      }
    }
    return null;
  }

  public void show(String title) {
    System.out.println(title);
    for (Spot s : allSpots) {
      Fish fish = fishAt.get(s);
      System.out.print(fish == null ? "| __ " : "| " + fish.getKind().letter() + "  ");
      if (s.col == width - 1) {
        System.out.println("|");
      }
    }
  }
}
