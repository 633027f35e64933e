import { Reader, Writer } from "../../hosted/wire.js";
import { ConstantPool } from "./constant-pool.js";

/** A class file (JVM specification, chapter 4), opened only as far as rewriting needs. */
export interface ClassFile {
  /** The magic number and the version. */
  header: Buffer;
  pool: ConstantPool;
  flags: number;
  name: string;
  superName: string;
  interfaces: number[];
  fields: Member[];
  methods: Member[];
  attributes: Attribute[];
}

export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  attributes: Attribute[];
}

export interface Attribute {
  name: string;
  body: Buffer;
}

export const access = {
  public: 0x1,
  private: 0x2,
  static: 0x8,
  final: 0x10,
  interface: 0x200,
  synthetic: 0x1000,
  enum: 0x4000,
};

export function readClass(bytes: Uint8Array): ClassFile {
  const reader = new Reader(Buffer.from(bytes));
  const header = reader.raw(8);
  const pool = new ConstantPool(reader);
  const readMember = (): Member => ({
    flags: reader.short(),
    name: pool.text(reader.short()),
    descriptor: pool.text(reader.short()),
    attributes: readAttributes(reader, pool),
  });
  return {
    header,
    pool,
    flags: reader.short(),
    name: pool.className(reader.short()),
    superName: pool.className(reader.short()),
    interfaces: reader.list(() => reader.short(), reader.short()),
    fields: reader.list(readMember, reader.short()),
    methods: reader.list(readMember, reader.short()),
    attributes: readAttributes(reader, pool),
  };
}

export function writeClass(file: ClassFile): Buffer {
  const { pool } = file;
  // The rest adds constants as it is written, so it comes before the pool that goes ahead of it.
  const rest = new Writer()
    .short(file.flags)
    .short(pool.addClass(file.name))
    .short(pool.addClass(file.superName));
  rest.short(file.interfaces.length);
  for (const index of file.interfaces) rest.short(index);
  for (const members of [file.fields, file.methods]) {
    rest.short(members.length);
    for (const { flags, name, descriptor, attributes } of members) {
      rest.short(flags).short(pool.addText(name)).short(pool.addText(descriptor));
      writeAttributes(rest, attributes, pool);
    }
  }
  writeAttributes(rest, file.attributes, pool);
  const whole = new Writer().raw(file.header);
  pool.write(whole);
  return whole.raw(rest.contents()).contents();
}

export function readAttributes(reader: Reader, pool: ConstantPool): Attribute[] {
  return reader.list(() => ({ name: pool.text(reader.short()), body: reader.bytes() }), reader.short());
}

export function writeAttributes(writer: Writer, attributes: readonly Attribute[], pool: ConstantPool): void {
  writer.short(attributes.length);
  for (const { name, body } of attributes) writer.short(pool.addText(name)).bytes(body);
}

export function findAttribute(holder: { attributes: Attribute[] }, name: string): Attribute | undefined {
  return holder.attributes.find((attribute) => attribute.name === name);
}
