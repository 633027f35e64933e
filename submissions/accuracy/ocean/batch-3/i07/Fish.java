public class Fish {

	private String size;
	private int numEaten;

	public Fish(String size) {
		this.size = size;
		this.numEaten = 0;
	}

	public String getSize() {
		return size;
	}

	public void ateOne() {
		numEaten = numEaten + 1;
		if (size.equals("M") && numEaten == 3) {
			size = "L";
			numEaten = 0;
		}
	}

	public boolean wants(Cell cell) {
		if (!cell.hasFish()) {
			return false;
		}
		String theirs = cell.getFish().getSize();
		if (size.equals("L")) {
			return theirs.equals("M") || theirs.equals("S");
		}
		return size.equals("M") && theirs.equals("S");
	}
}
