// the medium fish
public class Tuna implements Swimmer {
    private final int meals;

    public Tuna(int meals) {
        this.meals = meals;
    }

    public char letter() {
        return 'M';
    }

    public boolean likes(Swimmer food) {
        return food != null && food.letter() == 'S';
    }

    public Swimmer afterMeal() {
        if (meals + 1 == 3) {
            return new Shark();
        }
        return new Tuna(meals + 1);
    }
}
