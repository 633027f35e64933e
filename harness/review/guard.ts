import { timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

export const loopback = "127.0.0.1";

/**
 * Lets in only the page itself. The token keeps out other users of this machine. The Host keeps out a site that
 * points its own name at the loopback address, and the Origin any page that a marker has open beside ours.
 */
export function guard(token: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async ({ req, env, text }, next) => {
    const hosts = [loopback, "localhost"].map(
      (name) => new URL(`http://${name}:${env.incoming.socket.localPort}`).host,
    );
    const [host = "", origin] = [req.header("Host"), req.header("Origin")];
    if (!hosts.includes(host)) return text("This server answers only at the address that it printed.", 403);
    if (origin !== undefined && origin !== `http://${host}`)
      return text("This server answers only its own page.", 403);
    if (!isSame(req.query("token") ?? "", token)) {
      return text("Open the whole address that bigfish review printed. It is new at each start.", 403);
    }
    return next();
  };
}

function isSame(given: string, token: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(token)];
  return one.length === other.length && timingSafeEqual(one, other);
}
