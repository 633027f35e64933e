import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

public class BigFishGame {

    // No grid is stored, each swimmer knows where it is.
    private static final List<Swimmer> school = new ArrayList<>();
    private static final int[][] LOOK = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    private static int bound;

    public static void main(String[] args) {
        bound = Integer.parseInt(args[3]);
        spawn(3, Integer.parseInt(args[0]));
        spawn(2, Integer.parseInt(args[1]));
        spawn(1, Integer.parseInt(args[2]));

        render("BEGINNING:");
        playRounds();
        render("END:");
        System.out.println("Survivors: " + school.size());
    }

    private static void spawn(int weight, int remaining) {
        if (remaining == 0) {
            return;
        }
        int row = (int) (Math.random() * bound);
        int col = (int) (Math.random() * bound);
        while (whoIsAt(row, col) != null) {
            row = (int) (Math.random() * bound);
            col = (int) (Math.random() * bound);
        }
        school.add(new Swimmer(weight, row, col));
        spawn(weight, remaining - 1);
    }

    private static Swimmer whoIsAt(int row, int col) {
        for (Swimmer s : school) {
            if (s.row == row && s.col == col) {
                return s;
            }
        }
        return null;
    }

    private static void playRounds() {
        school.sort(Comparator.comparingInt(s -> s.row * bound + s.col));
        int countBefore = school.size();
        boolean anySwam = false;

        for (Swimmer s : new ArrayList<>(school)) {
            if (!school.contains(s)) {
                continue; // got eaten earlier this round
            }
            if (!feed(s, 0) && paddle(s)) {
                anySwam = true;
            }
        }

        if (anySwam || school.size() < countBefore) {
            playRounds();
        }
    }

    // looks in one direction, then calls itself for the next one
    private static boolean feed(Swimmer s, int dir) {
        Swimmer other = whoIsAt(s.row + LOOK[dir][0], s.col + LOOK[dir][1]);
        if (other != null && other.weight < s.weight) {
            school.remove(other);
            s.devour(other);
            return true;
        }
        if (dir < LOOK.length - 1) {
            feed(s, dir + 1);
        }
        return false;
    }

    private static boolean paddle(Swimmer s) {
        if (s.row + 1 < bound && whoIsAt(s.row + 1, s.col) == null) {
            s.row++;
            return true;
        }
        if (s.col + 1 < bound && whoIsAt(s.row, s.col + 1) == null) {
            s.col++;
            return true;
        }
        return false;
    }

    private static void render(String header) {
        System.out.println(header);
        for (int row = 0; row < bound; row++) {
            for (int col = 0; col < bound; col++) {
                Swimmer s = whoIsAt(row, col);
                System.out.print("| " + (s == null ? "__" : s.letter()) + " ");
            }
            System.out.println("|");
        }
    }
}

class Swimmer {
    int weight;
    int row;
    int col;
    int snacks;

    Swimmer(int weight, int row, int col) {
        this.weight = weight;
        this.row = row;
        this.col = col;
    }

    void devour(Swimmer victim) {
        row = victim.row;
        col = victim.col;
        snacks++;
        if (weight == 2 && snacks == 3) {
            weight = 3;
            snacks = 0;
        }
    }

    String letter() {
        return weight == 3 ? "L" : weight == 2 ? "M" : "S";
    }
}
