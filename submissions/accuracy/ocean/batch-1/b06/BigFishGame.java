public class BigFishGame {

	public static void main(String[] args) {

		int X = Integer.valueOf(args[0]);
		int Y = Integer.valueOf(args[1]);
		int Z = Integer.valueOf(args[2]);
		int A = Integer.valueOf(args[3]);

		// I made the array 2 bigger with a wall of # so nothing goes out of bounds
		char[][] o = new char[A + 2][A + 2];
		int[][] ate = new int[A + 2][A + 2];
		for (int r = 0; r < A + 2; r++) {
			for (int c = 0; c < A + 2; c++) {
				if (r == 0 || c == 0 || r == A + 1 || c == A + 1) {
					o[r][c] = '#';
				} else {
					o[r][c] = '_';
				}
			}
		}

		for (int k = 1; k <= X + Y + Z; k++) {
			int r = (int) (Math.random() * A) + 1;
			int c = (int) (Math.random() * A) + 1;
			if (o[r][c] != '_') {
				k--; // try again
			} else if (k <= X) {
				o[r][c] = 'L';
			} else if (k <= X + Y) {
				o[r][c] = 'M';
			} else {
				o[r][c] = 'S';
			}
		}

		System.out.println("Welcome to the ocean!");
		System.out.println("BEGINNING:");
		for (int r = 1; r <= A; r++) {
			for (int c = 1; c <= A; c++) {
				System.out.print("| " + o[r][c] + " ");
			}
			System.out.println("|");
		}

		int notLarge = Y + Z;
		int rounds = 0;
		boolean stuck = false;

		while (notLarge > 0 && stuck == false) {
			stuck = true;
			rounds++;
			for (int r = 1; r <= A; r++) {
				for (int c = 1; c <= A; c++) {
					char f = o[r][c];
					String way = "none";

					if (f == 'L') {
						if (o[r][c - 1] == 'S' || o[r][c - 1] == 'M') {
							way = "left";
						} else if (o[r - 1][c] == 'S' || o[r - 1][c] == 'M') {
							way = "up";
						} else if (o[r][c + 1] == 'S' || o[r][c + 1] == 'M') {
							way = "right";
						} else if (o[r + 1][c] == 'S' || o[r + 1][c] == 'M') {
							way = "down";
						}
					}
					if (f == 'M') {
						if (o[r][c - 1] == 'S') {
							way = "left";
						} else if (o[r - 1][c] == 'S') {
							way = "up";
						} else if (o[r][c + 1] == 'S') {
							way = "right";
						} else if (o[r + 1][c] == 'S') {
							way = "down";
						}
					}

					if (!way.equals("none")) {
						notLarge--;
						ate[r][c]++;
						if (f == 'M' && ate[r][c] > 2) {
							f = 'L';
							ate[r][c] = 0;
							notLarge--;
						}
					} else if (f != '_' && o[r + 1][c] == '_') {
						way = "down";
					} else if (f != '_' && o[r][c + 1] == '_') {
						way = "right";
					}

					if (way.equals("left")) {
						o[r][c - 1] = f;
						ate[r][c - 1] = ate[r][c];
					}
					if (way.equals("up")) {
						o[r - 1][c] = f;
						ate[r - 1][c] = ate[r][c];
					}
					if (way.equals("right")) {
						o[r][c + 1] = f;
						ate[r][c + 1] = ate[r][c];
					}
					if (way.equals("down")) {
						o[r + 1][c] = f;
						ate[r + 1][c] = ate[r][c];
					}
					if (!way.equals("none")) {
						o[r][c] = '_';
						ate[r][c] = 0;
						stuck = false;
					}
				}
			}
		}

		System.out.println("END:");
		for (int r = 1; r <= A; r++) {
			for (int c = 1; c <= A; c++) {
				System.out.print("| " + o[r][c] + " ");
			}
			System.out.println("|");
		}
		System.out.println("It took " + rounds + " rounds.");
	}

}
