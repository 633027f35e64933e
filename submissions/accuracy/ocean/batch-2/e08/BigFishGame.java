import java.util.Random;

public class BigFishGame {

    static char[][] map;
    static int[][] score;
    static int width;
    static Random dice = new Random();

    public static void main(String[] args) {
        width = Integer.valueOf(args[3]);
        map = new char[width][width];
        score = new int[width][width];

        spawn('L', Integer.valueOf(args[0]));
        spawn('M', Integer.valueOf(args[1]));
        spawn('S', Integer.valueOf(args[2]));

        System.out.println("Welcome to Fishies in the Ocean!");
        System.out.println();
        System.out.println("BEGINNING:");
        render();

        while (!onlyLarge()) {
            int steps = 0;
            for (int x = 0; x < width; x++) {
                for (int y = 0; y < width; y++) {
                    if (map[x][y] != 0) {
                        steps += update(x, y);
                    }
                }
            }
            if (steps == 0) {
                break;
            }
        }

        System.out.println();
        System.out.println("END:");
        render();
    }

    static void spawn(char type, int left) {
        if (left == 0) {
            return;
        }
        int x = dice.nextInt(width);
        int y = dice.nextInt(width);
        while (map[x][y] != 0) {
            x = dice.nextInt(width);
            y = dice.nextInt(width);
        }
        map[x][y] = type;
        spawn(type, left - 1);
    }

    // x goes across, y goes down. gives back 1 if the fish went somewhere
    static int update(int x, int y) {
        String menu = "";
        if (map[x][y] == 'L') {
            menu = "MS";
        } else if (map[x][y] == 'M') {
            menu = "S";
        }

        if (x > 0 && menu.indexOf(map[x - 1][y]) >= 0) {
            step(x, y, -1, 0, 1);
        } else if (y > 0 && menu.indexOf(map[x][y - 1]) >= 0) {
            step(x, y, 0, -1, 1);
        } else if (x + 1 < width && menu.indexOf(map[x + 1][y]) >= 0) {
            step(x, y, 1, 0, 1);
        } else if (y + 1 < width && menu.indexOf(map[x][y + 1]) >= 0) {
            step(x, y, 0, 1, 1);
        } else if (y + 1 < width && map[x][y + 1] == 0) {
            step(x, y, 0, 1, 0);
        } else if (x + 1 < width && map[x + 1][y] == 0) {
            step(x, y, 1, 0, 0);
        } else {
            return 0;
        }
        return 1;
    }

    static void step(int x, int y, int dx, int dy, int points) {
        char type = map[x][y];
        int total = score[x][y] + points;
        if (type == 'M' && total > 2) {
            type = 'L';
            total = 0;
        }
        map[x + dx][y + dy] = type;
        score[x + dx][y + dy] = total;
        map[x][y] = 0;
        score[x][y] = 0;
    }

    static boolean onlyLarge() {
        for (char[] line : map) {
            for (char c : line) {
                if (c == 'M' || c == 'S') {
                    return false;
                }
            }
        }
        return true;
    }

    static void render() {
        for (int y = 0; y < width; y++) {
            System.out.print("| ");
            for (int x = 0; x < width; x++) {
                System.out.print(map[x][y] == 0 ? "__" : "" + map[x][y]);
                System.out.print(" | ");
            }
            System.out.println();
        }
    }
}
