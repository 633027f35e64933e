public class Fish {
    public int row;
    public int column;
    public int fishEaten;
    public String name = "__";

    public void eat(Fish other) {
        other = new Fish();
        fishEaten++;
    }

    public void move() {
        row++;
    }
}

class Large extends Fish {
    public Large() {
        name = "L";
    }
}

class Medium extends Fish {
    public Medium() {
        name = "M";
    }

    public Fish grow() {
        return new Large();
    }
}

class Small extends Fish {
    public Small() {
        name = "S";
    }
}
