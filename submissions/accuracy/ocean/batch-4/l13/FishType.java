public enum FishType {
    L, M, S, EMPTY
}
