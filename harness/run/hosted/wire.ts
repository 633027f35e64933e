import { endianness } from "node:os";

const noIntegers = new Int32Array();

/** Writes the values of a message, big-endian as Java and class files have them. */
export class Writer {
  private data = Buffer.allocUnsafe(256);
  private size = 0;

  get length(): number {
    return this.size;
  }

  byte(value: number): this {
    this.size = this.room(1).writeUInt8(value & 0xff, this.size);
    return this;
  }

  short(value: number): this {
    this.size = this.room(2).writeUInt16BE(value & 0xffff, this.size);
    return this;
  }

  integer(value: number): this {
    this.size = this.room(4).writeInt32BE(value | 0, this.size);
    return this;
  }

  flag(value: boolean): this {
    return this.integer(Number(value));
  }

  number(value: number): this {
    this.size = this.room(8).writeDoubleBE(value, this.size);
    return this;
  }

  raw(bytes: ArrayLike<number>): this {
    this.room(bytes.length).set(bytes, this.size);
    this.size += bytes.length;
    return this;
  }

  bytes(bytes: Uint8Array): this {
    return this.integer(bytes.length).raw(bytes);
  }

  text(text: string): this {
    const length = Buffer.byteLength(text);
    const data = this.integer(length).room(length);
    // Most are a digit or two, for which a call into Node costs most.
    if (length > 4 || length > text.length) data.write(text, this.size);
    else for (let at = 0; at < length; at++) data[this.size + at] = text.charCodeAt(at);
    this.size += length;
    return this;
  }

  list<Item>(items: readonly Item[], write: (item: Item) => unknown): this {
    this.integer(items.length);
    for (const item of items) write(item);
    return this;
  }

  numbers(values: readonly number[]): this {
    return this.list(values, (value) => this.number(value));
  }

  texts(values: readonly string[]): this {
    return this.list(values, (value) => this.text(value));
  }

  /** What was written. */
  contents(): Buffer {
    return this.data.subarray(0, this.size);
  }

  /** What was written, after its length. */
  message(): Buffer {
    return new Writer().bytes(this.contents()).contents();
  }

  private room(count: number): Buffer {
    if (this.size + count > this.data.length) this.data = Buffer.concat([this.data], 2 * (this.size + count));
    return this.data;
  }
}

/** Reads what a `Writer` wrote. It throws a `RangeError` past the end. */
export class Reader {
  constructor(
    private readonly data: Buffer,
    public at = 0,
  ) {}

  byte(): number {
    return this.data.readUInt8(this.skip(1));
  }

  short(): number {
    return this.data.readUInt16BE(this.skip(2));
  }

  integer(): number {
    return this.data.readInt32BE(this.skip(4));
  }

  flag(): boolean {
    return this.integer() !== 0;
  }

  number(): number {
    return this.data.readDoubleBE(this.skip(8));
  }

  raw(count: number): Buffer {
    return this.data.subarray(this.skip(count), this.at);
  }

  bytes(): Buffer {
    return this.raw(this.integer());
  }

  text(): string {
    const length = this.integer();
    return length === 0 ? "" : this.data.toString("utf8", this.skip(length), this.at);
  }

  list<Item>(read: () => Item, count = this.integer()): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  numbers(): number[] {
    return this.list(() => this.number());
  }

  integers(): Int32Array {
    const count = this.integer();
    if (count === 0) return noIntegers;
    const values = new Int32Array(count);
    Buffer.from(values.buffer).set(this.raw(values.byteLength));
    if (endianness() === "LE") Buffer.from(values.buffer).swap32();
    return values;
  }

  texts(): string[] {
    return this.list(() => this.text());
  }

  private skip(count: number): number {
    if (count < 0 || this.at + count > this.data.length) throw new RangeError("A message was cut short.");
    return (this.at += count) - count;
  }
}
