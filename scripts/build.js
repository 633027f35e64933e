import { stop } from "esbuild";
import bundle from "./bundle.js";

await bundle();
// The benchmarks import this, and would count the memory and CPU time of esbuild's process as bigfish's.
await stop();
