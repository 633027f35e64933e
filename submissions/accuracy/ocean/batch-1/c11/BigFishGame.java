import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

public class BigFishGame {

    enum Species { L, M, S }

    static class Fish {
        Species species;
        List<Fish> stomach = new ArrayList<>();

        Fish(Species species) {
            this.species = species;
        }
    }

    static class Ocean {
        List<List<Fish>> rows = new ArrayList<>();
        Map<Species, Integer> census = new EnumMap<>(Species.class);
        int size;

        Ocean(int size, int[] wanted) {
            this.size = size;
            List<int[]> unused = new ArrayList<>();
            for (int r = 0; r < size; r++) {
                rows.add(new ArrayList<>());
                for (int c = 0; c < size; c++) {
                    rows.get(r).add(null);
                    unused.add(new int[] {r, c});
                }
            }
            Random dice = new Random();
            for (Species sp : Species.values()) {
                census.put(sp, wanted[sp.ordinal()]);
                for (int n = 0; n < census.get(sp); n++) {
                    int[] p = unused.remove(dice.nextInt(unused.size()));
                    rows.get(p[0]).set(p[1], new Fish(sp));
                }
            }
        }

        boolean offMap(int r, int c) {
            return Math.min(r, c) < 0 || Math.max(r, c) >= size;
        }

        boolean tryEat(Fish fish, int r, int c) {
            if (offMap(r, c)) {
                return false;
            }
            Fish prey = rows.get(r).get(c);
            // the enum goes from biggest to smallest
            if (prey == null || prey.species.ordinal() <= fish.species.ordinal()) {
                return false;
            }
            rows.get(r).set(c, fish);
            fish.stomach.add(prey);
            census.merge(prey.species, -1, Integer::sum);
            if (fish.species == Species.M && fish.stomach.size() >= 3) {
                fish.species = Species.L;
                fish.stomach.clear();
                census.merge(Species.M, -1, Integer::sum);
                census.merge(Species.L, 1, Integer::sum);
            }
            return true;
        }

        boolean trySwim(Fish fish, int r, int c) {
            if (offMap(r, c) || rows.get(r).get(c) != null) {
                return false;
            }
            rows.get(r).set(c, fish);
            return true;
        }

        void run() {
            if (census.get(Species.M) + census.get(Species.S) == 0) {
                return;
            }
            boolean again = false;
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    Fish fish = rows.get(r).get(c);
                    if (fish == null) {
                        continue;
                    }
                    boolean gone = tryEat(fish, r, c - 1)
                            || tryEat(fish, r - 1, c)
                            || tryEat(fish, r, c + 1)
                            || tryEat(fish, r + 1, c)
                            || trySwim(fish, r + 1, c)
                            || trySwim(fish, r, c + 1);
                    if (gone) {
                        rows.get(r).set(c, null);
                        again = true;
                    }
                }
            }
            if (again) {
                System.out.println("still swimming... " + census);
                run();
            }
        }

        void print() {
            for (List<Fish> row : rows) {
                List<String> parts = new ArrayList<>();
                for (Fish fish : row) {
                    parts.add(fish == null ? "__" : fish.species.toString());
                }
                System.out.println("| " + String.join(" | ", parts) + " |");
            }
        }
    }

    public static void main(String[] args) {
        int[] wanted = {
            Integer.parseInt(args[0]),
            Integer.parseInt(args[1]),
            Integer.parseInt(args[2])
        };
        Ocean ocean = new Ocean(Integer.parseInt(args[3]), wanted);
        System.out.println("BEGINNING:");
        ocean.print();
        ocean.run();
        System.out.println("END:");
        ocean.print();
    }
}
