import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class BigFishGame {
    private List<List<Fish>> ocean = new ArrayList<>();
    private int dimension;

    public BigFishGame(int x, int y, int z, int a) {
        dimension = a;
        List<Fish> all = new ArrayList<>();
        for (int i = 0; i < a * a; i++) {
            if (i < x) {
                all.add(new LargeFish());
            } else if (i < x + y) {
                all.add(new MediumFish());
            } else if (i < x + y + z) {
                all.add(new SmallFish());
            } else {
                all.add(null);
            }
        }
        Collections.shuffle(all);
        for (int r = 0; r < a; r++) {
            ocean.add(new ArrayList<>(all.subList(r * a, r * a + a)));
        }
    }

    private boolean inside(int r, int c) {
        return r >= 0 && r < dimension && c >= 0 && c < dimension;
    }

    private boolean tryEat(int r, int c, int newR, int newC) {
        Fish fish = ocean.get(r).get(c);
        if (!inside(newR, newC) || !fish.likes(ocean.get(newR).get(newC))) {
            return false;
        }
        fish.swallow();
        ocean.get(newR).set(newC, null);
        if (fish.readyToGrow()) {
            // a brand new fish starts at 0 eaten
            ocean.get(r).set(c, new LargeFish());
        } else {
            tryMove(r, c, newR, newC);
        }
        return true;
    }

    private boolean tryMove(int r, int c, int newR, int newC) {
        if (!inside(newR, newC) || ocean.get(newR).get(newC) != null) {
            return false;
        }
        ocean.get(newR).set(newC, ocean.get(r).get(c));
        ocean.get(r).set(c, null);
        return true;
    }

    public void simulate() {
        String previous = "";
        while (!previous.equals(ocean.toString())) {
            previous = ocean.toString();
            for (int r = 0; r < dimension; r++) {
                for (int c = 0; c < dimension; c++) {
                    if (ocean.get(r).get(c) == null) {
                        continue;
                    }
                    boolean ate = tryEat(r, c, r, c - 1)
                            || tryEat(r, c, r - 1, c)
                            || tryEat(r, c, r, c + 1)
                            || tryEat(r, c, r + 1, c);
                    if (!ate && !tryMove(r, c, r + 1, c)) {
                        tryMove(r, c, r, c + 1);
                    }
                }
            }
        }
    }

    public void print(String label) {
        System.out.println(label + ":");
        for (List<Fish> row : ocean) {
            System.out.print("|");
            for (Fish fish : row) {
                System.out.print(fish == null ? " __ |" : " " + fish + "  |");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        int a = Integer.parseInt(args[3]);
        BigFishGame game = new BigFishGame(x, y, z, a);
        game.print("BEGINNING");
        game.simulate();
        game.print("END");
    }
}
