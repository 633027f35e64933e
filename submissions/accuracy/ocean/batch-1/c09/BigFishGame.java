/*
 * Runs the fish simulation from the command line.
 */
public class BigFishGame {

    public static void main(String[] args) {
        Ocean ocean;
        try {
            ocean = new Ocean(Integer.parseInt(args[3]));
            ocean.populate(Size.L, Integer.parseInt(args[0]));
            ocean.populate(Size.M, Integer.parseInt(args[1]));
            ocean.populate(Size.S, Integer.parseInt(args[2]));
        } catch (RuntimeException e) {
            System.out.println("Could not set up the ocean: " + e.getMessage());
            return;
        }

        System.out.println("BEGINNING:\n" + ocean.render());

        int pass = 0;
        while (ocean.hasPrey()) {
            pass++;
            if (!ocean.advance(pass)) {
                break;
            }
        }

        System.out.println("END:\n" + ocean.render());
    }
}
