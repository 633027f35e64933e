import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { NONCE, secureHeaders, type SecureHeadersVariables } from "hono/secure-headers";
import { assetPath, markingPagePath } from "../files/package-paths.js";
import { InputError, messageOf } from "../input-error.js";
import { megabyte } from "../limits.js";
import { fishShape } from "../report/html/grid-picture.js";
import { markup } from "../report/markup.js";
import { guard, loopback } from "./guard.js";
import { Marker, type MarkerOptions } from "./marker.js";
import { routes } from "./routes.js";

export interface ReviewOptions extends MarkerOptions {
  /** By default, any that is free. */
  port?: number;
  /** Told of a failure of our own. The server goes on. */
  onError?: (error: unknown) => void;
}

export interface ReviewServer {
  /** With the token. */
  address: string;
  close(): Promise<void>;
}

interface Environment {
  Bindings: HttpBindings;
  Variables: SecureHeadersVariables;
}

const sheets = [
  ...["theme", "evidence", "grids"].map((name) => `report/html/${name}.css`),
  "review/page/frame.css",
  "review/page/student.css",
  "review/page/source.css",
  "review/page/similar.css",
];

/** Serves the marking page of the output folder at `path`, to this machine alone. */
export async function serveReview(path: string, options: ReviewOptions = {}): Promise<ReviewServer> {
  const marker = await Marker.open(path, options);
  const token = randomBytes(18).toString("hex");
  const server = createAdaptorServer({
    fetch: appFor(marker, token, options).fetch,
    overrideGlobalObjects: false,
  }) as Server;
  await once(server.listen(options.port ?? 0, loopback), "listening").catch(async (error: unknown) => {
    await marker.close();
    throw new InputError(
      `Cannot listen on port ${options.port}. Give another --port, or none. ${messageOf(error)}`,
    );
  });
  return {
    address: `http://${loopback}:${(server.address() as AddressInfo).port}/?token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await marker.close();
    },
  };
}

function appFor(marker: Marker, token: string, { onError }: ReviewOptions): Hono<Environment> {
  const script = readFileSync(markingPagePath, "utf8");
  const style = sheets.map((sheet) => readFileSync(assetPath(sheet), "utf8")).join("");
  const [none, self] = [["'none'"], ["'self'"]];
  return new Hono<Environment>()
    .use(
      secureHeaders({
        referrerPolicy: "same-origin",
        strictTransportSecurity: false,
        contentSecurityPolicy: {
          defaultSrc: none,
          scriptSrc: self,
          // The editor writes its own style sheet.
          styleSrc: [...self, NONCE],
          connectSrc: self,
          imgSrc: ["data:"],
          baseUri: none,
          formAction: none,
          frameAncestors: none,
        },
      }),
      guard(token),
      bodyLimit({ maxSize: 64 * megabyte }),
      async (c, next) => {
        c.header("Cache-Control", "no-store");
        await next();
      },
    )
    .get("/", (c) => c.html(shell(token, c.get("secureHeadersNonce") ?? "")))
    .get("/page.js", (c) => c.body(script, 200, { "Content-Type": "text/javascript; charset=utf-8" }))
    .get("/page.css", (c) => c.body(style, 200, { "Content-Type": "text/css; charset=utf-8" }))
    .route("/api", routes(marker))
    .onError((error, c) => {
      if (error instanceof InputError) return c.text(error.message, 400);
      onError?.(error);
      return c.text(`bigfish failed: ${error.message}`, 500);
    });
}

function shell(token: string, nonce: string): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>bigfish review</title>
<link rel="stylesheet" href="page.css?token=${token}">
<script defer nonce="${nonce}" src="page.js?token=${token}"></script>
</head>
<body>${fishShape}<div id="page"></div><noscript>Marking needs JavaScript.</noscript></body>
</html>
`.source;
}
