// the small fish
public class Minnow implements Swimmer {
    public char letter() {
        return 'S';
    }

    public boolean likes(Swimmer food) {
        return false;
    }

    public Swimmer afterMeal() {
        return this;
    }
}
