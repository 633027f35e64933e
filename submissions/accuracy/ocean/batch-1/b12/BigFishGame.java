import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int n = Integer.parseInt(args[3]);
        String[][] map = new String[n][n];
        int[][] tally = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                map[r][c] = "";
            }
        }

        addFish(map, "S", Integer.parseInt(args[2]));
        addFish(map, "M", Integer.parseInt(args[1]));
        addFish(map, "L", Integer.parseInt(args[0]));

        System.out.println("----- BEGINNING: -----");
        printMap(map);

        int moves = 1;
        while (moves != 0) {
            moves = 0;
            boolean[][] tired = new boolean[n][n];

            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    String fish = map[r][c];
                    if (fish.isEmpty() || tired[r][c]) {
                        continue;
                    }
                    // what it will be if it gets a meal
                    String fed = fish;
                    int newTally = tally[r][c] + 1;
                    if (fish.equals("M") && newTally == 3) {
                        fed = "L";
                        newTally = 0;
                    }

                    // EAT LEFT
                    if (c > 0 && bigger(fish, map[r][c - 1])) {
                        map[r][c] = "";
                        map[r][c - 1] = fed;
                        tally[r][c - 1] = newTally;
                        moves++;
                        continue;
                    }
                    // EAT TOP
                    if (r > 0 && bigger(fish, map[r - 1][c])) {
                        map[r - 1][c] = "";
                        map[r][c] = fed;
                        tally[r][c] = newTally;
                        moves++;
                        continue;
                    }
                    // EAT RIGHT
                    if (c < n - 1 && bigger(fish, map[r][c + 1])) {
                        map[r][c] = "";
                        map[r][c + 1] = fed;
                        tally[r][c + 1] = newTally;
                        tired[r][c + 1] = true;
                        moves++;
                        continue;
                    }
                    // EAT BOTTOM
                    if (r < n - 1 && bigger(fish, map[r + 1][c])) {
                        map[r][c] = "";
                        map[r + 1][c] = fed;
                        tally[r + 1][c] = newTally;
                        tired[r + 1][c] = true;
                        moves++;
                        continue;
                    }
                    // SWIM DOWN
                    if (r < n - 1 && map[r + 1][c].isEmpty()) {
                        map[r][c] = "";
                        map[r + 1][c] = fish;
                        tally[r + 1][c] = tally[r][c];
                        tired[r + 1][c] = true;
                        moves++;
                        continue;
                    }
                    // SWIM RIGHT
                    if (c < n - 1 && map[r][c + 1].isEmpty()) {
                        map[r][c] = "";
                        map[r][c + 1] = fish;
                        tally[r][c + 1] = tally[r][c];
                        tired[r][c + 1] = true;
                        moves++;
                    }
                }
            }
        }

        System.out.println("----- END: -----");
        printMap(map);
    }

    public static boolean bigger(String one, String two) {
        String pair = one + two;
        return pair.equals("LM") || pair.equals("LS") || pair.equals("MS");
    }

    public static void addFish(String[][] map, String letter, int amount) {
        Random rand = new Random();
        for (int i = 0; i < amount; i++) {
            boolean found = false;
            while (!found) {
                int r = rand.nextInt(map.length);
                int c = rand.nextInt(map.length);
                if (map[r][c].isEmpty()) {
                    map[r][c] = letter;
                    found = true;
                }
            }
        }
    }

    public static void printMap(String[][] map) {
        for (String[] row : map) {
            for (String s : row) {
                System.out.printf("| %-2s ", s.isEmpty() ? "__" : s);
            }
            System.out.printf("|%n");
        }
    }
}
