public class Cell {

	int row;
	int col;
	Fish fish;

	Cell(int row, int col) {
		this.row = row;
		this.col = col;
	}

	boolean isEmpty() {
		return fish == null;
	}

	void sendFishTo(Cell other) {
		other.fish = fish;
		fish = null;
	}

}
