import java.util.concurrent.ThreadLocalRandom;

/**
 * Each square of the ocean is an object that is linked to its neighbours.
 */
public class BigFishGame {

    private static Square[][] squares;

    public static void main(String[] args) {
        int[] wanted = new int[4];
        int length;
        try {
            wanted[3] = Integer.parseInt(args[0]);
            wanted[2] = Integer.parseInt(args[1]);
            wanted[1] = Integer.parseInt(args[2]);
            length = Integer.parseInt(args[3]);
        } catch (RuntimeException e) {
            System.err.println("Please give me four whole numbers.");
            return;
        }
        if (wanted[1] + wanted[2] + wanted[3] > length * length) {
            System.err.println("Not enough room for all of those fish.");
            return;
        }

        build(length);
        for (int size = 3; size >= 1; size--) {
            int count = 0;
            while (count < wanted[size]) {
                int i = ThreadLocalRandom.current().nextInt(length);
                int j = ThreadLocalRandom.current().nextInt(length);
                if (squares[i][j].isWater()) {
                    squares[i][j].size = size;
                    count++;
                }
            }
        }

        report("BEGINNING:");

        boolean sawSmaller = true;
        boolean sawAction = true;
        while (sawSmaller && sawAction) {
            sawSmaller = false;
            sawAction = false;
            for (Square[] row : squares) {
                for (Square here : row) {
                    if (here.isWater()) {
                        continue;
                    }
                    if (here.size < 3) {
                        sawSmaller = true;
                    }
                    if (here.act()) {
                        sawAction = true;
                    }
                }
            }
        }

        report("END:");
    }

    private static void build(int length) {
        squares = new Square[length][length];
        for (int i = 0; i < length; i++) {
            for (int j = 0; j < length; j++) {
                squares[i][j] = new Square();
            }
        }
        for (int i = 0; i < length; i++) {
            for (int j = 0; j < length; j++) {
                squares[i][j].left = find(i, j - 1);
                squares[i][j].top = find(i - 1, j);
                squares[i][j].right = find(i, j + 1);
                squares[i][j].bottom = find(i + 1, j);
            }
        }
    }

    private static Square find(int i, int j) {
        try {
            return squares[i][j];
        } catch (ArrayIndexOutOfBoundsException outside) {
            return Square.SHORE;
        }
    }

    private static void report(String label) {
        System.out.println(label);
        for (Square[] row : squares) {
            String text = "|";
            for (Square s : row) {
                text += " " + s + " |";
            }
            System.out.println(text);
        }
    }
}
