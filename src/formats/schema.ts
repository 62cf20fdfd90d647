// Schema parts whose complaints all read alike: `bodies[2].mass: expected a number from 1 to 9, got "x"`.
import * as v from 'valibot';
import { FormatError } from './error';
import type { Range } from './limits';
import { describeValue, figure, unknownWord } from './wording';

type Schema<Output> = v.GenericSchema<unknown, Output>;
type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export function expected(what: string): (issue: { input: unknown }) => string {
  return ({ input }) => `expected ${what}, got ${describeValue(input)}`;
}

export const flag = v.optional(v.boolean(expected('true or false')));

function describeRange({ min, max, whole }: Range): string {
  return `${whole ? 'a whole number' : 'a number'} from ${figure(min)} to ${figure(max)}`;
}

export function numberIn(range: Range): Schema<number> {
  const message = expected(describeRange(range));
  const number = v.pipe(v.number(message), v.minValue(range.min, message), v.maxValue(range.max, message));
  return range.whole ? v.pipe(number, v.integer(message)) : number;
}

export function pairIn(range: Range, shape = '[x, y]'): Schema<[number, number]> {
  const message = expected(`two numbers, ${shape}`);
  return v.pipe(
    v.array(numberIn(range), message),
    v.length(2, message),
    v.transform(([first, second]): [number, number] => [first, second]),
  );
}

export function listOf<Item>(item: Schema<Item>, most: number, fewest = 0): Schema<Item[]> {
  return v.pipe(
    v.array(item, expected('a list')),
    v.minLength(fewest, expected(`at least ${figure(fewest)}`)),
    v.maxLength(most, expected(`at most ${figure(most)}`)),
  );
}

export function oneOf<const Word extends string>(noun: string, words: readonly Word[]): Schema<Word> {
  return v.picklist(words, (issue) =>
    typeof issue.input === 'string' ? unknownWord(noun, issue.input, words) : expected(`a ${noun}`)(issue),
  );
}

/** An object with these fields and no others. A stray one is reported first, as it may be a missing one misspelt. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries): Schema<Fields<Entries>> {
  const names = Object.keys(entries);
  return v.pipe(
    v.unknown(),
    v.rawCheck(({ dataset: { value }, addIssue }) => {
      if (typeof value !== 'object' || value === null || Array.isArray(value)) {
        return addIssue({ message: expected('an object') });
      }
      const stray = Object.keys(value).find((name) => !Object.hasOwn(entries, name));
      if (stray !== undefined) addIssue({ message: unknownWord('field', stray, names) });
    }),
    v.strictObject(entries, 'missing; this field is required'),
  );
}

function pathOf(issue: v.BaseIssue<unknown>): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  return steps.join('').replace(/^\./, '');
}

export function refuse(where: string, reason: string): never {
  throw new FormatError(where ? `${where}: ${reason}` : reason);
}

/** The value as the schema reads it, or a refusal of its first fault. */
export function conform<Output>(schema: Schema<Output>, value: unknown, where = ''): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refuse([where, pathOf(issue)].filter(Boolean).join(': '), issue.message);
}
