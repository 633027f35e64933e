public class Fish {
  private String type;
  private int numEaten;
  private boolean justAte;

  public Fish(String type) {
    this.type = type;
  }

  public String getType() {
    return type;
  }

  public boolean justAte() {
    return justAte;
  }

  public void setJustAte(boolean value) {
    justAte = value;
  }

  public boolean likes(Fish other) {
    switch (type) {
      case "L":
        return !other.type.equals("L");
      case "M":
        return other.type.equals("S");
      default:
        return false;
    }
  }

  public void addMeal() {
    numEaten += 1;
    if (type.equals("M") && numEaten >= 3) {
      type = "L";
      numEaten = 0;
    }
  }
}
