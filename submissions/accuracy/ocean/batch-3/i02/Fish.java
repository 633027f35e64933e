public class Fish {
  enum Size { S, M, L }

  Size size;
  private int belly;

  Fish(Size size) {
    this.size = size;
  }

  boolean isBiggerThan(Fish other) {
    return size.compareTo(other.size) > 0;
  }

  void feed() {
    belly += 1;
    if (size == Size.M && belly == 3) {
      size = Size.L;
      belly = 0;
    }
  }
}
