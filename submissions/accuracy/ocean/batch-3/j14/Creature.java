public abstract class Creature {
    protected int fishEaten = 0;

    public abstract boolean canEat(Creature other);

    public void addMeal() {
        fishEaten++;
    }

    public boolean readyToGrow() {
        return false;
    }
}

class SmallFish extends Creature {
    public boolean canEat(Creature other) {
        return false;
    }

    public String toString() {
        return "S";
    }
}

class MediumFish extends Creature {
    public boolean canEat(Creature other) {
        return other instanceof SmallFish;
    }

    public boolean readyToGrow() {
        return fishEaten >= 3;
    }

    public String toString() {
        return "M";
    }
}

class LargeFish extends Creature {
    public boolean canEat(Creature other) {
        return other instanceof SmallFish || other instanceof MediumFish;
    }

    public String toString() {
        return "L";
    }
}
