import { parseArgs } from 'node:util';
import type { GenericSchema } from 'valibot';
import { conform, refuse } from '../formats/schema';
import { quote, unknownWord } from '../formats/wording';

export interface Option {
  /** What stands for its value in the help. A switch has none. */
  value?: string;
  help: string;
}

export interface Command {
  name: string;
  summary: string;
  /** What stands for its one required argument in the help, if it takes one. */
  operand?: string;
  options: Readonly<Record<string, Option>>;
  run: (given: Arguments) => Promise<void>;
}

export const JSON_OPTION: Option = { help: 'Print one JSON value and nothing else' };

const DECIMAL = /^[-+]?\d+(\.\d+)?(e\d+)?$/i;

export class Arguments {
  constructor(
    readonly operand: string,
    private readonly values: ReadonlyMap<string, string | undefined>,
  ) {}

  has(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string | undefined {
    return this.values.get(name);
  }

  /** An option's value as a schema reads it, with digits taken as a number. */
  read<Value>(name: string, schema: GenericSchema<unknown, Value>): Value {
    const text = this.values.get(name);
    return conform(schema, text !== undefined && DECIMAL.test(text) ? Number(text) : text, `--${name}`);
  }
}

/** Node's parser splits the words; the checks are made here, where they can suggest what was meant. */
export function parseArguments({ name, operand, options }: Command, words: string[]): Arguments {
  const types = Object.entries(options).map(([option, { value }]) => [
    option,
    { type: value ? 'string' : 'boolean' },
  ]);
  const { tokens, positionals } = parseArgs({
    args: words,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });

  const values = new Map<string, string | undefined>();
  for (const token of tokens.filter((each) => each.kind === 'option')) {
    if (!Object.hasOwn(options, token.name)) {
      const known = Object.keys(options).map((option) => `--${option}`);
      refuse(name, unknownWord('option', words[token.index].split('=')[0], known));
    }
    const { value } = options[token.name];
    const lacksValue = token.value === undefined || token.value.startsWith('--');
    if (value && lacksValue) refuse(token.rawName, `expected a value, as in ${token.rawName} ${value}`);
    if (!value && token.value !== undefined) refuse(token.rawName, 'expected no value');
    values.set(token.name, token.value);
  }

  const wanted = operand ? 1 : 0;
  if (positionals.length < wanted) refuse(name, `expected a ${operand}; see breakline ${name} --help`);
  if (positionals.length > wanted) refuse(name, `unexpected argument ${quote(positionals[wanted])}`);
  return new Arguments(positionals[0] ?? '', values);
}
