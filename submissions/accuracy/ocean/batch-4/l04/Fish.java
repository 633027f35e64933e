public class Fish {
    public enum Size { S, M, L }

    private Size size;
    private int belly;

    public Fish(Size size) {
        this.size = size;
        this.belly = 0;
    }

    public Size getSize() {
        return size;
    }

    public void digest() {
        belly += 1;
        if (size == Size.M && belly >= 3) {
            size = Size.L;
            belly = 0;
        }
    }
}
