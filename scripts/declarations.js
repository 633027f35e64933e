// Writes the API's declarations to dist/types: those of its entry, and of the files that they refer to.
import { dirname, join, resolve } from "node:path";
import ts from "typescript";

const entry = resolve("harness/api.entry.ts");
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const program = ts.createProgram([entry], {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ".").options,
  noEmit: false,
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: resolve("."),
  outDir: resolve("dist/types"),
});

const needed = new Set([entry]);
for (const source of needed) {
  const { emitSkipped } = program.emit(program.getSourceFile(source), (path, text) => {
    ts.sys.writeFile(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (fileName.startsWith(".")) needed.add(join(dirname(source), fileName.replace(/\.js$/, ".ts")));
    }
  });
  if (emitSkipped) throw new Error(`The declarations of ${source} could not be written.`);
}
