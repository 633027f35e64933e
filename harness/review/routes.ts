import { type Context, Hono } from "hono";
import type { z } from "zod";
import { parseGiven } from "../grade/yaml/describe-issue.js";
import { InputError } from "../input-error.js";
import type { Marker } from "./marker.js";
import { exportSchema, stepSchema, trialSchema } from "./protocol.js";

export function routes(marker: Marker): Hono {
  return new Hono()
    .get("/class", async (c) => {
      const view = await marker.classView();
      return view.version === c.req.query("known") ? c.json(null) : c.json(view);
    })
    .get("/student", async (c) => c.json(await marker.studentView(c.req.query("id") ?? "")))
    .get("/similar", async (c) => c.json(await marker.likeness()))
    .get("/pair", async (c) =>
      c.json(await marker.sideBySide(c.req.query("a") ?? "", c.req.query("b") ?? "")),
    )
    .post("/step", async (c) => c.json(await marker.take(await bodyOf(c, stepSchema))))
    .post("/trial", async (c) => c.json(await marker.tryOut((await bodyOf(c, trialSchema)).sources)))
    .post("/export", async (c) => c.json(await marker.export(await bodyOf(c, exportSchema))));
}

async function bodyOf<Body>({ req }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const body: unknown = await req.json().catch(() => {
    throw new InputError("The request is not JSON.");
  });
  return parseGiven(schema, body);
}
