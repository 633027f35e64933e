public class Fish {
    private static String size;
    private static int eaten;

    public Fish(String s) {
        size = s;
        eaten = 0;
    }

    public String getSize() {
        return size;
    }

    public void eat() {
        eaten++;
        if (eaten == 3) {
            size = "L";
        }
    }
}
