public enum Side {
    TOP, RIGHT, LEFT, BOTTOM
}
