public class BigFishGame {

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("Usage: java BigFishGame X Y Z A");
            return;
        }
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        int size = Integer.parseInt(args[3]);

        if (large + medium + small > size * size) {
            System.out.println("Too many fish for this ocean.");
            return;
        }

        Ocean ocean = new Ocean(size);
        for (int i = 0; i < large; i++) {
            ocean.add(new LargeFish());
        }
        for (int i = 0; i < medium; i++) {
            ocean.add(new MediumFish());
        }
        for (int i = 0; i < small; i++) {
            ocean.add(new SmallFish());
        }

        System.out.println("BEGINNING:");
        System.out.print(ocean);

        boolean active = true;
        while (active) {
            active = ocean.step();
        }

        System.out.println("END:");
        System.out.print(ocean);
    }
}
