import { readFileSync } from 'node:fs';
import { FormatError } from '../../src/formats/error';

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export const utf8 = (text: string) => Buffer.from(text);

/** The message with which `read` refuses. Anything but a refusal fails the test. */
export function refusalOf(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (error instanceof FormatError) return error.message;
    throw error;
  }
  throw new Error('It was accepted');
}

const BYTE_ORDER_MARK = '\uFEFF';

/** The ways in which editors save the same text. */
export const ENCODINGS: [string, (text: string) => Uint8Array][] = [
  ['UTF-8 with a mark', (text) => utf8(BYTE_ORDER_MARK + text)],
  ['UTF-16LE with a mark', (text) => Buffer.from(BYTE_ORDER_MARK + text, 'utf16le')],
  ['UTF-16BE with a mark', (text) => Buffer.from(BYTE_ORDER_MARK + text, 'utf16le').swap16()],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['CRLF', (text) => utf8(text.replaceAll('\n', '\r\n'))],
  ['CR', (text) => utf8(text.replaceAll('\n', '\r'))],
];
