public class Fish {
	private int size;
	private int count;

	public Fish(int size) {
		this.size = size;
	}

	public String getName() {
		if (size == 3) {
			return "L";
		} else if (size == 2) {
			return "M";
		}
		return "S";
	}

	public boolean wants(Fish f) {
		return f != null && f.size < size;
	}

	public void addCount() {
		count++;
		if (size == 2 && count == 3) {
			size = 3;
			count = 0;
		}
	}

	// returns true if the fish went somewhere
	public boolean takeTurn(Fish[][] ocean, int row, int col) {
		int max = ocean.length - 1;
		boolean ate = false;

		// left
		if (col > 0 && wants(ocean[row][col - 1])) {
			ocean[row][col] = null;
			col--;
			ocean[row][col] = this;
			addCount();
			ate = true;
		}
		// top
		if (!ate && row > 0 && wants(ocean[row - 1][col])) {
			ocean[row][col] = null;
			row--;
			ocean[row][col] = this;
			count++;
			ate = true;
		}
		// right
		if (!ate && col < max && wants(ocean[row][col + 1])) {
			ocean[row][col] = null;
			col++;
			ocean[row][col] = this;
			addCount();
			ate = true;
		}
		// bottom
		if (row < max && wants(ocean[row + 1][col])) {
			ocean[row][col] = null;
			row++;
			ocean[row][col] = this;
			addCount();
			ate = true;
		}
		if (ate) {
			return true;
		}

		if (row < max && ocean[row + 1][col] == null) {
			ocean[row + 1][col] = this;
			ocean[row][col] = null;
			return true;
		} else if (col < max && ocean[row][col + 1] == null) {
			ocean[row][col + 1] = this;
			ocean[row][col] = null;
			return true;
		}
		return false;
	}
}
