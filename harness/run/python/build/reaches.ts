import type { SourceFile } from "../../../files/source-file.js";

/** Each is tried on every module that a program imports, and every name that it takes from outside itself. */
const kinds: Record<string, RegExp> = {
  files:
    /^(open|(builtins|io|codecs)\.open|io\.FileIO|logging\.(\w*FileHandler|handlers)|os\.(open|fdopen|write|dup2?|close|remove(dirs)?|unlink|rmdir|rename|replace|mkdir|makedirs|listdir|scandir|walk|chmod|chown|chdir|link|symlink|truncate)|shutil\.(?!get_terminal_size)\w+)$|^(pathlib|glob|tempfile|fileinput|shelve|dbm|sqlite3|zipfile|tarfile|gzip|bz2|lzma|mmap|configparser|posix|nt)\b/,
  processes:
    /^os\.(system|popen|startfile|fork\w*|exec\w+|(posix_)?spawn\w+|kill\w*)$|^subprocess\.|^(multiprocessing|pty|webbrowser|antigravity)\b|ProcessPool|create_subprocess/,
  "the network":
    /^(socket|socketserver|ssl|http|urllib(?!\.parse)|ftplib|smtplib|poplib|imaplib|telnetlib|xmlrpc)\b|^asyncio\.(open_connection|start_server)/,
  reflection: /^(builtins\.)?(eval|exec|__import__)$|^(importlib|runpy|pickle|marshal)\b/,
  "native code": /^_?ctypes\b/,
};

/** What a program refers to that only a sandbox makes safe. It guards against accidents, not against cunning. */
export function reaches(references: readonly string[]): string[] {
  return Object.keys(kinds).filter((kind) => references.some((name) => kinds[kind]?.test(name)));
}

/** Whether a program could get past the host's streams. One that only opens files by name cannot. */
export function needsCare(reached: readonly string[], files: readonly SourceFile[]): boolean {
  const byNumber = /\bos\.(write|close|dup)|\bfrom os\b|\bfileno\b|open\( *\d|\/dev\//;
  return reached.some((kind) => kind !== "files" || files.some(({ text }) => byNumber.test(text)));
}
