import java.util.BitSet;
import java.util.Random;

public class BigFishGame {

	static StringBuilder[] grid;
	static int[][] ate;
	static BitSet hadTurn = new BitSet();
	static int N;

	public static void main(String[] args) {
		N = Integer.valueOf(args[3]);
		grid = new StringBuilder[N];
		ate = new int[N][N];
		for (int i = 0; i < N; i++)
			grid[i] = new StringBuilder("-".repeat(N));

		stock('S', Integer.valueOf(args[2]));
		stock('M', Integer.valueOf(args[1]));
		stock('L', Integer.valueOf(args[0]));
		output("BEGINNING:");

		do {
			hadTurn.clear();
			for (int i = 0; i < N; i++)
				for (int j = 0; j < N; j++)
					if (peek(i, j) != '-' && !hadTurn.get(i * N + j))
						doFish(i, j);
		} while (!hadTurn.isEmpty()); // empty means nobody went anywhere

		output("END:");
	}

	static void stock(char letter, int total) {
		Random rnd = new Random();
		int placed = 0;
		while (placed < total) {
			int i = rnd.nextInt(N);
			int j = rnd.nextInt(N);
			if (peek(i, j) == '-') {
				grid[i].setCharAt(j, letter);
				placed++;
			}
		}
	}

	static char peek(int i, int j) {
		try {
			return grid[i].charAt(j);
		} catch (IndexOutOfBoundsException e) {
			return 'X';
		}
	}

	static void doFish(int i, int j) {
		int[] offsets = { 0, -1, -1, 0, 0, 1, 1, 0 };
		for (int k = 0; k < offsets.length; k += 2) {
			int ni = i + offsets[k];
			int nj = j + offsets[k + 1];
			String pair = "" + peek(i, j) + peek(ni, nj);
			if (pair.matches("LM|LS|MS")) {
				if (pair.equals("MS") && ate[i][j]++ >= 3) {
					grid[i].setCharAt(j, 'L');
					ate[i][j] = 0;
				}
				shift(i, j, ni, nj);
				return;
			}
		}

		if (peek(i + 1, j) == '-') {
			shift(i, j, i + 1, j);
		} else if (peek(i + 1, j) != 'X' && peek(i, j + 1) == '-') {
			shift(i, j, i, j + 1);
		}
	}

	static void shift(int i, int j, int ni, int nj) {
		grid[ni].setCharAt(nj, peek(i, j));
		grid[i].setCharAt(j, '-');
		ate[ni][nj] = ate[i][j];
		ate[i][j] = 0;
		hadTurn.set(ni * N + nj);
	}

	static void output(String header) {
		System.out.println(header);
		for (StringBuilder row : grid) {
			for (char ch : row.toString().toCharArray())
				System.out.print("| " + (ch == '-' ? "__" : ch + " ") + " ");
			System.out.println("|");
		}
		System.out.println();
	}
}
