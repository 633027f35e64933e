import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { assetPath, packagePath } from "../../files/package-paths.js";
import { type Content, Markup, markup } from "../markup.js";

/** Near the start of every page, so that ours can be told from a user's own files. */
export const generatorTag = '<meta name="generator" content="bigfish">';

/** The style sheets of each kind of page. It also has a browser script of its own name. */
const sheets = {
  "class-page": ["theme", "page", "grids", "class-page"],
  "student-page": ["theme", "page", "evidence", "grids", "student-page"],
};

type PageKind = keyof typeof sheets;

interface Shell {
  policy: string;
  style: Markup;
  script: Markup;
}

const shells = new Map<PageKind, Shell>();

/** A whole page in one file. Its policy lets it run its own style and script, and ask for nothing. */
export function page(kind: PageKind, title: string, body: Content): string {
  const shell = shells.get(kind) ?? readShell(kind);
  shells.set(kind, shell);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${new Markup(generatorTag)}
<meta http-equiv="Content-Security-Policy" content="${shell.policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${shell.style}</style>
</head>
<body>
${body}
<script>${shell.script}</script>
</body>
</html>
`.source;
}

function readShell(kind: PageKind): Shell {
  const style = sheets[kind].map((name) => read(assetPath("report", "html", `${name}.css`))).join("");
  const script = read(packagePath("dist", `${kind}.browser.js`));
  return {
    policy: `default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(script)}; img-src data:; base-uri 'none'; form-action 'none'`,
    style: new Markup(style),
    script: new Markup(script),
  };
}

/** A browser hashes the text after turning CRLF into LF. */
function read(path: string): string {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
