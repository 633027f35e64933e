public class Fish {

    public static final int SMALL = 0;
    public static final int MEDIUM = 1;
    public static final int LARGE = 2;

    private int category;
    private int fishEaten;
    private boolean tired;

    public Fish(int category) {
        this.category = category;
    }

    public int getCategory() {
        return category;
    }

    public boolean isTired() {
        return tired;
    }

    public void setTired(boolean tired) {
        this.tired = tired;
    }

    public void eatOne() {
        fishEaten = fishEaten + 1;
        if (category == MEDIUM && fishEaten >= 3) {
            category = LARGE;
            fishEaten = 0;
        }
    }

    public char getChar() {
        char[] chars = {'S', 'M', 'L'};
        return chars[category];
    }
}
