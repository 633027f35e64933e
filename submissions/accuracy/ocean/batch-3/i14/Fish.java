public class Fish implements Edible {
    private static final String LETTERS = "SML";

    private int mass;
    private int tally;
    private boolean tired;

    public Fish(char letter) {
        mass = LETTERS.indexOf(letter);
    }

    public int getMass() {
        return mass;
    }

    public char getLetter() {
        return LETTERS.charAt(mass);
    }

    public boolean isTired() {
        return tired;
    }

    public void setTired(boolean tired) {
        this.tired = tired;
    }

    public boolean tryToEat(Edible food) {
        if (food == null || food.getMass() >= mass) {
            return false;
        }
        tally++;
        if (tally == 3 && getLetter() == 'M') {
            mass++;
            tally = 0;
        }
        return true;
    }
}
