public class Cell {
  Type type = Type.EMPTY;
  int count = 0;

  enum Type {
    EMPTY, S, M, L
  }

  String show() {
    if (type == Type.EMPTY) {
      return "__";
    }
    return "" + type;
  }
}
