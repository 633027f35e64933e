import java.util.Random;

public class BigFishGame {

	public static String[][] board;
	public static int[][] tummy;

	public static void main(String[] args) {
		int lFish = Integer.valueOf(args[0]);
		int mFish = Integer.valueOf(args[1]);
		int sFish = Integer.valueOf(args[2]);
		int length = Integer.valueOf(args[3]);
		board = new String[length][length];
		tummy = new int[length][length];
		Random rng = new Random();
		int a;
		int b;

		for (a = 0; a < length; a++) {
			for (b = 0; b < length; b++) {
				board[a][b] = "__";
			}
		}
		for (int n = 1; n <= lFish; n++) {
			do {
				a = rng.nextInt(length);
				b = rng.nextInt(length);
			} while (board[a][b].equals("L"));
			board[a][b] = "L";
		}
		for (int n = 1; n <= mFish; n++) {
			do {
				a = rng.nextInt(length);
				b = rng.nextInt(length);
			} while (board[a][b].equals("L") || board[a][b].equals("M"));
			board[a][b] = "M";
		}
		for (int n = 1; n <= sFish; n++) {
			do {
				a = rng.nextInt(length);
				b = rng.nextInt(length);
			} while (board[a][b].equals("L") || board[a][b].equals("S"));
			board[a][b] = "S";
		}

		System.out.println("BEGINNING:");
		printBoard();

		boolean flag = true;
		while (flag) {
			for (a = 0; a < length; a++) {
				flag = false;
				for (b = 0; b < length; b++) {
					if (!board[a][b].equals("__")) {
						String menu = "";
						if (board[a][b].equals("L")) {
							menu = "MS";
						}
						if (board[a][b].equals("M")) {
							menu = "S";
						}

						String left = "wall";
						String top = "wall";
						String right = "wall";
						String bottom = "wall";
						try {
							left = board[a][b - 1];
							top = board[a - 1][b];
						} catch (ArrayIndexOutOfBoundsException e) {
						}
						if (b + 1 < length) {
							right = board[a][b + 1];
						}
						if (a + 1 < length) {
							bottom = board[a + 1][b];
						}

						if (menu.contains(left)) {
							go(a, b, a, b - 1, 1);
							flag = true;
						} else if (menu.contains(top)) {
							go(a, b, a - 1, b, 1);
							flag = true;
						} else if (menu.contains(right)) {
							go(a, b, a, b + 1, 1);
							flag = true;
						} else if (menu.contains(bottom)) {
							go(a, b, a + 1, b, 1);
							flag = true;
						} else if (bottom.equals("__")) {
							go(a, b, a + 1, b, 0);
							flag = true;
						} else if (right.equals("__")) {
							go(a, b, a, b + 1, 0);
							flag = true;
						}
					}
				}
			}
		}

		System.out.println("\nEND:");
		printBoard();
	}

	//snack is 1 when its eating and 0 when its just swimming
	public static void go(int a, int b, int toA, int toB, int snack) {
		board[toA][toB] = board[a][b];
		tummy[toA][toB] = tummy[a][b] + snack;
		board[a][b] = "__";
		tummy[a][b] = 0;
		if (board[toA][toB].equals("M") && tummy[toA][toB] >= 3) {
			board[toA][toB] = "L";
			tummy[toA][toB] = 0;
		}
	}

	public static void printBoard() {
		for (int a = 0; a < board.length; a++) {
			System.out.println("| " + String.join(" | ", board[a]) + " |");
		}
	}
}
