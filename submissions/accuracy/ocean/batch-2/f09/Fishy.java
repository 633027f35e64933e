public class Fishy {
    String letter;
    int row;
    int col;
    int eaten;
    boolean dead;

    public Fishy(String l, int max) {
        letter = l;
        row = (int) (Math.random() * max);
        col = (int) (Math.random() * max);
    }

    public boolean nextTo(Fishy f) {
        if (Math.abs(row - f.row) <= 1 && Math.abs(col - f.col) <= 1) {
            return true;
        } else {
            return false;
        }
    }

    public void move() {
        // TODO
    }
}
