public class BigFishGame {
  public static void main(String[] args) {
    Ocean ocean = new Ocean(Integer.parseInt(args[3]));
    ocean.addFish("L", Integer.parseInt(args[0]));
    ocean.addFish("M", Integer.parseInt(args[1]));
    ocean.addFish("S", Integer.parseInt(args[2]));

    System.out.println("BEGINNING:");
    ocean.display();

    int ticks = 1;
    while (ocean.tick() > 0) {
      ticks++;
    }

    System.out.println();
    System.out.println("END:");
    ocean.display();
    System.out.println("(took " + ticks + " passes)");
  }
}
