public class Shark extends Creature {
    Shark(Sea home) {
        super(home);
    }

    int rank() {
        return 30;
    }

    char icon() {
        return 'L';
    }
}
