import java.util.Random;

public class BigFishGame {

    // The ocean is one StringBuilder with # around the outside.
    // s = small, L = large, . = water
    // mediums are the digits 0, 1, 2 which is how many they ate
    private static StringBuilder sea = new StringBuilder();
    private static int a;
    private static int w;
    private static Random random = new Random();

    public static void main(String[] args) {
        a = Integer.parseInt(args[3]);
        w = a + 2;
        sea.append("#".repeat(w));
        sea.append(("#" + ".".repeat(a) + "#").repeat(a));
        sea.append("#".repeat(w));

        scatter('L', Integer.parseInt(args[0]));
        scatter('0', Integer.parseInt(args[1]));
        scatter('s', Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        printSea();
        playRound();
        System.out.println("END:");
        printSea();
    }

    private static void scatter(char fish, int remaining) {
        if (remaining == 0) {
            return;
        }
        int p;
        do {
            p = random.nextInt(sea.length());
        } while (sea.charAt(p) != '.');
        sea.setCharAt(p, fish);
        scatter(fish, remaining - 1);
    }

    private static void playRound() {
        boolean again = false;
        for (int row = 1; row <= a; row++) {
            again = playRow(row * w + 1);
        }
        if (again) {
            playRound();
        }
    }

    // keeps going right until it hits the wall
    private static boolean playRow(int p) {
        if (sea.charAt(p) == '#') {
            return false;
        }
        boolean here = sea.charAt(p) != '.' && playFish(p);
        boolean rest = playRow(p + 1);
        return here || rest;
    }

    private static boolean playFish(int p) {
        char me = sea.charAt(p);
        for (int q : new int[] {p - 1, p - w, p + 1, p + w}) {
            int other = rank(sea.charAt(q));
            if (other != 0 && other < rank(me)) {
                sea.setCharAt(q, me == '0' || me == '1' ? (char) (me + 1) : 'L');
                sea.setCharAt(p, '.');
                return true;
            }
        }
        for (int q : new int[] {p + w, p + 1}) {
            if (sea.charAt(q) == '.') {
                sea.setCharAt(q, me);
                sea.setCharAt(p, '.');
                return true;
            }
        }
        return false;
    }

    private static int rank(char ch) {
        switch (ch) {
            case 's':
                return 1;
            case '0':
            case '1':
            case '2':
                return 2;
            case 'L':
                return 3;
            default:
                return 0;
        }
    }

    private static void printSea() {
        for (int row = 1; row <= a; row++) {
            String line = sea.substring(row * w + 1, row * w + 1 + a);
            line = line.replaceAll("[012]", "M").toUpperCase();
            line = line.replace("", " | ").replace(".", "__");
            System.out.println(line.trim());
        }
    }
}
