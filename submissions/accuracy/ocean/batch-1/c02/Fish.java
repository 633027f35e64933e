public class Fish {
  private Kind kind;
  private int belly;

  public Fish(Kind kind) {
    this.kind = kind;
  }

  public Kind getKind() {
    return kind;
  }

  public boolean biggerThan(Fish other) {
    return kind.compareTo(other.kind) > 0;
  }

  public void feed() {
    belly++;
    if (kind == Kind.MEDIUM && belly == 3) {
      kind = Kind.LARGE;
      belly = 0;
    }
  }
}
