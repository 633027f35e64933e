import java.util.Queue;

public class BigFishGame {
    public static void main(String[] args) {
        int sharks = Integer.parseInt(args[0]);
        int tunas = Integer.parseInt(args[1]);
        int minnows = Integer.parseInt(args[2]);
        Sea sea = new Sea(Integer.parseInt(args[3]));

        while (sharks-- > 0) {
            sea.dropIn(new Shark());
        }
        while (tunas-- > 0) {
            sea.dropIn(new Tuna());
        }
        while (minnows-- > 0) {
            sea.dropIn(new Minnow());
        }

        System.out.println("Welcome to the ocean!");
        System.out.println("BEGINNING:");
        sea.print();

        boolean sawFood = true;
        boolean sawAction = true;
        while (sawFood && sawAction) {
            sawFood = false;
            sawAction = false;
            Queue<Creature> line = sea.lineUp();
            while (!line.isEmpty()) {
                Creature c = line.poll();
                if (sea.look(c.depth, c.across) != c) {
                    continue; // got eaten while waiting
                }
                if (c.icon() != 'L') {
                    sawFood = true;
                }
                if (c.act(sea)) {
                    sawAction = true;
                }
            }
        }

        System.out.println("END:");
        sea.print();
    }
}
