import java.util.Random;

public class BigFishGame {
    static int size;
    static char[][] ocean;
    static int[][] meals;
    static Random random = new Random();

    public static void main(String[] args) {
        size = Integer.parseInt(args[3]);
        ocean = new char[size][size];
        meals = new int[size][size];
        for (char[] row : ocean) {
            java.util.Arrays.fill(row, '_');
        }
        place('L', Integer.parseInt(args[0]));
        place('M', Integer.parseInt(args[1]));
        place('S', Integer.parseInt(args[2]));

        show("BEGINNING:");
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    if (ocean[r][c] != '_' && takeTurn(r, c)) {
                        changed = true;
                    }
                }
            }
        }
        show("END:");
    }

    static void place(char fish, int count) {
        while (count > 0) {
            int r = random.nextInt(size);
            int c = random.nextInt(size);
            if (ocean[r][c] == '_') {
                ocean[r][c] = fish;
                count--;
            }
        }
    }

    static boolean takeTurn(int r, int c) {
        if (c > 1 && eat(r, c, r, c - 1)) return true;
        if (r > 0 && eat(r, c, r - 1, c)) return true;
        if (r < size - 1 && eat(r, c, r + 1, c)) return true;
        if (c < size - 1 && eat(r, c, r, c + 1)) return true;
        if (c < size - 1 && swim(r, c, r, c + 1)) return true;
        return r < size - 1 && swim(r, c, r + 1, c);
    }

    static boolean eat(int r, int c, int toR, int toC) {
        char me = ocean[r][c];
        char prey = ocean[toR][toC];
        if (!(me == 'L' && (prey == 'M' || prey == 'S')) && !(me == 'M' && (prey == 'S' || prey == 'M'))) return false;
        move(r, c, toR, toC);
        meals[toR][toC]++;
        if (me == 'M' && meals[toR][toC] == 2) {
            ocean[toR][toC] = 'L';
            meals[toR][toC] = 0;
        }
        return true;
    }

    static boolean swim(int r, int c, int toR, int toC) {
        if (ocean[toR][toC] != '_') return false;
        move(r, c, toR, toC);
        return true;
    }

    static void move(int r, int c, int toR, int toC) {
        ocean[toR][toC] = ocean[r][c];
        meals[toR][toC] = meals[r][c];
        ocean[r][c] = '_';
        meals[r][c] = 0;
    }

    static void show(String heading) {
        System.out.println(heading);
        for (char[] row : ocean) {
            for (char cell : row) {
                System.out.print(cell == '_' ? "| __ " : "| " + cell + " ");
            }
            System.out.println("|");
        }
    }
}
