import java.util.Arrays;

public class BigFishGame {
    public static void main(String[] args) {
        int[] input = new int[4];
        for (int i = 0; i < 4; i++) {
            input[i] = Integer.parseInt(args[i]);
        }
        int side = input[3];
        char[] letters = {'L', 'M', 'S'};

        char[][] board = new char[side][side];
        int[][] score = new int[side][side];
        for (int i = 0; i < side; i++) {
            Arrays.fill(board[i], '-');
        }

        for (int t = 0; t < 3; t++) {
            for (int k = 0; k < input[t]; k++) {
                int spot = (int) (Math.random() * side * side);
                while (board[spot / side][spot % side] != '-') {
                    spot = (int) (Math.random() * side * side);
                }
                board[spot / side][spot % side] = letters[t];
            }
        }

        System.out.println("BEGINNING:");
        print(board, side);

        boolean keepGoing = true;
        while (keepGoing) {
            keepGoing = false;
            for (int i = 0; i < side; i++) {
                for (int j = 0; j < side; j++) {
                    char cur = board[i][j];
                    if (cur == '-') {
                        continue;
                    }

                    // the four neighbors, x means off the board
                    char left = j == 0 ? 'x' : board[i][j - 1];
                    char top = i == 0 ? 'x' : board[i - 1][j];
                    char right = j == side - 1 ? 'x' : board[i][j + 1];
                    char bottom = i == side - 1 ? 'x' : board[i + 1][j];
                    int s = score[i][j];

                    if ((cur == 'L' && left == 'M') || (cur != 'S' && left == 'S')) {
                        board[i][j - 1] = s + 1 >= 3 ? 'L' : cur;
                        score[i][j - 1] = (s + 1) % 3;
                        board[i][j] = '-';
                        keepGoing = true;
                    } else if ((cur == 'L' && top == 'M') || (cur != 'S' && top == 'S')) {
                        board[i - 1][j] = s + 1 >= 3 ? 'L' : cur;
                        score[i - 1][j] = (s + 1) % 3;
                        board[i][j] = '-';
                        keepGoing = true;
                    } else if ((cur == 'L' && right == 'M') || (cur != 'S' && right == 'S')) {
                        board[i][j + 1] = s + 1 >= 3 ? 'L' : cur;
                        score[i][j + 1] = (s + 1) % 3;
                        board[i][j] = '-';
                        keepGoing = true;
                    } else if ((cur == 'L' && bottom == 'M') || (cur != 'S' && bottom == 'S')) {
                        board[i + 1][j] = s + 1 >= 3 ? 'L' : cur;
                        score[i + 1][j] = (s + 1) % 3;
                        board[i][j] = '-';
                        keepGoing = true;
                    } else if (bottom == '-') {
                        board[i + 1][j] = cur;
                        score[i + 1][j] = s;
                        board[i][j] = '-';
                        keepGoing = true;
                    } else if (right == '-') {
                        board[i][j + 1] = cur;
                        score[i][j + 1] = s;
                        board[i][j] = '-';
                    }
                }
            }
        }

        System.out.println("END:");
        print(board, side);
    }

    private static void print(char[][] board, int side) {
        for (int i = 0; i < side; i++) {
            String line = "|";
            for (int j = 0; j < side; j++) {
                line = line + " " + board[i][j] + " |";
            }
            System.out.println(line.replace("-", "__"));
        }
    }
}
