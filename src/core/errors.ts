/** A fault in what the user gave us. Its message is shown as it is: no stack trace, and exit status 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Goes by name, because an error that crossed from a worker has lost its class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a reader, and turns whatever a library throws inside it into an error that names the file. */
export async function reading<T>(fileName: string, what: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError(`${fileName}: this ${what} is damaged or cut short (${messageOf(error)}).`, { cause: error });
  }
}
