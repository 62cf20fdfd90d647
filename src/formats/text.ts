// Node 20's own TextDecoder misreads Windows-1252.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { FormatError } from './error';
import { FILE_LIMITS } from './limits';

/** Refuses a file by its size, which can be done before reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > FILE_LIMITS.megabytes * 1024 * 1024) {
    throw new FormatError(`the file is larger than the limit of ${FILE_LIMITS.megabytes} MB`);
  }
}

/** Released files may be UTF-16 with no mark. Each begins with an ASCII character, and so with a zero byte. */
function unmarkedEncoding([first, second]: Uint8Array): string {
  return first === 0 ? 'utf-16be' : second === 0 ? 'utf-16le' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? unmarkedEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The text of a file however an editor saved it, with no byte-order mark and with `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const text = decode(bytes);
  if (text.includes('\0')) throw new FormatError('expected a text file in UTF-8 or UTF-16');
  // On a file of nothing but line ends, `replace` takes several times the memory of this.
  return text
    .replace(/^\uFEFF+/, '')
    .split('\r\n')
    .join('\n')
    .split('\r')
    .join('\n');
}
