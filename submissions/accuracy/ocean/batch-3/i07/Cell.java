public class Cell {

	private Fish fish;

	public boolean hasFish() {
		return fish != null;
	}

	public Fish getFish() {
		return fish;
	}

	public void setFish(Fish fish) {
		this.fish = fish;
	}

	public Fish takeFish() {
		Fish temp = fish;
		fish = null;
		return temp;
	}
}
