public class BigFishGame {

	public static void main(String[] args) {
		int numL = Integer.parseInt(args[0]);
		int numM = Integer.parseInt(args[1]);
		int numS = Integer.parseInt(args[2]);
		int dim = Integer.parseInt(args[3]);

		String[][] ocean = new String[dim][dim];
		int[][] ate = new int[dim][dim];
		for (int i = 0; i < dim; i++) {
			for (int j = 0; j < dim; j++) {
				ocean[i][j] = "__";
			}
		}

		int placed = 0;
		while (placed < numL + numM + numS) {
			int i = (int) (Math.random() * dim);
			int j = (int) (Math.random() * dim);
			if (ocean[i][j].equals("__")) {
				if (placed < numL) {
					ocean[i][j] = "L";
				} else if (placed < numL + numM) {
					ocean[i][j] = "M";
				} else {
					ocean[i][j] = "S";
				}
				placed++;
			}
		}

		System.out.println("BEGINNING:");
		printOcean(ocean);

		boolean keepGoing = true;
		while (keepGoing) {
			keepGoing = false;
			for (int i = 0; i < dim; i++) {
				for (int j = 0; j < dim; j++) {
					String me = ocean[i][j];
					if (me.equals("__")) {
						continue;
					}

					// left
					try {
						if (canEat(me, ocean[i][j - 1])) {
							ate[i][j - 1] = ate[i][j] + 1;
							ocean[i][j - 1] = grow(me, ate[i][j - 1]);
							ocean[i][j] = "__";
							ate[i][j] = 0;
							keepGoing = true;
							continue;
						}
					} catch (ArrayIndexOutOfBoundsException e) {
						// edge of the ocean
					}

					// top
					try {
						if (canEat(me, ocean[i - 1][j])) {
							ate[i - 1][j] = ate[i - 1][j] + 1;
							ocean[i - 1][j] = grow(me, ate[i - 1][j]);
							ocean[i][j] = "__";
							ate[i][j] = 0;
							keepGoing = true;
							continue;
						}
					} catch (ArrayIndexOutOfBoundsException e) {
						// edge of the ocean
					}

					// right
					try {
						if (canEat(me, ocean[i][j + 1])) {
							ate[i][j + 1] = ate[i][j] + 1;
							ocean[i][j + 1] = grow(me, ate[i][j + 1]);
							ocean[i][j] = "__";
							ate[i][j] = 0;
							keepGoing = true;
							continue;
						}
					} catch (ArrayIndexOutOfBoundsException e) {
						// edge of the ocean
					}

					// bottom
					try {
						if (canEat(me, ocean[i + 1][j])) {
							ate[i + 1][j] = ate[i][j] + 1;
							ocean[i + 1][j] = grow(me, ate[i + 1][j]);
							ocean[i][j] = "__";
							ate[i][j] = 0;
							keepGoing = true;
							continue;
						}
					} catch (ArrayIndexOutOfBoundsException e) {
						// edge of the ocean
					}

					// no food so swim
					try {
						if (ocean[i + 1][j].equals("__")) {
							ocean[i + 1][j] = me;
							ate[i + 1][j] = ate[i][j];
							ocean[i][j] = "__";
							ate[i][j] = 0;
							keepGoing = true;
						} else if (ocean[i][j + 1].equals("__")) {
							ocean[i][j + 1] = me;
							ate[i][j + 1] = ate[i][j];
							ocean[i][j] = "__";
							ate[i][j] = 0;
							keepGoing = true;
						}
					} catch (ArrayIndexOutOfBoundsException e) {
						// edge of the ocean
					}
				}
			}
		}

		System.out.println("END:");
		printOcean(ocean);
	}

	public static boolean canEat(String me, String other) {
		if (me.equals("L")) {
			return other.equals("M") || other.equals("S");
		}
		return me.equals("M") && other.equals("S");
	}

	public static String grow(String me, int count) {
		if (count >= 3) {
			return "L";
		}
		return me;
	}

	public static void printOcean(String[][] ocean) {
		for (String[] row : ocean) {
			System.out.println("| " + String.join(" | ", row) + " |");
		}
	}
}
