const litter = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/is;
const toolFolders =
  /^(node_modules|CMakeFiles|__pycache__|\.(bigfish|git|github|gitlab|svn|hg|idea|vscode|vs|settings|metadata|gradle|mvn|history|cache|venv|ipynb_checkpoints|(pytest|mypy|ruff)_cache))$/;

/** What a system or a tool leaves behind, which is neither a student nor source. */
export function isJunk(name: string): boolean {
  return litter.test(name) || toolFolders.test(name);
}

const installationMarks = /^(pyvenv\.cfg|conda-meta|jmods)$/;
const installedParts =
  /^(bin|lib|lib64|libs|scripts|include|share|etc|man|ssl|pkgs|library|conf|legal|conda-meta|jmods)$/i;

/** Among the names in one folder, those of installed tools: the parts of a virtual environment or of a JDK. */
export function installedTools(names: readonly string[]): string[] {
  const isInstallation = names.some((name) => installationMarks.test(name));
  return names.filter((name) => name === "site-packages" || (isInstallation && installedParts.test(name)));
}

/** What a compiler made. */
export function isCompiled(name: string): boolean {
  return /\.(class|jar|pyc|o|obj|exe|out)$/i.test(name);
}

export function isArchive(name: string): boolean {
  return /\.(zip|tar|tgz|gz)$/i.test(name);
}

/** An archive that a student may well hand in, but that bigfish cannot open. */
export function isForeignArchive(name: string): boolean {
  return /\.(rar|7z|bz2|xz|zst)$/i.test(name);
}

/** A file's name without its extensions: `a.b` of `a.b.tar.gz`, and `A` of `A.java.txt`. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)(\.tar\.\w+|\.[a-z]{1,4}\.txt|\.\w+)$/is, "");
}
