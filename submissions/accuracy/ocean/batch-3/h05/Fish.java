public class Fish {
    public String type;
    public int numEaten;
    public boolean hadTurn;

    public Fish(String t) {
        type = t;
        numEaten = 0;
        hadTurn = false;
    }

    public boolean canEat(Fish f) {
        if (f == null) {
            return false;
        } else if (type.equals("L")) {
            return !f.type.equals("L");
        } else if (type.equals("M")) {
            return f.type.equals("S");
        } else {
            return false;
        }
    }

    public void gulp() {
        numEaten = numEaten + 1;
        if (type.equals("M") && numEaten == 3) {
            type = "L";
            numEaten = 0;
        }
    }
}
