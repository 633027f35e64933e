public class Fish {

	char size;
	int kills = 0;

	Fish(char size) {
		this.size = size;
	}

	boolean wants(Fish f) {
		switch (size) {
		case 'L':
			return f.size != 'L';
		case 'M':
			return f.size == 'S';
		default:
			return false;
		}
	}

	void addKill() {
		kills += 1;
		if (size == 'M' && kills > 2) {
			size = 'L';
			kills = 0;
		}
	}

}
