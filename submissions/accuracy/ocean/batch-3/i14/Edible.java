public interface Edible {
    int getMass();
}
