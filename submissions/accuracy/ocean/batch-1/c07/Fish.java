public class Fish {
    private String name;
    private int power;
    private int numEaten;

    public Fish(String n, int p) {
        name = n;
        power = p;
        numEaten = 0;
    }

    public String getName() {
        return name;
    }

    public boolean beats(Fish f) {
        if (f == null) {
            return false;
        }
        return power > f.power;
    }

    public void ateOne() {
        numEaten++;
        if (name.equals("M") && numEaten >= 3) {
            name = "L";
            power = 3;
            numEaten = 0;
        }
    }
}
