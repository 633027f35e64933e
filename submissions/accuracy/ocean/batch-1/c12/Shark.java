// the large fish
public class Shark implements Swimmer {
    public char letter() {
        return 'L';
    }

    public boolean likes(Swimmer food) {
        return food != null && food.letter() != 'L';
    }

    public Swimmer afterMeal() {
        return this;
    }
}
