import java.awt.Point;
import java.util.HashSet;
import java.util.Random;

public class BigFishGame {

	public static void main(String[] args) {
		int numL = Integer.parseInt(args[0]);
		int numM = Integer.parseInt(args[1]);
		int numS = Integer.parseInt(args[2]);
		int dimension = Integer.parseInt(args[3]);
		Fish[][] ocean = new Fish[dimension][dimension];

		addFish(ocean, 3, numL);
		addFish(ocean, 2, numM);
		addFish(ocean, 1, numS);

		System.out.println("Welcome to Fishies in the ocean!");
		System.out.println("BEGINNING:");
		printOcean(ocean);

		boolean finished = false;
		while (!finished) {
			finished = true;
			for (int row = 0; row < dimension; row++) {
				for (int col = 0; col < dimension; col++) {
					if (ocean[row][col] != null && ocean[row][col].takeTurn(ocean, row, col)) {
						finished = false;
					}
				}
			}
		}

		System.out.println("END:");
		printOcean(ocean);
	}

	public static void addFish(Fish[][] ocean, int size, int number) {
		Random generator = new Random();
		// a set can't have duplicates
		HashSet<Point> points = new HashSet<Point>();
		while (points.size() < number) {
			Point p = new Point(generator.nextInt(ocean.length), generator.nextInt(ocean.length));
			points.add(p);
		}
		for (Point p : points) {
			ocean[p.y][p.x] = new Fish(size);
		}
	}

	public static void printOcean(Fish[][] ocean) {
		for (int row = 0; row < ocean.length; row++) {
			for (int col = 0; col < ocean.length; col++) {
				if (ocean[row][col] == null) {
					System.out.print("| __ ");
				} else {
					System.out.print("| " + ocean[row][col].getName() + "  ");
				}
			}
			System.out.println("|");
		}
	}
}
