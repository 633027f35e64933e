public class BigFishGame {
    public static void main(String[] args) {
        Ocean myOcean = new Ocean(Integer.parseInt(args[3]));
        myOcean.addFish("L", Integer.parseInt(args[0]), 0);
        myOcean.addFish("M", Integer.parseInt(args[1]), 1);
        myOcean.addFish("S", Integer.parseInt(args[2]), 2);

        System.out.println("BEGINNING:");
        myOcean.printOcean();

        int counter = 0;
        while (counter < 2) {
            System.out.println("turn " + counter);
            myOcean.update();
            counter++;
        }

        System.out.println("END:");
        myOcean.printOcean();
    }
}
