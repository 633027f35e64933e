public class Tile {
	Fish occupant;
	Tile left;
	Tile up;
	Tile right;
	Tile down;

	void sendTo(Tile other) {
		other.occupant = occupant;
		occupant = null;
	}

	boolean play() {
		if (occupant == null || occupant.isTired()) {
			return false;
		}
		occupant.setTired(true);
		for (Tile t : new Tile[] { left, up, right, down }) {
			if (t != null && t.occupant != null && t.occupant.getLevel() < occupant.getLevel()) {
				occupant.recordKill();
				sendTo(t);
				return true;
			}
		}
		for (Tile t : new Tile[] { down, right }) {
			if (t != null && t.occupant == null) {
				sendTo(t);
				return true;
			}
		}
		return false;
	}
}
