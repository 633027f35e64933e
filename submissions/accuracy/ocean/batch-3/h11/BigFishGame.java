public class BigFishGame {

	static int large;
	static int medium;
	static int small;
	static int dimension;

	public static void main(String[] args) {
		large = Integer.parseInt(args[0]);
		medium = Integer.parseInt(args[1]);
		small = Integer.parseInt(args[2]);
		dimension = Integer.parseInt(args[3]);

		String[][] myOcean = new String[dimension][dimension];
		int l = 0;
		int m = 0;
		int s = 0;

		for (int row = 0; row < dimension; row++) {
			for (int column = 0; column < dimension; column++) {
				myOcean[row][column] = "__";
				boolean gotOne = false;
				while (gotOne == false && l + m + s < large + medium + small) {
					int dice = (int) (Math.random() * 3);
					if (dice == 0 && l < large) {
						myOcean[row][column] = "L";
						l++;
						gotOne = true;
					}
					if (dice == 1 && m < medium) {
						myOcean[row][column] = "M";
						m++;
						gotOne = true;
					}
					if (dice == 2 && s < small) {
						myOcean[row][column] = "S";
						s++;
						gotOne = true;
					}
				}
			}
		}

		System.out.println("BEGINNING:");
		output(myOcean);

		// medium fish eat
		while (small >= 3 && medium > 0) {
			small = small - 3;
			medium = medium - 1;
			large = large + 1;
			System.out.println("a medium fish grew");
		}

		// large fish eat
		if (large > 0) {
			medium = 0;
			small = 0;
		}

		String[][] endOcean = new String[dimension][dimension];
		for (int row = dimension - 1; row >= 0; row--) {
			for (int column = dimension - 1; column >= 0; column--) {
				if (large > 0) {
					endOcean[row][column] = "L";
					large--;
				} else {
					endOcean[row][column] = "__";
				}
			}
		}

		System.out.println("END:");
		output(endOcean);
	}

	public static void output(String[][] array) {
		for (int row = 0; row < dimension; row++) {
			for (int column = 0; column < dimension; column++) {
				System.out.print("| " + array[row][column] + " ");
			}
			System.out.println("|");
		}
	}
}
