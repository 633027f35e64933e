import java.util.*;

public class BigFishGame {

	public static void main(String[] args) {
		int[] wanted = { Integer.parseInt(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]) };
		int a = Integer.parseInt(args[3]);

		// rocks all the way around so I never go out of bounds
		char[][] tank = new char[a + 2][a + 2];
		int[][] belly = new int[a + 2][a + 2];
		for (char[] row : tank) {
			Arrays.fill(row, '#');
		}
		ArrayList<int[]> free = new ArrayList<int[]>();
		for (int i = 1; i <= a; i++) {
			for (int j = 1; j <= a; j++) {
				tank[i][j] = '_';
				free.add(new int[] { i, j });
			}
		}

		Random gen = new Random(a);
		for (int kind = 0; kind < 3; kind++) {
			for (int k = 0; k < wanted[kind]; k++) {
				int[] spot = free.remove(gen.nextInt(free.size()));
				tank[spot[0]][spot[1]] = "LMS".charAt(kind);
			}
		}

		System.out.println("BEGINNING:");
		printTank(tank, a);

		boolean busy = true;
		while (busy) {
			busy = false;
			for (int i = 1; i <= a; i++) {
				for (int j = 1; j <= a; j++) {
					char f = tank[i][j];
					if (f == '_') {
						continue;
					}
					if (tasty(f, tank[i][j - 1])) {
						belly[i][j - 1] = belly[i][j] + 1;
						tank[i][j - 1] = grown(f, belly[i][j - 1]);
					} else if (tasty(f, tank[i - 1][j])) {
						belly[i - 1][j] = belly[i][j] + 1;
						tank[i - 1][j] = grown(f, belly[i - 1][j]);
					} else if (tasty(f, tank[i][j + 1])) {
						belly[i][j + 1] = belly[i][j] + 1;
						tank[i][j + 1] = grown(f, belly[i][j - 1]);
					} else if (tasty(f, tank[i + 1][j])) {
						belly[i + 1][j] = belly[i][j] + 1;
						tank[i + 1][j] = grown(f, belly[i + 1][j]);
					} else if (tank[i + 1][j] == '_') {
						belly[i + 1][j] = belly[i][j];
						tank[i + 1][j] = f;
					} else if (tank[i][j + 1] == '_') {
						belly[i][j + 1] = belly[i][j];
						tank[i][j + 1] = f;
					} else {
						continue; // stuck
					}
					tank[i][j] = '_';
					belly[i][j] = 0;
					busy = true;
				}
			}
		}

		System.out.println("END:");
		printTank(tank, a);
	}

	public static boolean tasty(char hunter, char other) {
		if (hunter == 'L') {
			return other == 'M' || other == 'S';
		}
		return hunter == 'M' && other == 'S';
	}

	public static char grown(char f, int meals) {
		if (f == 'M' && meals >= 3) {
			return 'L';
		}
		return f;
	}

	public static void printTank(char[][] tank, int a) {
		for (int i = 1; i <= a; i++) {
			for (int j = 1; j <= a; j++) {
				System.out.print("| " + tank[i][j] + " ");
			}
			System.out.println("|");
		}
	}
}
