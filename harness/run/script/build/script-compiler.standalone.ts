// Builds one submission in the sandbox: JSON in, JSON out. A parser can be made to hang, so it stays out of bigfish.
import { readFileSync } from "node:fs";
import type { SourceFile } from "../../../files/source-file.js";
import { buildScript } from "./build-script.js";

const request = JSON.parse(readFileSync(0, "utf8")) as { sources: SourceFile[]; entryName: string };
process.stdout.write(JSON.stringify(buildScript(request.sources, request.entryName)));
