public class BigFishGame {
    public static void main(String[] args) {
        Ocean ocean = new Ocean(Integer.parseInt(args[3]));
        for (Species s : Species.values()) {
            ocean.stock(s, Integer.parseInt(args[s.ordinal()]));
        }

        System.out.println("BEGINNING:");
        ocean.print();

        boolean running = true;
        while (running) {
            running = ocean.tick();
        }

        System.out.println("END:");
        ocean.print();
    }
}
