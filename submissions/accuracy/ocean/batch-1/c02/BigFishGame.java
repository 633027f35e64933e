public class BigFishGame {
  public static void main(String[] args) {
    int x = Integer.parseInt(args[0]);
    int y = Integer.parseInt(args[1]);
    int z = Integer.parseInt(args[2]);
    int a = Integer.parseInt(args[3]);

    Sea sea = new Sea(a);
    sea.stock(Kind.LARGE, x);
    sea.stock(Kind.MEDIUM, y);
    sea.stock(Kind.SMALL, z);
    sea.show("BEGINNING:");

    int rounds = 1;
    while (sea.playRound() > 0) {
      rounds++;
    }

    System.out.println();
    sea.show("END:");
    System.out.println("Finished after " + rounds + " rounds.");
  }
}
