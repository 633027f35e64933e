public class BigFishGame {
    public static void main(String[] args) {
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        int length = Integer.parseInt(args[3]);

        Ocean pacific = new Ocean(length);
        pacific.populate(Cell.LARGE, large);
        pacific.populate(Cell.MEDIUM, medium);
        pacific.populate(Cell.SMALL, small);

        System.out.println("===== BEGINNING =====");
        System.out.println(pacific);

        pacific.run();

        System.out.println("======== END ========");
        System.out.println(pacific);
    }
}
