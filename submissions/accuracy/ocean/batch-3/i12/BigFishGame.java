public class BigFishGame {
    public static void main(String[] args) {
        Simulation sim = new Simulation(Integer.parseInt(args[3]));
        sim.populate(FishType.L, Integer.parseInt(args[0]));
        sim.populate(FishType.M, Integer.parseInt(args[1]));
        sim.populate(FishType.S, Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        sim.printOcean();

        while (!sim.isOver()) {
            sim.nextDay();
        }

        System.out.println("\nEND:");
        sim.printOcean();
    }
}
