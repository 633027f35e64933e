import { Reader, Writer } from "../../hosted/wire.js";
import { type Attribute, findAttribute, type Member, readAttributes, writeAttributes } from "./class-file.js";
import type { ConstantPool } from "./constant-pool.js";

/** A method's Code attribute (JVM specification, 4.7.3). `bytes` is a view: changing it changes the method. */
export interface Code {
  maxStack: number;
  maxLocals: number;
  bytes: Buffer;
  /** `type` is 0 for a finally block. */
  handlers: { start: number; end: number; handler: number; type: number }[];
  attributes: Attribute[];
}

export function readCode(method: Member, pool: ConstantPool): Code | undefined {
  const attribute = findAttribute(method, "Code");
  if (attribute === undefined) return undefined;
  const reader = new Reader(attribute.body);
  return {
    maxStack: reader.short(),
    maxLocals: reader.short(),
    bytes: reader.bytes(),
    handlers: reader.list(
      () => ({ start: reader.short(), end: reader.short(), handler: reader.short(), type: reader.short() }),
      reader.short(),
    ),
    attributes: readAttributes(reader, pool),
  };
}

export function writeCode(method: Member, code: Code, pool: ConstantPool): void {
  const writer = new Writer().short(code.maxStack).short(code.maxLocals).bytes(code.bytes);
  writer.short(code.handlers.length);
  for (const { start, end, handler, type } of code.handlers)
    writer.short(start).short(end).short(handler).short(type);
  writeAttributes(writer, code.attributes, pool);
  const others = method.attributes.filter(({ name }) => name !== "Code");
  method.attributes = [{ name: "Code", body: writer.contents() }, ...others];
}
