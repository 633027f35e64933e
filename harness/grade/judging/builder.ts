import { InputError } from "../../input-error.js";
import type { SourceFile } from "../../files/source-file.js";
import type { JudgeContext } from "../../games/game.js";
import type { HandIn, IntakeOptions } from "../../intake/submission.js";
import type { Build, Compiler, Diagnostic, Language, RunSettings, Toolchain } from "../../run/language.js";
import { languages } from "../../run/languages.js";
import { chooseSandbox } from "../../run/launcher/choose-sandbox.js";
import { mendBuild } from "../../run/repair/mend-build.js";
import type { Slip } from "../../run/repair/slip.js";
import type { Config } from "../config/config.js";
import { chooseLanguage, languageHint, whyNoLanguage } from "./choose-language.js";
import type { Task } from "./judge-task.js";

export type Built = { language: string | null; sources: SourceFile[]; notes: string[] } & (
  | { kind: "built"; task: Task; reaches: string[] }
  /** `mended` is a copy that builds. */
  | {
      kind: "failed";
      reason: string;
      diagnostics: Diagnostic[];
      isInDoubt?: boolean;
      mended?: Built & { slips: Slip[] };
    }
);

/** Turns hand-ins into tasks to judge. It starts one compiler per language on demand, and keeps it warm. */
export class Builder {
  /** About the toolchains that were needed so far. */
  readonly warnings = new Set<string>();
  readonly #toolchains = new Map<Language, Promise<Toolchain>>();
  readonly #compilers = new Map<Language, Compiler>();

  static async open(config: Config, plain = false): Promise<Builder> {
    if (plain && config.languages.every(({ isHostedOnly }) => isHostedOnly)) {
      const names = config.languages.map(({ name }) => name).join(" or ");
      throw new InputError(
        `--plain does not work for ${names}, where each game is already a process of its own. Leave it out.`,
      );
    }
    const { kind, problem, advice } = await chooseSandbox();
    const sandboxTrouble = [problem, advice].filter(Boolean).join(" ");
    if (kind === "none" && config.requireSandbox) {
      throw new InputError(`${config.path} sets requireSandbox, and there is no sandbox. ${sandboxTrouble}`);
    }
    const mode = plain ? "plain" : "hosted";
    return new Builder(config, { sandbox: kind, limits: config.limits, mode }, sandboxTrouble);
  }

  private constructor(
    readonly config: Config,
    readonly settings: RunSettings,
    /** Why the best sandbox is not in use, and how to get it. */
    readonly sandboxTrouble: string,
  ) {}

  get intakeOptions(): IntakeOptions {
    const known = languages.filter(
      (language) => !language.isOptIn || this.config.languages.includes(language),
    );
    return {
      limits: this.config.limits,
      entryName: this.config.game.entryName,
      isSource: (path) => known.some((language) => language.isSource(path)),
    };
  }

  get context(): JudgeContext {
    const { seed, options, fixtureFolders } = this.config;
    return { seed, options, fixtureFolders };
  }

  languageOf(handIn: HandIn): Language | undefined {
    return handIn.kind === "sources" ? chooseLanguage(handIn.sources, this.config) : undefined;
  }

  /** Throws, with advice, where the toolchain is missing. */
  async toolchainVersion(language: Language): Promise<string> {
    const search =
      this.#toolchains.get(language) ?? language.findToolchain(this.config.releases[language.id]);
    this.#toolchains.set(language, search);
    const toolchain = await search;
    if (!toolchain.found) this.#toolchains.delete(language);
    if (!toolchain.found) throw new InputError(`${toolchain.problem} ${toolchain.advice}`);
    if (toolchain.warning) this.warnings.add(toolchain.warning);
    return toolchain.version;
  }

  async build(handIn: HandIn): Promise<Built> {
    const { config, settings } = this;
    if (handIn.kind === "refused")
      return refusal([], `${handIn.reason} ${languageHint(handIn.others ?? [], config) ?? ""}`.trim());
    const { sources } = handIn;
    const language = this.languageOf(handIn);
    if (language === undefined) return refusal(sources, whyNoLanguage(sources, config));

    await this.toolchainVersion(language);
    const compiler =
      this.#compilers.get(language) ?? language.openCompiler(settings, config.releases[language.id]);
    this.#compilers.set(language, compiler);
    const code = sources.filter(({ path }) => this.intakeOptions.isSource(path));
    const data = sources.filter((file) => !code.includes(file));
    const compile = (files: readonly SourceFile[]): Promise<Build> =>
      compiler.compile(files, config.game.entryName, data);
    const build = await compile(code);
    if (build.kind === "built") return this.#builtFrom(build, language, sources);

    const copy = await mendBuild(code, build, language, compile);
    const { slips } = copy;
    const mended = { ...this.#builtFrom(copy.build, language, [...copy.sources, ...data]), slips };
    return {
      ...this.#builtFrom(slipsFirst(build, slips), language, sources),
      ...(mended.kind === "built" && { mended }),
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#compilers.values()].map((compiler) => compiler.close()));
  }

  #builtFrom(build: Build, { id: language }: Language, sources: SourceFile[]): Built {
    if (build.kind === "failed") return { ...build, language, sources };
    const { artifact, ...rest } = build;
    const task = {
      game: this.config.game.id,
      language,
      artifact,
      settings: this.settings,
      context: this.context,
    };
    return { ...rest, language, sources, task };
  }
}

/** The compiler's first error follows them. The rest are mostly its echoes. */
function slipsFirst(build: Build & { kind: "failed" }, slips: readonly Slip[]): Build {
  if (slips.length === 0) return build;
  const named = slips.map(({ problem, file, line, column }) => ({ message: problem, file, line, column }));
  const errors = build.diagnostics.slice(0, 1);
  // The reason has told of a lone slip, so its line need not be shown twice.
  const isShown =
    named.length === 1 && errors.some(({ file, line }) => file === named[0]?.file && line === named[0]?.line);
  return {
    ...build,
    isInDoubt: false,
    reason: slips.map(({ problem }) => problem).join(" "),
    diagnostics: isShown ? errors : [...named, ...errors],
  };
}

function refusal(sources: SourceFile[], reason: string): Built {
  return { kind: "failed", language: null, sources, notes: [], reason, diagnostics: [] };
}
