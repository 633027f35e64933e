import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class BigFishGame {

    static List<List<Creature>> ocean = new ArrayList<>();
    static int dimension;

    public static void main(String[] args) {
        int larges = Integer.parseInt(args[0]);
        int mediums = Integer.parseInt(args[1]);
        int smalls = Integer.parseInt(args[2]);
        dimension = Integer.parseInt(args[3]);

        List<Creature> bag = new ArrayList<>();
        for (int i = 0; i < larges; i++) {
            bag.add(new LargeFish());
        }
        for (int i = 0; i < mediums; i++) {
            bag.add(new MediumFish());
        }
        for (int i = 0; i < smalls; i++) {
            bag.add(new SmallFish());
        }
        while (bag.size() < dimension * dimension) {
            bag.add(null);
        }
        Collections.shuffle(bag);
        for (int i = 0; i < dimension; i++) {
            ocean.add(new ArrayList<>(bag.subList(i * dimension, (i + 1) * dimension)));
        }

        System.out.println("BEGINNING:");
        printOcean();

        while (true) {
            int steps = 0;
            for (int i = 0; i < dimension; i++) {
                for (int j = 0; j < dimension; j++) {
                    if (ocean.get(i).get(j) != null) {
                        steps += step(i, j);
                    }
                }
            }
            if (steps == 0 && everyoneIsLarge()) {
                break;
            }
        }

        System.out.println("END:");
        printOcean();
    }

    static int step(int i, int j) {
        Creature current = ocean.get(i).get(j);
        int[] rows = {i, i - 1, i, i + 1};
        int[] cols = {j - 1, j, j + 1, j};

        for (int k = 0; k < 4; k++) {
            Creature neighbor;
            try {
                neighbor = ocean.get(rows[k]).get(cols[k]);
            } catch (IndexOutOfBoundsException e) {
                continue;
            }
            if (current.canEat(neighbor)) {
                ocean.get(rows[k]).set(cols[k], current);
                ocean.get(i).set(j, null);
                current.addMeal();
                if (current.readyToGrow()) {
                    current = new LargeFish();
                }
                return 1;
            }
        }

        if (i != dimension - 1 && ocean.get(i + 1).get(j) == null) {
            ocean.get(i + 1).set(j, current);
            ocean.get(i).set(j, null);
            return 1;
        }
        if (j != dimension - 1 && ocean.get(i).get(j + 1) == null) {
            Collections.swap(ocean.get(i), j, j + 1);
            return 1;
        }
        return 0;
    }

    static boolean everyoneIsLarge() {
        return ocean.stream()
                .flatMap(List::stream)
                .allMatch(c -> c == null || c instanceof LargeFish);
    }

    static void printOcean() {
        for (List<Creature> row : ocean) {
            String line = row.toString();
            line = line.replace("null", "__");
            line = line.replace("[", "| ").replace("]", " |").replace(",", " |");
            System.out.println(line);
        }
    }
}
