public class Minnow extends Creature {
    Minnow(Sea home) {
        super(home);
    }

    int rank() {
        return 10;
    }

    char icon() {
        return 'S';
    }
}
