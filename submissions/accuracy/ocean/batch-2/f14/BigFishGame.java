public class BigFishGame {
    public static void main(String[] args) {
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        Ocean myOcean = new Ocean(Integer.parseInt(args[3]));

        for (int i = 0; i < z; i++) {
            myOcean.add("S");
        }
        for (int i = 0; i < y; i++) {
            myOcean.add("M");
        }
        for (int i = 0; i < x; i++) {
            myOcean.add("L");
        }

        System.out.println("BEGINNING:");
        myOcean.print();
        myOcean.simulate();
        System.out.println("END:");
        myOcean.print();
    }
}
