import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class BigFishGame {

    // Every row is a String. '.' is water, 's' is small, 'L' is large.
    // A medium fish is written as the digit of how many meals it has had.
    private static String[] rows;

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("Usage: java BigFishGame large medium small size");
            return;
        }
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        int a = Integer.parseInt(args[3]);
        int water = a * a - x - y - z;
        if (water < 0) {
            System.out.println("Ocean is too small!");
            return;
        }

        String all = scramble("L".repeat(x) + "0".repeat(y) + "s".repeat(z) + ".".repeat(water));
        rows = new String[a];
        for (int i = 0; i < a; i++) {
            rows[i] = all.substring(i * a, (i + 1) * a);
        }

        System.out.println("BEGINNING:");
        System.out.print(picture());

        while (true) {
            String before = String.join("", rows);
            for (int r = 0; r < a; r++) {
                for (int c = 0; c < a; c++) {
                    play(r, c);
                }
            }
            if (before.equals(String.join("", rows))) {
                break;
            }
        }

        System.out.println();
        System.out.println("END:");
        System.out.print(picture());
    }

    private static String scramble(String text) {
        List<String> letters = new ArrayList<>();
        Collections.addAll(letters, text.split(""));
        Collections.shuffle(letters);
        return String.join("", letters);
    }

    // anything off the map counts as rock
    private static char get(int r, int c) {
        if (r < 0 || c < 0 || r >= rows.length || c >= rows.length) {
            return '#';
        }
        return rows[r].charAt(c);
    }

    private static void put(int r, int c, char ch) {
        rows[r] = rows[r].substring(0, c) + ch + rows[r].substring(c + 1);
    }

    private static String menu(char fish) {
        if (fish == 'L') {
            return "012s";
        }
        if (Character.isDigit(fish)) {
            return "s";
        }
        return "";
    }

    private static char afterMeal(char fish) {
        switch (fish) {
            case '0':
                return '1';
            case '1':
                return '2';
            default:
                return 'L';
        }
    }

    private static void play(int r, int c) {
        char me = get(r, c);
        if (me == '.') {
            return;
        }
        int[][] around = {{r, c - 1}, {r - 1, c}, {r, c + 1}, {r + 1, c}};
        for (int[] p : around) {
            if (menu(me).indexOf(get(p[0], p[1])) >= 0) {
                put(p[0], p[1], afterMeal(me));
                put(r, c, '.');
                return;
            }
        }
        if (get(r + 1, c) == '.') {
            put(r + 1, c, me);
            put(r, c, '.');
        } else if (get(r, c + 1) == '.') {
            put(r, c + 1, me);
            put(r, c, '.');
        }
    }

    private static String picture() {
        String out = "";
        for (String row : rows) {
            String clean = row.replaceAll("[012]", "M").toUpperCase();
            out += "| " + String.join(" | ", clean.split("")).replace(".", "__") + " |\n";
        }
        return out;
    }
}
