import { type BigIntStats, existsSync, statSync } from "node:fs";
import type { z } from "zod";
import { writeAtomically } from "../files/write-atomically.js";
import { readStored } from "../grade/store/read-stored.js";

/** One of our JSON files. It is parsed again only once somebody else has written it. */
export class StoredFile<Value> {
  #known: { stamp: string; value: Value } | undefined;

  constructor(
    readonly path: string,
    private readonly schema: z.ZodType<Value>,
    /** What it should be, for an error: "the results of bigfish grade". */
    private readonly kind: string,
  ) {}

  async read(): Promise<Value> {
    const stamp = stampOf(this.path);
    if (this.#known?.stamp !== stamp) {
      this.#known = { stamp, value: await readStored(this.path, this.schema, this.kind) };
    }
    return this.#known.value;
  }

  async write(value: Value, indent?: number): Promise<void> {
    await writeAtomically(this.path, `${JSON.stringify(value, null, indent)}\n`);
    this.#known = { stamp: stampOf(this.path), value };
  }
}

/** It changes whenever one of the files does. */
export function stampOf(...paths: string[]): string {
  const stamps = paths.map((path) => {
    const { ino, size, ctimeNs } = existsSync(path)
      ? statSync(path, { bigint: true })
      : ({} as Partial<BigIntStats>);
    return [ino, size, ctimeNs];
  });
  return stamps.join();
}
