/**
 * Parent class of the three kinds of fish.
 */
public abstract class Fish {

    public abstract char getLetter();

    public abstract boolean likes(Fish other);

    /**
     * Called after a meal.
     * @return the fish this one is now
     */
    public Fish digest() {
        return this;
    }

    /**
     * Plays one turn.
     * @return true if the ocean changed
     */
    public boolean takeTurn(Fish[][] ocean, int row, int col) {
        int last = ocean.length - 1;
        if (col > 0 && likes(ocean[row][col - 1])) {
            ocean[row][col - 1] = digest();
            ocean[row][col] = null;
        } else if (row > 0 && likes(ocean[row - 1][col])) {
            ocean[row][col] = digest();
            ocean[row - 1][col] = null;
        } else if (col < last && likes(ocean[row][col + 1])) {
            ocean[row][col + 1] = digest();
            ocean[row][col] = null;
        } else if (row < last && likes(ocean[row + 1][col])) {
            ocean[row + 1][col] = digest();
            ocean[row][col] = null;
        } else if (row < last && ocean[row + 1][col] == null) {
            ocean[row + 1][col] = this;
            ocean[row][col] = null;
        } else if (col < last && ocean[row][col + 1] == null) {
            ocean[row][col + 1] = this;
            ocean[row][col] = null;
        } else {
            return false;
        }
        return true;
    }
}
