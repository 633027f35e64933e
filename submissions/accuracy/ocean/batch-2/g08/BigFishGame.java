import java.util.*;

class Swimmer {
    String kind;
    int row, col;
    int score = 0;
    boolean alive = true;

    Swimmer(String kind, int row, int col) {
        this.kind = kind;
        this.row = row;
        this.col = col;
    }

    // alphabetical order happens to go from biggest to smallest :)
    boolean beats(Swimmer o) {
        return kind.compareTo(o.kind) < 0;
    }
}

public class BigFishGame {
    static final int[][] AROUND = { { 0, -1 }, { -1, 0 }, { 0, 1 }, { 1, 0 } };
    static List<Swimmer> school = new ArrayList<>();
    static int size;

    static Swimmer whoIsAt(int row, int col) {
        for (Swimmer s : school) {
            if (s.alive && s.row == row && s.col == col)
                return s;
        }
        return null;
    }

    static boolean turn(Swimmer s) {
        for (int[] d : AROUND) {
            Swimmer victim = whoIsAt(s.row + d[0], s.col + d[1]);
            if (victim != null && s.beats(victim)) {
                victim.alive = false;
                s.row = victim.row;
                s.col = victim.col;
                if (++s.score == 3) {
                    s.kind = "L";
                    s.score = 0;
                }
                return true;
            }
        }
        if (s.row + 1 < size && whoIsAt(s.row + 1, s.col) == null) {
            s.row++;
            return true;
        }
        if (s.col + 1 < size && whoIsAt(s.row, s.col + 1) == null) {
            s.col++;
            return true;
        }
        return false;
    }

    static void picture() {
        for (int r = 0; r < size; r++) {
            StringJoiner sj = new StringJoiner(" | ", "| ", " |");
            for (int c = 0; c < size; c++) {
                Swimmer s = whoIsAt(r, c);
                sj.add(s == null ? "_" : s.kind);
            }
            System.out.println(sj);
        }
    }

    public static void main(String[] args) {
        size = Integer.parseInt(args[3]);
        String[] kinds = { "L", "M", "S" };
        Random rng = new Random();
        for (int k = 0; k < 3; k++) {
            int goal = school.size() + Integer.parseInt(args[k]);
            while (school.size() < goal) {
                int r = rng.nextInt(size);
                int c = rng.nextInt(size);
                if (whoIsAt(r, c) == null)
                    school.add(new Swimmer(kinds[k], r, c));
            }
        }

        System.out.println("BEGINNING:");
        picture();

        while (school.stream().anyMatch(s -> !s.kind.equals("L"))) {
            school.sort((p, q) -> p.row - q.row);
            boolean busy = false;
            for (Swimmer s : school) {
                if (s.alive)
                    busy |= turn(s);
            }
            school.removeIf(s -> !s.alive);
            if (!busy)
                break;
        }

        System.out.println("\nEND:");
        picture();
    }
}
