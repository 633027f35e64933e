public interface Swimmer {
    char letter();

    boolean likes(Swimmer food);

    Swimmer afterMeal();
}
