import java.util.Random;

public class BigFishGame {

    private static Fish[][] ocean;
    private static Random generator;

    public static void main(String[] args) {
        if (args.length < 4) {
            System.out.println("Please enter four numbers.");
            return;
        }
        int size = Integer.parseInt(args[3]);
        ocean = new Fish[size][size];
        generator = new Random(size);

        for (int i = 0; i < Integer.parseInt(args[0]); i++) {
            release(new LargeFish());
        }
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            release(new MediumFish());
        }
        for (int i = 0; i < Integer.parseInt(args[2]); i++) {
            release(new SmallFish());
        }

        display("BEGINNING:");
        boolean active = true;
        while (active) {
            active = false;
            for (int row = 0; row < size; row++) {
                for (int col = 0; col < size; col++) {
                    if (ocean[row][col] != null && ocean[row][col].takeTurn(ocean, row, col)) {
                        active = true;
                    }
                }
            }
        }
        display("END:");
    }

    /**
     * Finds a home for a new fish.
     * @param fish the fish to add
     */
    private static void release(Fish fish) {
        int row = generator.nextInt(ocean.length);
        int col = generator.nextInt(ocean.length);
        if (ocean[row][col] == null) {
            ocean[row][col] = fish;
        } else {
            release(fish);
        }
    }

    /**
     * Prints the ocean.
     * @param heading text shown above it
     */
    private static void display(String heading) {
        System.out.println(heading);
        for (Fish[] row : ocean) {
            System.out.print("|");
            for (Fish fish : row) {
                System.out.print(fish == null ? " __ |" : " " + fish.getLetter() + "  |");
            }
            System.out.println();
        }
    }
}
