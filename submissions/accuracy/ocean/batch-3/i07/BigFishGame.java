import java.util.ArrayList;
import java.util.Random;

public class BigFishGame {

	static Cell[][] board;
	static ArrayList<Integer> openSpots = new ArrayList<Integer>();

	public static void main(String[] args) {
		int numL = Integer.valueOf(args[0]);
		int numM = Integer.valueOf(args[1]);
		int numS = Integer.valueOf(args[2]);
		int a = Integer.valueOf(args[3]);

		board = new Cell[a][a];
		for (int i = 0; i < a * a; i++) {
			board[i / a][i % a] = new Cell();
			openSpots.add(i);
		}
		addFish("L", numL);
		addFish("M", numM);
		addFish("S", numS);

		System.out.println("BEGINNING:");
		printBoard();

		boolean finished = false;
		while (finished == false) {
			finished = true;
			for (int i = 0; i < a; i++) {
				for (int j = 0; j < a; j++) {
					Cell current = board[i][j];
					if (current.hasFish()) {
						Fish fish = current.getFish();
						if (j > 0 && fish.wants(board[i][j - 1])) {
							// left
							board[i][j - 1].takeFish();
							board[i][j - 1].setFish(current.takeFish());
							fish.ateOne();
							finished = false;
						} else if (i > 0 && fish.wants(board[i - 1][j])) {
							// top
							board[i - 1][j].takeFish();
							board[i][j].setFish(current.takeFish());
							fish.ateOne();
							finished = false;
						} else if (j < a - 1 && fish.wants(board[i][j + 1])) {
							// right
							board[i][j + 1].takeFish();
							board[i][j + 1].setFish(current.takeFish());
							fish.ateOne();
							finished = false;
						} else if (i < a - 1 && fish.wants(board[i + 1][j])) {
							// bottom
							board[i + 1][j].takeFish();
							board[i + 1][j].setFish(current.takeFish());
							fish.ateOne();
							finished = false;
						} else if (i < a - 1 && !board[i + 1][j].hasFish()) {
							board[i + 1][j].setFish(current.takeFish());
							finished = false;
						} else if (j < a - 1 && !board[i][j + 1].hasFish()) {
							board[i][j + 1].setFish(current.takeFish());
							finished = false;
						}
					}
				}
			}
		}

		System.out.println("END:");
		printBoard();
	}

	public static void addFish(String size, int count) {
		Random rand = new Random();
		for (int i = 0; i < count; i++) {
			Integer pick = rand.nextInt(openSpots.size());
			Integer spot = openSpots.get(pick);
			openSpots.remove(pick);
			board[spot / board.length][spot % board.length].setFish(new Fish(size));
		}
	}

	public static void printBoard() {
		for (int i = 0; i < board.length; i++) {
			System.out.print("|");
			for (int j = 0; j < board.length; j++) {
				if (board[i][j].hasFish()) {
					System.out.print(" " + board[i][j].getFish().getSize() + " |");
				} else {
					System.out.print(" __ |");
				}
			}
			System.out.println();
		}
	}
}
