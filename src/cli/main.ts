#!/usr/bin/env node
import { version } from '../../package.json';
import { FormatError } from '../formats/error';
import { printable, unknownWord } from '../formats/wording';
import { parseArguments, type Command } from './arguments';
import { bot } from './bot';
import { commandHelp, overview } from './help';
import { list } from './list';
import { print, stopQuietlyOnClosedPipe } from './output';
import { play } from './play';
import { sim } from './sim';

const BAD_INPUT = 2;
const COMMANDS: readonly Command[] = [play, sim, bot, list];

function commandCalled(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name);
  if (command) return command;
  const names = COMMANDS.map((each) => each.name);
  throw new FormatError(
    name.startsWith('-')
      ? `expected a command first: ${names.join(', ')}; see breakline --help`
      : unknownWord('command', name, names),
  );
}

async function main(words: string[]): Promise<void> {
  const isHelp = (word: string): boolean => word === '--help' || word === '-h';
  const [name = 'help', ...rest] = words;
  if (words.includes('--version') || name === '-v') return print(`${version}\n`);
  if (name === 'help' || isHelp(name)) {
    return print(rest.length > 0 ? commandHelp(commandCalled(rest[0])) : overview(COMMANDS));
  }
  const command = commandCalled(name);
  return rest.some(isHelp) ? print(commandHelp(command)) : command.run(parseArguments(command, rest));
}

stopQuietlyOnClosedPipe();
try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof FormatError)) throw error;
  console.error(`breakline: ${printable(error.message)}`);
  process.exitCode = BAD_INPUT;
}
