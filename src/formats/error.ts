/** A file or value that is refused. The message says where and why; the caller adds the file's name. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
}
