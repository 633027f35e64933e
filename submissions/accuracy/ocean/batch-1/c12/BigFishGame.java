public class BigFishGame {

    public static void main(String[] args) {
        if (args.length < 4) {
            System.err.println("Please enter 4 numbers");
            return;
        }
        Swimmer[][] board = BoardMaker.make(
                Integer.parseInt(args[0]),
                Integer.parseInt(args[1]),
                Integer.parseInt(args[2]),
                Integer.parseInt(args[3]));

        BoardPrinter.print("BEGINNING:", board);

        int idleRounds = 0;
        while (idleRounds == 0) {
            if (round(board) == false) {
                idleRounds++;
            }
        }

        BoardPrinter.print("END:", board);
    }

    private static boolean round(Swimmer[][] board) {
        int last = board.length - 1;
        boolean result = false;
        for (int i = 0; i <= last; i++) {
            for (int j = 0; j <= last; j++) {
                Swimmer s = board[i][j];
                if (s != null) {
                    int newI = i;
                    int newJ = j;
                    if (j != 0 && s.likes(board[i][j - 1])) {
                        newJ--;
                    } else if (i != 0 && s.likes(board[i - 1][j])) {
                        newI--;
                    } else if (j != last && s.likes(board[i][j + 1])) {
                        newJ++;
                    } else if (i != last && s.likes(board[i + 1][j])) {
                        newI++;
                    } else if (i != last && board[i + 1][j] == null) {
                        newI++;
                    } else if (j != last && board[i][j + 1] == null) {
                        newJ++;
                    }

                    if (newI != i || newJ != j) {
                        if (board[newI][newJ] != null) {
                            s = s.afterMeal();
                        }
                        board[newI][newJ] = s;
                        board[i][j] = null;
                        result = true;
                    }
                }
            }
        }
        return result;
    }
}
