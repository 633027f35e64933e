import java.util.Random;
import java.util.Stack;

public class BoardMaker {
    public static Swimmer[][] make(int sharks, int tunas, int minnows, int size) {
        Stack<Swimmer> bucket = new Stack<>();
        for (int i = 1; i <= sharks; i++) {
            bucket.push(new Shark());
        }
        for (int i = 1; i <= tunas; i++) {
            bucket.push(new Tuna(0));
        }
        for (int i = 1; i <= minnows; i++) {
            bucket.push(new Minnow());
        }

        Swimmer[][] board = new Swimmer[size][size];
        Random generator = new Random();
        while (!bucket.empty()) {
            int i = generator.nextInt(size);
            int j = generator.nextInt(size);
            if (board[i][j] == null) {
                board[i][j] = bucket.pop();
            }
        }
        return board;
    }
}
