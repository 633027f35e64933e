public class BigFishGame {

    public static void main(String[] args) {
        Ocean pacific = new Ocean(Integer.parseInt(args[3]));
        pacific.stock(3, Integer.parseInt(args[0]));
        pacific.stock(2, Integer.parseInt(args[1]));
        pacific.stock(1, Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        System.out.println(pacific);

        while (true) {
            if (pacific.allLarge()) {
                break;
            }
            pacific.step();
        }

        System.out.println("END:");
        System.out.println(pacific);
    }
}
