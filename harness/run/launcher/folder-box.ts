import { chmodSync, chownSync, mkdirSync, symlinkSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { makeTemporaryFolder } from "../../files/temporary-folder.js";
import type { Box, LaunchRequest } from "./box.js";
import { isOpenToAll, mirror } from "./mirror.js";
import { startReaper } from "./reaper.js";
import { reserveSpareUser } from "./spare-user.js";

type Kind = "user" | "none";

/** A temporary folder that holds the scratch and the mounts. With `user`, only a user of its own can enter. */
export async function folderBox(request: LaunchRequest, kind: Kind): Promise<Box> {
  const box = emptyBox(kind);
  const place = (name: string): string => join(box.scratch, "..", name);
  try {
    for (const [name, path] of Object.entries(request.mounts ?? {})) {
      if (kind === "user") mirror(path, place(name));
      else await link(path, place(name));
    }
    const command = resolve(box.scratch, request.command);
    const reachable = kind === "user" ? reach(command, request, place(".toolchain")) : command;
    return { ...box, commandLine: [reachable, ...request.args] };
  } catch (error) {
    void box.close();
    throw error;
  }
}

export function emptyBox(kind: Kind): Omit<Box, "commandLine"> & { scratch: string } {
  const { folder, user } =
    kind === "user" ? reserveSpareUser() : { folder: makeTemporaryFolder(), user: undefined };
  const reaper = startReaper(folder, user);
  const scratch = join(folder, "scratch");
  mkdirSync(scratch, { mode: 0o700 });
  if (user !== undefined) {
    chownSync(scratch, user, user);
    chownSync(folder, 0, user);
    chmodSync(folder, 0o750);
  }
  return { ...reaper, scratch, user };
}

/** Windows lets few users make links. There, the `cpSync` of Node 22 and 24 crashes on a path that is not ASCII. */
async function link(path: string, place: string): Promise<void> {
  if (process.platform === "win32") await cp(path, place, { recursive: true, preserveTimestamps: true });
  else symlinkSync(resolve(path), place);
}

/** A toolchain in root's home, as version managers install it, is out of another user's reach. */
function reach(command: string, { toolchain = [], unneeded }: LaunchRequest, place: string): string {
  const home = toolchain.find((path) => !relative(path, command).startsWith(".."));
  if (home === undefined || isOpenToAll(command)) return command;
  mirror(home, place, unneeded);
  return join(place, relative(home, command));
}
