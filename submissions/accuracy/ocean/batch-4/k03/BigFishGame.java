class Fish {
	int size; // 1 small, 2 medium, 3 large
	int row;
	int col;
	int meals = 0;
	boolean hadTurn = false;

	Fish(int s) {
		size = s;
	}
}

public class BigFishGame {
	static Fish[][] ocean;
	static int dim;
	static boolean action;

	public static void main(String[] args) {
		int numL = Integer.parseInt(args[0]);
		int numM = Integer.parseInt(args[1]);
		int numS = Integer.parseInt(args[2]);
		dim = Integer.parseInt(args[3]);
		ocean = new Fish[dim][dim];

		for (int i = 0; i < numL; i++) {
			drop(new Fish(3));
		}
		for (int i = 0; i < numM; i++) {
			drop(new Fish(2));
		}
		for (int i = 0; i < numS; i++) {
			drop(new Fish(1));
		}
		show("BEGINNING:");

		do {
			action = false;
			for (int i = 0; i < dim; i++) {
				for (int j = 0; j < dim; j++) {
					if (ocean[i][j] != null && !ocean[i][j].hadTurn) {
						takeTurn(ocean[i][j]);
					}
				}
			}
			// get ready for next round
			for (int i = 0; i < dim; i++) {
				for (int j = 0; j < dim; j++) {
					if (ocean[i][j] != null) {
						ocean[i][j].hadTurn = false;
					}
				}
			}
		} while (action);

		show("END:");
	}

	static void drop(Fish f) {
		int range = dim - 1;
		do {
			f.row = (int) (Math.random() * range);
			f.col = (int) (Math.random() * range);
		} while (ocean[f.row][f.col] != null);
		ocean[f.row][f.col] = f;
	}

	static void takeTurn(Fish f) {
		boolean full = false;
		f.hadTurn = true;

		if (f.col > 0 && isFood(f, ocean[f.row][f.col - 1])) {
			moveTo(f, f.row, f.col - 1);
			f.meals++;
			full = true;
		}
		if (!full && f.row > 0 && isFood(f, ocean[f.row - 1][f.col])) {
			moveTo(f, f.row - 1, f.col);
			f.meals++;
			full = true;
		}
		if (!full && f.col < dim - 1 && isFood(f, ocean[f.row][f.col + 1])) {
			moveTo(f, f.row, f.col + 1);
			f.meals++;
			full = true;
		}
		if (!full && f.row < dim - 1 && isFood(f, ocean[f.row + 1][f.col])) {
			moveTo(f, f.row + 1, f.col);
			f.meals++;
		}

		if (f.size == 2 && f.meals >= 3) {
			f.size = 3;
			f.meals = 0;
		}

		if (!full) {
			if (f.row < dim - 1 && ocean[f.row + 1][f.col] == null) {
				moveTo(f, f.row + 1, f.col);
			} else if (f.col < dim - 1 && ocean[f.row][f.col + 1] == null) {
				moveTo(f, f.row, f.col + 1);
			}
		}
	}

	static boolean isFood(Fish f, Fish other) {
		if (other == null) {
			return false;
		}
		return other.size < f.size;
	}

	static void moveTo(Fish f, int r, int c) {
		ocean[f.row][f.col] = null;
		f.row = r;
		f.col = c;
		ocean[r][c] = f;
		action = true;
	}

	static void show(String title) {
		System.out.println(title);
		for (int i = 0; i < dim; i++) {
			String line = "|";
			for (int j = 0; j < dim; j++) {
				if (ocean[i][j] == null) {
					line += " __ |";
				} else if (ocean[i][j].size == 1) {
					line += " S  |";
				} else if (ocean[i][j].size == 2) {
					line += " M  |";
				} else {
					line += " L  |";
				}
			}
			System.out.println(line);
		}
	}
}
