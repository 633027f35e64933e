import java.util.ArrayList;

public class BigFishGame {

    // third index: which fact about the square
    static final int SIZE = 0;
    static final int MEALS = 1;
    static final int DONE = 2;

    static int[][][] world;
    static int A;
    static int curRow;
    static int curCol;
    static boolean changed;

    public static void main(String[] args) {
        A = Integer.parseInt(args[3]);
        world = new int[A][A][3];

        ArrayList<int[]> free = new ArrayList<int[]>();
        for (int r = 0; r < A; r++)
            for (int c = 0; c < A; c++)
                free.add(new int[] {r, c});
        for (int arg = 0; arg <= 2; arg++) {
            for (int k = Integer.parseInt(args[arg]); k > 0; k--) {
                int[] place = free.remove((int) Math.floor(Math.random() * free.size()));
                world[place[0]][place[1]][SIZE] = 3 - arg;
            }
        }

        output("BEGINNING");
        changed = true;
        while (changed) {
            changed = false;
            for (int r = 0; r < A; r++)
                for (int c = 0; c < A; c++)
                    world[r][c][DONE] = 0;
            for (int r = 0; r < A; r++) {
                for (int c = 0; c < A; c++) {
                    if (world[r][c][SIZE] > 0 && world[r][c][DONE] == 0) {
                        curRow = r;
                        curCol = c;
                        world[r][c][DONE] = 1;
                        doTurn();
                    }
                }
            }
        }
        output("END");
    }

    static void doTurn() {
        if (tasty(curRow, curCol - 1)) {
            shift(0, -1);
            chomp();
            return;
        }
        if (tasty(curRow - 1, curCol)) {
            shift(-1, 0);
            chomp();
            return;
        }
        if (tasty(curRow, curCol + 1)) {
            shift(0, 1);
            chomp();
            return;
        }
        if (tasty(curRow + 1, curCol)) {
            shift(1, 0);
            chomp();
        }
        if (sizeAt(curRow + 1, curCol) == 0) {
            shift(1, 0);
            return;
        }
        if (sizeAt(curRow, curCol + 1) == 0) {
            shift(0, 1);
        }
    }

    // -1 means outside
    static int sizeAt(int r, int c) {
        if (r >= 0 && r < A && c >= 0 && c < A)
            return world[r][c][SIZE];
        else
            return -1;
    }

    static boolean tasty(int r, int c) {
        return sizeAt(r, c) > 0 && sizeAt(r, c) < sizeAt(curRow, curCol);
    }

    static void shift(int down, int across) {
        world[curRow + down][curCol + across] = world[curRow][curCol];
        world[curRow][curCol] = new int[3];
        curRow += down;
        curCol += across;
        changed = true;
    }

    static void chomp() {
        int[] fish = world[curRow][curCol];
        fish[MEALS]++;
        if (fish[SIZE] == 2 && fish[MEALS] == 3) {
            fish[SIZE]++;
            fish[MEALS] = 0;
        }
    }

    static void output(String label) {
        String[] pics = {"__", "S ", "M ", "L "};
        System.out.println(label + ":");
        for (int r = 0; r < A; r++) {
            for (int c = 0; c < A; c++)
                System.out.print("| " + pics[world[r][c][SIZE]] + " ");
            System.out.println("|");
        }
    }
}
