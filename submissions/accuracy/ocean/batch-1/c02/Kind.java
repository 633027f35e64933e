public enum Kind {
  SMALL,
  MEDIUM,
  LARGE;

  public char letter() {
    return name().charAt(0);
  }
}
