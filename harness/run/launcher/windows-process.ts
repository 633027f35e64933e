import { execaSync } from "execa";
import { constants } from "node:os";
import { join } from "node:path";

const taskkillSeconds = 5;

/**
 * Ends a process and what it started. A school's policy may forbid `taskkill`, and it fails or stalls where WMI is
 * broken, so the process itself is then ended directly. A bare name would be looked for in the student's folder first.
 */
export function killTree(pid: number): void {
  const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
  try {
    execaSync(taskkill, ["/pid", String(pid), "/t", "/f"], { timeout: taskkillSeconds * 1000 });
  } catch {
    process.kill(pid, "SIGKILL");
  }
}

/** A Windows exit code has 32 bits, and tells of a crash by an NTSTATUS of the class "error". */
export function asUnixCode(code: number): number {
  return code >>> 28 === 0xc ? 128 + constants.signals.SIGSEGV : code & 0xff;
}
