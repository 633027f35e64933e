public class Fishy {
    private char type;
    private int numEaten;

    public Fishy(char t) {
        type = t;
        numEaten = 0;
    }

    public char getType() {
        return type;
    }

    public boolean wants(Fishy other) {
        boolean yes = false;
        if (other != null) {
            if (type == 'L' && other.type != 'L') {
                yes = true;
            }
            if (type == 'M' && other.type == 'S') {
                yes = true;
            }
        }
        return yes;
    }

    public void chomp() {
        numEaten++;
        if (type == 'M' && numEaten == 3) {
            type = 'L';
            numEaten = 0;
        }
    }
}
