import java.util.*;

public class Ocean {

	private int n;
	private Cell[][] cells;
	private Random rng;

	Ocean(int n) {
		this.n = n;
		rng = new Random(n * n);
		cells = new Cell[n][n];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				cells[i][j] = new Cell(i, j);
			}
		}
	}

	void spawn(char size, int amount) {
		while (amount > 0) {
			int pick = rng.nextInt(n * n);
			Cell c = cells[pick / n][pick % n];
			if (c.isEmpty()) {
				c.fish = new Fish(size);
				amount--;
			}
		}
	}

	// only has the sides that exist
	private Map<String, Cell> sidesOf(Cell c) {
		Map<String, Cell> sides = new HashMap<>();
		if (c.col > 0)
			sides.put("left", cells[c.row][c.col - 1]);
		if (c.row > 0)
			sides.put("top", cells[c.row - 1][c.col]);
		if (c.col < n - 1)
			sides.put("right", cells[c.row][c.col + 1]);
		if (c.row < n - 1)
			sides.put("bottom", cells[c.row + 1][c.col]);
		return sides;
	}

	private boolean takeTurn(Cell c) {
		Map<String, Cell> sides = sidesOf(c);
		for (Cell side : sides.values()) {
			if (!side.isEmpty() && c.fish.wants(side.fish)) {
				c.fish.addKill();
				c.sendFishTo(side);
				return true;
			}
		}
		if (sides.containsKey("bottom") && sides.get("bottom").isEmpty()) {
			c.sendFishTo(sides.get("bottom"));
			return true;
		}
		if (sides.containsKey("right") && sides.get("right").isEmpty()) {
			c.sendFishTo(sides.get("right"));
			return true;
		}
		return false;
	}

	private boolean onlyLarge() {
		for (Cell[] line : cells)
			for (Cell c : line)
				if (!c.isEmpty() && c.fish.size != 'L')
					return false;
		return true;
	}

	void simulate() {
		boolean stuck = false;
		while (!onlyLarge() && !stuck) {
			stuck = true;
			for (Cell[] line : cells)
				for (Cell c : line)
					if (!c.isEmpty() && takeTurn(c))
						stuck = false;
		}
	}

	void display() {
		for (Cell[] line : cells) {
			StringJoiner sj = new StringJoiner(" | ", "| ", " |");
			for (Cell c : line)
				sj.add(c.isEmpty() ? "_" : "" + c.fish.size);
			System.out.println(sj);
		}
	}

}
