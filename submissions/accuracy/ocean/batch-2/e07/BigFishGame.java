import java.util.Random;

public class BigFishGame {

	public static String[][] ocean;
	public static int[][] timesAte;
	public static boolean somethingHappened;

	public static void main(String[] args) {
		int largeFish = Integer.parseInt(args[0]);
		int mediumFish = Integer.parseInt(args[1]);
		int smallFish = Integer.parseInt(args[2]);
		int length = Integer.parseInt(args[3]);
		ocean = new String[length][length];
		timesAte = new int[length][length];
		Random random = new Random();

		for (int i = 0; i < length; i++)
			for (int j = 0; j < length; j++)
				ocean[i][j] = "__";

		//large
		for (int k = 0; k < largeFish; k++) {
			int i = random.nextInt(length);
			int j = random.nextInt(length);
			if (ocean[i][j].equals("__"))
				ocean[i][j] = "L";
			else
				k--;
		}
		//medium
		for (int k = 0; k < mediumFish; k++) {
			int i = random.nextInt(length);
			int j = random.nextInt(length);
			if (ocean[i][j].equals("__"))
				ocean[i][j] = "M";
			else
				k--;
		}
		//small
		for (int k = 0; k < smallFish; k++) {
			int i = random.nextInt(length);
			int j = random.nextInt(length);
			if (!ocean[i][j].equals("L") && !ocean[i][j].equals("M"))
				ocean[i][j] = "S";
			else
				k--;
		}

		System.out.println("BEGINNING:");
		printIt();

		somethingHappened = true;
		while (somethingHappened == true) {
			somethingHappened = false;
			for (int i = 0; i < length; i++) {
				for (int j = 0; j < length; j++) {
					if (ocean[i][j].equals("L")) {
						if (j - 1 >= 0 && (ocean[i][j - 1].equals("M") || ocean[i][j - 1].equals("S")))
							moveFish(i, j, i, j - 1);
						else if (i - 1 > 0 && (ocean[i - 1][j].equals("M") || ocean[i - 1][j].equals("S")))
							moveFish(i, j, i - 1, j);
						else if (j + 1 < length && (ocean[i][j + 1].equals("M") || ocean[i][j + 1].equals("S")))
							moveFish(i, j, i, j + 1);
						else if (i + 1 < length && (ocean[i + 1][j].equals("M") || ocean[i + 1][j].equals("S")))
							moveFish(i, j, i + 1, j);
						else
							noFood(i, j);
					} else if (ocean[i][j].equals("M")) {
						if (j - 1 >= 0 && ocean[i][j - 1].equals("S"))
							mediumEats(i, j, i, j - 1);
						else if (i - 1 >= 0 && ocean[i - 1][j].equals("S"))
							mediumEats(i, j, i - 1, j);
						else if (j + 1 < length && ocean[i][j + 1].equals("S"))
							mediumEats(i, j, i, j + 1);
						else if (i + 1 < length && ocean[i + 1][j].equals("S"))
							mediumEats(i, j, i + 1, j);
						else
							noFood(i, j);
					} else if (ocean[i][j].equals("S")) {
						noFood(i, j);
					}
				}
			}
		}

		System.out.println("END:");
		printIt();
	}

	public static void mediumEats(int i, int j, int i2, int j2) {
		moveFish(i, j, i2, j2);
		if (timesAte[i2][j2]++ >= 3) {
			ocean[i2][j2] = "L";
			timesAte[i2][j2] = 0;
		}
	}

	public static void noFood(int i, int j) {
		if (i + 1 < ocean.length && ocean[i + 1][j].equals("__"))
			moveFish(i, j, i + 1, j);
		else if (j + 1 < ocean.length && ocean[i][j + 1].equals("__"))
			moveFish(i, j, i, j + 1);
	}

	public static void moveFish(int i, int j, int i2, int j2) {
		ocean[i2][j2] = ocean[i][j];
		timesAte[i2][j2] = timesAte[i][j];
		ocean[i][j] = "__";
		timesAte[i][j] = 0;
		somethingHappened = true;
	}

	public static void printIt() {
		for (int i = 0; i < ocean.length; i++) {
			for (int j = 0; j < ocean.length; j++)
				System.out.printf("| %-2s ", ocean[i][j]);
			System.out.println("|");
		}
	}
}
