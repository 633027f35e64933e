public abstract class Fish {
    protected int eaten = 0;

    public abstract boolean likes(Fish other);

    public void swallow() {
        eaten++;
    }

    public boolean readyToGrow() {
        return false;
    }
}

class SmallFish extends Fish {
    public boolean likes(Fish other) {
        return false;
    }

    public String toString() {
        return "S";
    }
}

class MediumFish extends Fish {
    public boolean likes(Fish other) {
        return other instanceof SmallFish;
    }

    public boolean readyToGrow() {
        return eaten >= 3;
    }

    public String toString() {
        return "M";
    }
}

class LargeFish extends Fish {
    public boolean likes(Fish other) {
        return other instanceof SmallFish || other instanceof MediumFish;
    }

    public String toString() {
        return "L";
    }
}
