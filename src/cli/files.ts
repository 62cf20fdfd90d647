import { createReadStream } from 'node:fs';
import { FormatError } from '../formats/error';
import { checkFileSize } from '../formats/text';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'expected a file, got a folder',
  EACCES: 'no permission to read it',
};

/** Reads by pieces, because a pipe does not tell its size beforehand and may never end. */
async function readWithinLimit(path: string): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of createReadStream(path)) {
      checkFileSize((size += piece.length));
      pieces.push(piece);
    }
  } catch (error) {
    if (error instanceof FormatError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new FormatError(READ_FAULTS[code] ?? message, { cause: error });
  }
  return Buffer.concat(pieces);
}

/** Hands a file's bytes to `read`, and puts the file's name before any refusal. */
export async function readFileAs<Value>(path: string, read: (bytes: Uint8Array) => Value): Promise<Value> {
  try {
    return read(await readWithinLimit(path));
  } catch (error) {
    throw error instanceof FormatError
      ? new FormatError(`${path}: ${error.message}`, { cause: error })
      : error;
  }
}
