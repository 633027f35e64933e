import type { SubmissionResult } from "../../../grade/results.js";
import { type Directory, firstFound } from "../directory.js";
import { type Match, type Matcher, one } from "../match.js";

/** One way to split the name of a file in Canvas's download. */
interface Split {
  name: string;
  userId: string;
  /** Empty for a text entry or a link. */
  attachmentId: string;
}

/** By user id. Where a file's name can be split in several ways, the roster chooses. */
export function canvasOwners(directory: Directory): Matcher {
  return (result) => {
    const { userId, anonymousId } = result.platformIds;
    if (anonymousId)
      return { result, people: [], doubt: "the download is anonymous; download it again with names shown" };
    const files = splitsOf(result);
    if (files.length === 0) return userId === undefined ? undefined : matchStored(result, userId, directory);

    const chosen = files.map((splits) => choose(splits, result, directory));
    const [id, ...others] = new Set(chosen.flat());
    if (id !== undefined && others.length === 0 && chosen.every((ids) => ids.length > 0))
      return one(result, directory.byOwnId(id), id);
    if (id === undefined && userId !== undefined) return one(result, [], userId);
    const users = [...new Set(files.flat().map((split) => split.userId))].join(" or ");
    return { result, people: [], doubt: `it could be from user ${users}, and no roster settles which` };
  };
}

/** For each of a submission's files, every split that intake found. */
export function splitsOf({ platformIds }: SubmissionResult): Split[][] {
  return (platformIds.splits?.split("/") ?? []).map((file) =>
    file.split(" ").map((split) => {
      const [, name = "", userId = "", attachmentId = ""] = /^(.*)_(\d+)_(\d*)$/.exec(split) ?? [];
      return { name, userId, attachmentId };
    }),
  );
}

/** A user who has the name; else the one that the download was sure of; else a member of the group so named. */
function choose(splits: Split[], { name, platformIds }: SubmissionResult, directory: Directory): string[] {
  const isUser = (id: string): boolean => directory.byOwnId(id).length > 0;
  const listed = splits.filter(({ userId }) => isUser(userId));
  const members = listed.filter((split) =>
    platformIds.userId ? split.userId === platformIds.userId : split.name.length >= name.length,
  );
  return firstFound(
    listed.filter((split) => hasName(split, directory)),
    // In `group_102_101_9001`, 101 is far likelier to be a classmate than an attachment with a classmate's number.
    members.filter(({ attachmentId }) => !isUser(attachmentId)),
    members,
  ).map(({ userId }) => userId);
}

/** Earlier releases stored the first split alone, which takes a group's number for a user, and the user for a file. */
function matchStored(result: SubmissionResult, userId: string, directory: Directory): Match {
  const { attachmentId = "" } = result.platformIds;
  if (hasName({ name: result.name, userId, attachmentId }, directory) || !directory.byOwnId(attachmentId)[0])
    return one(result, directory.byOwnId(userId), userId);
  return {
    result,
    people: [],
    doubt: `it could be from user ${userId} or ${attachmentId}; grade again to tell`,
  };
}

function hasName({ name, userId }: Split, directory: Directory): boolean {
  return directory.byOwnId(userId).some((person) => directory.byName(name).includes(person));
}
