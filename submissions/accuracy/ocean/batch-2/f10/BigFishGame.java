import java.util.*;

public class BigFishGame {

	public static void main(String[] args) {
		int length = Integer.parseInt(args[3]);
		Tile[][] map = new Tile[length][length];
		List<Tile> tiles = new ArrayList<Tile>();

		// build the tiles and hook them together
		for (int r = 0; r < length; r++) {
			for (int c = 0; c < length; c++) {
				Tile t = new Tile();
				map[r][c] = t;
				tiles.add(t);
				if (c > 0) {
					t.left = map[r][c - 1];
					t.left.right = t;
				}
				if (r > 0) {
					t.up = map[r - 1][c];
					t.up.down = t;
				}
			}
		}

		Collections.shuffle(tiles);
		Iterator<Tile> next = tiles.iterator();
		int[] levels = { Fish.LARGE, Fish.MEDIUM, Fish.SMALL };
		for (int i = 0; i < levels.length; i++) {
			for (int n = Integer.parseInt(args[i]); n > 0; n--) {
				next.next().occupant = new Fish(levels[i]);
			}
		}

		System.out.println("BEGINNING:");
		printMap(map);

		boolean stuck = false;
		while (!Fish.everyoneIsLarge() && !stuck) {
			stuck = true;
			for (Tile[] row : map) {
				for (Tile t : row) {
					if (t.play()) {
						stuck = false;
					}
				}
			}
			for (Tile t : tiles) {
				if (t.occupant != null) {
					t.occupant.setTired(false);
				}
			}
		}

		System.out.println("\nEND:");
		printMap(map);
	}

	private static void printMap(Tile[][] map) {
		for (Tile[] row : map) {
			for (Tile t : row) {
				System.out.print("| " + Objects.toString(t.occupant, "__") + " ");
			}
			System.out.println("|");
		}
	}
}
