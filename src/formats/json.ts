import { printParseErrorCode, visit } from 'jsonc-parser';
import { FormatError } from './error';
import { FILE_LIMITS } from './limits';
import { checkFileSize } from './text';
import { figure, quote } from './wording';

type Container = unknown[] | Record<string, unknown>;

const SYNTAX_FAULTS: Readonly<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'expected JSON, with names and text in straight double quotes',
  InvalidNumberFormat: 'expected a number',
  PropertyNameExpected: 'expected a field name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  EndOfFileExpected: 'expected the end of the file',
  InvalidCommentToken: 'expected a // or /* comment',
  UnexpectedEndOfComment: 'expected a closing */',
  UnexpectedEndOfString: 'expected a closing quote',
  UnexpectedEndOfNumber: 'expected the rest of a number',
  InvalidUnicode: 'expected four hexadecimal digits after \\u',
  InvalidEscapeCharacter: 'expected \\\\ for a backslash',
  InvalidCharacter: 'expected text without control characters',
  '<unknown ParseErrorCode>': 'expected JSON',
};

/** No field keeps a text this long. */
const LONGEST_BLANK = 10_000;

/** The scanner spends 32 bytes on each character of a run of blanks, until the run ends. */
function shortenBlanks(text: string): string {
  // Written as {16,}, the pattern overflows V8's stack on a long run.
  return text.replace(/[ \t]{16}[ \t]*/g, (run) => run.slice(0, LONGEST_BLANK));
}

function refuse(line: number, column: number, reason: string): never {
  throw new FormatError(`line ${line + 1}, column ${column + 1}: ${reason}`);
}

/**
 * Parses JSON that may have comments and trailing commas. It builds the value itself, as the parser's
 * visitor, so that it can stop at a limit before the stack or the heap is spent.
 */
export function parseJson(source: string): unknown {
  checkFileSize(source.length);
  const text = shortenBlanks(source);
  if (text.trim() === '') throw new FormatError('the file is empty');
  const root: unknown[] = [];
  const open: Container[] = [root];
  let field = '';
  let containers = 0;

  function add(value: unknown): void {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    // Assigning would let a field named __proto__ replace the prototype.
    else
      Object.defineProperty(parent, field, { value, enumerable: true, writable: true, configurable: true });
  }

  function begin(container: Container, line: number, column: number): void {
    if (open.length > FILE_LIMITS.nesting) {
      refuse(line, column, `nested deeper than the limit of ${FILE_LIMITS.nesting}`);
    }
    if (++containers > FILE_LIMITS.containers) {
      refuse(line, column, `more lists and objects than the limit of ${figure(FILE_LIMITS.containers)}`);
    }
    add(container);
    open.push(container);
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty: (name, _offset, _length, line, column) => {
        if (Object.hasOwn(open[open.length - 1], name)) refuse(line, column, `${quote(name)} is given twice`);
        field = name;
      },
      onError: (code, offset, length, line, column) => {
        const found = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end of the file';
        refuse(line, column, `${SYNTAX_FAULTS[printParseErrorCode(code)]}, got ${found}`);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
