public class Fish {
	public static final int SMALL = 0;
	public static final int MEDIUM = 1;
	public static final int LARGE = 2;

	// population numbers for the whole game
	private static int living = 0;
	private static int livingLarge = 0;

	private int level;
	private int kills;
	private boolean tired;

	public Fish(int startLevel) {
		living++;
		setLevel(startLevel);
	}

	public static boolean everyoneIsLarge() {
		return livingLarge >= living;
	}

	public int getLevel() {
		return level;
	}

	public void setLevel(int newLevel) {
		level = newLevel;
		kills = 0;
		if (level == LARGE) {
			livingLarge++;
		}
	}

	public boolean isTired() {
		return tired;
	}

	public void setTired(boolean tired) {
		this.tired = tired;
	}

	public void recordKill() {
		living--;
		kills++;
		if (level == MEDIUM && kills == 3) {
			setLevel(LARGE);
			livingLarge++;
		}
	}

	public String toString() {
		String[] names = { "S", "M", "L" };
		return names[level];
	}
}
