/** The job cannot be done with what the user gave. Its message names the cause, and is shown with no trace. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
