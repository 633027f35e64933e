public class BigFishGame {
    public static void main(String[] args) {
        String letters = "L".repeat(Integer.parseInt(args[0]))
                + "M".repeat(Integer.parseInt(args[1]))
                + "S".repeat(Integer.parseInt(args[2]));
        int size = Integer.parseInt(args[3]);
        if (letters.length() > size * size) {
            System.out.println("Too many fish for a reef that size.");
            return;
        }

        Reef reef = new Reef(size, letters);
        System.out.println("BEGINNING:");
        reef.print();

        int ticks = 0;
        while (reef.tick()) {
            ticks++;
        }

        System.out.println("END:");
        reef.print();
        System.out.println("Took " + ticks + " ticks.");
    }
}
