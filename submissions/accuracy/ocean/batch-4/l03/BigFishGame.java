import java.util.*;

public class BigFishGame {
    public static void main(String[] args) {
        int X = Integer.parseInt(args[0]);
        int Y = Integer.parseInt(args[1]);
        int Z = Integer.parseInt(args[2]);
        int A = Integer.parseInt(args[3]);

        String[][] ocean = new String[A][A];
        for (int i = 0; i < A; i++) {
            Arrays.fill(ocean[i], "__");
        }

        ArrayList<Fish> fishes = new ArrayList<Fish>();
        Random r = new Random();
        while (fishes.size() < X + Y + Z) {
            int a = r.nextInt(A);
            int b = r.nextInt(A);
            if (ocean[b][a].equals("__")) {
                String t = "S";
                if (fishes.size() < X) {
                    t = "L";
                } else if (fishes.size() < X + Y) {
                    t = "M";
                }
                fishes.add(new Fish(t, a, b));
                ocean[b][a] = t;
            }
        }

        System.out.println("BEGINNING:");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("| " + ocean[i][j] + " ");
            }
            System.out.println("|");
        }

        //simulation
        int counter = 0;
        while (counter < 10) {
            for (Fish f : fishes) {
                for (Fish g : fishes) {
                    if (f.y == g.y && f.x == g.x + 1) {
                        f.eat(g);
                    }
                    if (f.y == g.y && f.x == g.x - 1) {
                        f.eat(g);
                    }
                }
                if (f.y < A - 1) {
                    f.move();
                }
            }
            counter++;
        }

        System.out.println("END:");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("| " + ocean[i][j] + " ");
            }
            System.out.println("|");
        }
    }
}
