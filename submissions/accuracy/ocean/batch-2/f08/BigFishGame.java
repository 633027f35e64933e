import java.util.HashSet;
import java.util.Random;

public class BigFishGame {
    public static final Random RNG = new Random(1234);

    public static void main(String[] args) {
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        int a = Integer.parseInt(args[3]);
        System.out.println("Welcome to the ocean! Size is " + a);

        Fish[][] board = new Fish[a][a];
        for (int k = 0; k < x + y + z; k++) {
            int i = RNG.nextInt(a);
            int j = RNG.nextInt(a);
            if (board[i][j] != null) {
                k--;
            }
            else if (k < x) {
                board[i][j] = new Fish('L');
            }
            else if (k < x + y) {
                board[i][j] = new Fish('M');
            }
            else {
                board[i][j] = new Fish('S');
            }
        }

        System.out.println("BEGINNING:");
        showBoard(board);

        boolean done = false;
        while (done == false) {
            done = true;
            HashSet<Fish> hadTurn = new HashSet<Fish>();
            for (int i = 0; i < a; i++) {
                for (int j = 0; j < a; j++) {
                    Fish cur = board[i][j];
                    if (cur != null && !hadTurn.contains(cur)) {
                        hadTurn.add(cur);
                        // left
                        if (j != 0 && cur.wants(board[i][j - 1])) {
                            cur.chomp();
                            board[i][j - 1] = cur;
                            board[i][j] = null;
                            done = false;
                        }
                        // top
                        else if (i != 0 && cur.wants(board[i - 1][j])) {
                            cur.chomp();
                            board[i - 1][j] = null;
                            board[i][j] = cur;
                            done = false;
                        }
                        // right
                        else if (j != a - 1 && cur.wants(board[i][j + 1])) {
                            cur.chomp();
                            board[i][j + 1] = cur;
                            board[i][j] = null;
                            done = false;
                        }
                        // bottom
                        else if (i != a - 1 && cur.wants(board[i + 1][j])) {
                            cur.chomp();
                            board[i + 1][j] = cur;
                            board[i][j] = null;
                            done = false;
                        }
                        // no food
                        else if (i != a - 1 && board[i + 1][j] == null) {
                            board[i + 1][j] = cur;
                            board[i][j] = null;
                            done = false;
                        }
                        else if (j != a - 1 && board[i][j + 1] == null) {
                            board[i][j + 1] = cur;
                            board[i][j] = null;
                            done = false;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        showBoard(board);
    }

    public static void showBoard(Fish[][] board) {
        for (int i = 0; i < board.length; i++) {
            System.out.print("|");
            for (int j = 0; j < board.length; j++) {
                if (board[i][j] == null) {
                    System.out.print(" __ |");
                }
                else {
                    System.out.print(" " + board[i][j].size + " |");
                }
            }
            System.out.println();
        }
    }
}
