public class Fish {
    String type;
    int x;
    int y;
    int ate;
    boolean alive = true;

    public Fish(String t, int a, int b) {
        type = t;
        x = a;
        y = b;
    }

    public void eat(Fish f) {
        if (type.equals("L") && !f.type.equals("L")) {
            f.alive = false;
            ate++;
        }
        if (type.equals("M") && f.type.equals("S")) {
            f.alive = false;
            ate++;
        }
        if (ate == 3) {
            type = "L";
        }
    }

    public void move() {
        y = y + 1;
    }
}
