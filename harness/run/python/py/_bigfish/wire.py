"""The values of a message, as hosted/wire.ts has them."""

from struct import Struct, pack, unpack_from

INTEGER = Struct(">i")
NUMBER = Struct(">d")


class Reader:
    def __init__(self, data):
        self.data = data
        self.at = 0

    def integer(self):
        self.at += 4
        return INTEGER.unpack_from(self.data, self.at - 4)[0]

    def number(self):
        self.at += 8
        return NUMBER.unpack_from(self.data, self.at - 8)[0]

    def bytes(self):
        length = self.integer()
        self.at += length
        return self.data[self.at - length : self.at]

    def text(self):
        return self.bytes().decode()

    def list(self, read):
        return [read() for _ in range(self.integer())]

    def texts(self):
        return self.list(self.text)

    def numbers(self):
        count = self.integer()
        self.at += 8 * count
        return unpack_from(f">{count}d", self.data, self.at - 8 * count)


integer = INTEGER.pack
number = NUMBER.pack


def sized(data):
    return integer(len(data)) + data


def text(value):
    return sized(value.encode("utf-8", "replace"))


def integers(values):
    return pack(f">i{len(values)}i", len(values), *values)


def numbers(values):
    return pack(f">i{len(values)}d", len(values), *values)
