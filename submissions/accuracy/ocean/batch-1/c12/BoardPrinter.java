public class BoardPrinter {
    public static void print(String title, Swimmer[][] board) {
        String[] lines = new String[board.length];
        for (int i = 0; i < board.length; i++) {
            lines[i] = "|";
            for (Swimmer s : board[i]) {
                if (s == null) {
                    lines[i] += " __ |";
                } else {
                    lines[i] += " " + s.letter() + " |";
                }
            }
        }
        lines[0] = title;
        for (String line : lines) {
            System.out.println(line);
        }
    }
}
