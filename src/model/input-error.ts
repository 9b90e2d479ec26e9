/** A fault that the user can mend. Its message names the place, the cause and the remedy. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}

/** What `read` gives, or the error of that kind that it throws. Any other error is a bug, and is thrown on. */
export function orError<T, E>(kind: new (message: string) => E, read: () => T): T | E {
  try {
    return read();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
}
