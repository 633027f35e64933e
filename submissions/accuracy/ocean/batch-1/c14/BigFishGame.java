public class BigFishGame {

    /**
     * @param args large count, medium count, small count, ocean size
     */
    public static void main(String[] args) {
        int l = Integer.parseInt(args[0]);
        int m = Integer.parseInt(args[1]);
        int s = Integer.parseInt(args[2]);
        Reef reef = new Reef(Integer.parseInt(args[3]));

        reef.fill(l, m, s);
        System.out.println("BEGINNING:");
        System.out.println(reef);

        Simulation sim = new Simulation(reef);
        sim.start();

        System.out.println("END:");
        System.out.println(reef);
        System.out.println("Fish eaten: " + sim.getTotalEaten());
    }
}
