public class BigFishGame {
	// 0 = nothing, 1 = small, 2 = medium, 3 = large
	static int[][] grid;
	static int[][] food;
	static int n;

	public static void main(String[] args) {
		n = Integer.parseInt(args[3]);
		grid = new int[n][n];
		food = new int[n][n];

		addFish(3, Integer.parseInt(args[0]));
		addFish(2, Integer.parseInt(args[1]));
		addFish(1, Integer.parseInt(args[2]));

		System.out.println("BEGINNING:");
		draw();

		boolean again;
		do {
			again = false;
			for (int row = 0; row < n; row++) {
				for (int col = 0; col < n; col++) {
					boolean ate = false;
					if (grid[row][col] == 3) {
						ate = hunt(row, col, 2, 2) || hunt(row, col, 1, 1);
					} else if (grid[row][col] == 2) {
						ate = hunt(row, col, 1, 1);
					}

					if (ate) {
						again = true;
					} else if (grid[row][col] != 0 && row + 1 < n) {
						if (row + 1 < n && grid[row + 1][col] == 0) {
							go(row, col, row + 1, col);
							again = true;
						} else if (col + 1 < n && grid[row][col + 1] == 0) {
							go(row, col, row, col + 1);
							again = true;
						}
					}
				}
			}
		} while (again);

		System.out.println();
		System.out.println("END:");
		draw();
	}

	static void addFish(int type, int howMany) {
		while (howMany > 0) {
			int row = (int) (Math.random() * n);
			int col = (int) (Math.random() * n);
			if (grid[row][col] == 0) {
				grid[row][col] = type;
				howMany--;
			}
		}
	}

	// looks next door for a fish with a size from min to max and eats it
	static boolean hunt(int row, int col, int min, int max) {
		int[] rows = { row, row - 1, row, row + 1 };
		int[] cols = { col - 1, col, col + 1, col };
		for (int k = 0; k < 4; k++) {
			if (rows[k] >= 0 && rows[k] < n && cols[k] >= 0 && cols[k] < n) {
				int other = grid[rows[k]][cols[k]];
				if (other >= min && other <= max) {
					food[row][col]++;
					if (grid[row][col] == 2 && food[row][col] >= 3) {
						grid[row][col] = 3;
						food[row][col] = 0;
					}
					go(row, col, rows[k], cols[k]);
					return true;
				}
			}
		}
		return false;
	}

	static void go(int row, int col, int newRow, int newCol) {
		grid[newRow][newCol] = grid[row][col];
		food[newRow][newCol] = food[row][col];
		grid[row][col] = 0;
		food[row][col] = 0;
	}

	static void draw() {
		String[] names = { "__", "S ", "M ", "L " };
		for (int row = 0; row < n; row++) {
			String line = "|";
			for (int col = 0; col < n; col++) {
				line = line + " " + names[grid[row][col]] + " |";
			}
			System.out.println(line);
		}
	}
}
