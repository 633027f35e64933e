import java.util.Random;

public class BigFishGame {

    static char[][] board;
    static int[][] dinners;
    static int length;

    public static void main(String[] args) {
        int l = Integer.valueOf(args[0]);
        int m = Integer.valueOf(args[1]);
        int s = Integer.valueOf(args[2]);
        length = Integer.valueOf(args[3]);
        board = new char[length][length];
        dinners = new int[length][length];

        for (int i = 1; i <= l; i++) {
            spawn('L');
        }
        for (int i = 1; i <= m; i++) {
            spawn('M');
        }
        for (int i = 1; i <= s; i++) {
            spawn('S');
        }

        System.out.println("BEGINNING:");
        printBoard();

        int round = 0;
        int somebodyMoved = 1;
        while (checkAllLarge() == false && somebodyMoved == 1) {
            somebodyMoved = 0;
            round++;
            //System.out.println("round " + round);
            for (int i = 0; i < length; i++) {
                for (int j = 0; j < length; j++) {
                    char here = board[i][j];
                    int turnOver = 0;
                    if (here == 0) {
                        turnOver = 1;
                    }
                    // left
                    if (turnOver == 0 && j > 0) {
                        if (here == 'L' && board[i][j - 1] == 'M' || here != 'S' && board[i][j - 1] == 'S') {
                            dinners[i][j]++;
                            go(i, j, i, j - 1);
                            turnOver = 1;
                        }
                    }
                    // top
                    if (turnOver == 0 && i > 0) {
                        if (here == 'L' && board[i - 1][j] == 'M' || here != 'S' && board[i - 1][j] == 'S') {
                            dinners[i][j]++;
                            go(i, j, i - 1, j);
                            turnOver = 1;
                        }
                    }
                    // right
                    if (turnOver == 0 && j < length - 1) {
                        if (here == 'L' && board[i][j + 1] == 'M' || here != 'S' && board[i][j + 1] == 'S') {
                            dinners[i][j]++;
                            go(i, j, i, j + 1);
                            turnOver = 1;
                        }
                    }
                    // bottom
                    if (turnOver == 0 && i < length - 1) {
                        if (here == 'L' && board[i + 1][j] == 'M' || here != 'S' && board[i + 1][j] == 'S') {
                            dinners[i][j]++;
                            go(i, j, i + 1, j);
                            turnOver = 1;
                        }
                    }
                    // no food
                    if (turnOver == 0 && i < length - 1 && board[i + 1][j] == 0) {
                        go(i, j, i + 1, j);
                        turnOver = 1;
                    }
                    if (turnOver == 0 && j < length - 1 && board[i][j + 1] == 0) {
                        go(i, j, i, j + 1);
                        turnOver = 1;
                    }
                    if (here != 0 && turnOver == 1) {
                        somebodyMoved = 1;
                    }
                }
            }
        }

        System.out.println("It took " + round + " rounds");
        System.out.println("END:");
        printBoard();
    }

    static void go(int i, int j, int newI, int newJ) {
        if (board[i][j] == 'M' && dinners[i][j] > 2) {
            board[i][j] = 'L';
            dinners[i][j] = 0;
        }
        board[newI][newJ] = board[i][j];
        dinners[newI][newJ] = dinners[i][j];
        board[i][j] = 0;
        dinners[i][j] = 0;
    }

    static void spawn(char kind) {
        Random rng = new Random();
        boolean found = false;
        while (!found) {
            int i = rng.nextInt(length);
            int j = rng.nextInt(length);
            if (board[i][j] == 0) {
                board[i][j] = kind;
                found = true;
            }
        }
    }

    static boolean checkAllLarge() {
        boolean answer = true;
        for (int i = 0; i < length; i++) {
            for (int j = 0; j < length; j++) {
                if (board[i][j] == 'M' || board[i][j] == 'S') {
                    answer = false;
                }
            }
        }
        return answer;
    }

    static void printBoard() {
        for (int i = 0; i < length; i++) {
            for (int j = 0; j < length; j++) {
                if (board[i][j] == 0) {
                    System.out.print("|__");
                } else {
                    System.out.print("|" + board[i][j] + " ");
                }
            }
            System.out.println("|");
        }
    }
}
