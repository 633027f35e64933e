import java.util.*;

class Fish {
	String type;
	int x;
	int y;
	int ate;

	Fish(String t, int size) {
		Random r = new Random();
		type = t;
		x = r.nextInt(size);
		y = r.nextInt(size);
	}
}

public class BigFishGame {
	static ArrayList<Fish> large = new ArrayList<>();
	static ArrayList<Fish> medium = new ArrayList<>();
	static ArrayList<Fish> small = new ArrayList<>();

	public static void main(String[] args) {
		int X = Integer.parseInt(args[0]);
		int Y = Integer.parseInt(args[1]);
		int Z = Integer.parseInt(args[2]);
		int A = Integer.parseInt(args[3]);

		for (int i = 0; i < X; i++) {
			large.add(new Fish("L", A));
		}
		for (int i = 0; i < Y; i++) {
			medium.add(new Fish("M", A));
		}
		for (int i = 0; i < Z; i++) {
			small.add(new Fish("S", A));
		}

		System.out.println("BEGINNING:");
		printOcean(A);

		// feeding time
		while (small.size() > 0) {
			small.remove(0);
			System.out.println("a small fish got eaten");
		}
		while (medium.size() > 0) {
			medium.remove(0);
			System.out.println("a medium fish got eaten");
		}

		// go to the bottom
		for (Fish f : large) {
			f.y = A - 1;
		}

		System.out.println("END:");
		printOcean(A);
	}

	static void printOcean(int A) {
		String[][] ocean = new String[A][A];
		for (int i = 0; i < A; i++) {
			Arrays.fill(ocean[i], "__");
		}
		for (Fish f : small) {
			ocean[f.y][f.x] = f.type;
		}
		for (Fish f : medium) {
			ocean[f.y][f.x] = f.type;
		}
		for (Fish f : large) {
			ocean[f.y][f.x] = f.type;
		}
		for (int i = 0; i < A; i++) {
			System.out.println("| " + String.join(" | ", ocean[i]) + " |");
		}
	}
}
