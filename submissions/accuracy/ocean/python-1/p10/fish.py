class Fish:
    """One fish. It knows where it is."""

    def __init__(self, letter, row, col):
        self.letter = letter
        self.row = row
        self.col = col
        self.eaten = 0

    def bigger_than(self, other):
        return "SML".index(self.letter) > "SML".index(other.letter)

    def go_to(self, tank, row, col):
        tank[self.row][self.col] = None
        tank[row][col] = self
        self.row = row
        self.col = col

    def hunt(self, tank):
        for d_row, d_col in (0, -1), (-1, 0), (0, 1), (1, 0):
            row = self.row + d_row
            col = self.col + d_col
            if 0 <= row < len(tank) and 0 <= col < len(tank):
                other = tank[row][col]
                if other is not None and self.bigger_than(other):
                    self.go_to(tank, row, col)
                    self.eaten += 1
                    if self.eaten == 3 and self.letter == "M":
                        self.letter = "L"
                        self.eaten = 0
                    return True
        return False

    def swim(self, tank):
        if self.row + 1 < len(tank) and tank[self.row + 1][self.col] is None:
            self.go_to(tank, self.row + 1, self.col)
            return True
        if self.col + 1 < len(tank) and tank[self.row][self.col + 1] is None:
            self.go_to(tank, self.row, self.col + 1)
            return True
        return False
