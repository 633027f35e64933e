public class BigFishGame {
    public static void main(String[] args) {
        try {
            Simulation sim = new Simulation(Integer.parseInt(args[3]));
            for (FishType type : FishType.values()) {
                sim.populate(type, Integer.parseInt(args[type.ordinal()]));
            }
            System.out.println("Beginning:");
            sim.show();
            sim.run();
            System.out.println("End:");
            sim.show();
        } catch (NumberFormatException e) {
            System.out.println("Please enter whole numbers only.");
        }
    }
}
