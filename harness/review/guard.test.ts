import { existsSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { handIns, smallClass } from "../folder/testing/small-class.js";
import { type ReviewServer, serveReview } from "./review-server.js";

let small: Awaited<ReturnType<typeof smallClass>>;
let server: ReviewServer;
let address: URL;

beforeAll(async () => {
  small = await smallClass(handIns(["a"]));
  server = await serveReview(small.out);
  address = new URL(server.address);
});
afterAll(() => server.close());

async function send(path: string, headers: Record<string, string> = {}, body?: unknown) {
  const url = new URL(path.includes("?") ? path : path + address.search, address);
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sent = request(url, { method: body ? "POST" : "GET", headers }, resolve).on("error", reject);
    sent.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

const step = (more: object) => ({ decisions: [{ student: "a", reason: "Why", seen: [], ...more }] });

test("it is on the loopback address, under a policy that allows no inline script or style", async () => {
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{36}$/);
  const { status, headers } = await send("/");
  expect(status).toBe(200);
  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'$/,
  );
  expect(headers["content-security-policy"]).not.toContain("unsafe");
  expect(headers["cache-control"]).toBe("no-store");
});

test.each(["/", "/page.js", "/api/class", "/api/student", "/api/similar", "/api/pair"])(
  "%s needs the token",
  async (path) => {
    for (const query of ["?", "?token=", `?token=${"0".repeat(36)}`]) {
      expect(await send(path + query)).toMatchObject({
        status: 403,
        text: expect.stringContaining("the whole address"),
      });
    }
  },
);

test("another Host or Origin is refused even with the token, and changes nothing", async () => {
  const others = [
    { Host: `marks.example:${address.port}` },
    { Origin: "http://marks.example" },
    { Origin: "http://127.0.0.1:1" },
    { Origin: "null" },
  ];
  for (const headers of others)
    expect((await send("/api/step", headers, step({ points: 100 }))).status).toBe(403);
  expect(existsSync(join(small.out, "overrides.yaml"))).toBe(false);
  expect((await send("/api/step", { Origin: address.origin }, step({ points: 1 }))).status).toBe(200);
  expect(small.scores()).toEqual({ a: 1 });
});

test.each([
  ["{", "not JSON"],
  [step({ patched: "class/a" }), 'Unknown key "patched"'],
  [step({ mended: [{ path: "../../outside.c", text: "" }] }), "cannot be the name of a source file"],
  [step({ student: "nobody", points: 1 }), 'No submission has the id "nobody"'],
])("the step %j is refused with its cause", async (body, cause) => {
  expect(await send("/api/step", {}, body)).toMatchObject({
    status: 400,
    text: expect.stringContaining(cause),
  });
  expect(existsSync(join(small.out, "mended"))).toBe(false);
});

test("a port that is taken, and a folder with no results, are named", async () => {
  await expect(serveReview(small.out, { port: Number(address.port) })).rejects.toThrow(
    `Cannot listen on port ${address.port}`,
  );
  await expect(serveReview(join(small.cwd, "class"))).rejects.toThrow("results.json");
});
