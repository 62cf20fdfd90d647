import type { Command, Option } from './arguments';
import { table } from './table';

function spelling([name, { value }]: [string, Option]): string {
  return value ? `--${name} ${value}` : `--${name}`;
}

function usage({ name, operand, options }: Command): string {
  const optional = Object.entries(options).map((option) => `[${spelling(option)}]`);
  return ['breakline', name, operand, ...optional].filter(Boolean).join(' ');
}

export function commandHelp(command: Command): string {
  const rows = Object.entries(command.options).map((option) => ['', spelling(option), option[1].help]);
  return `Usage: ${usage(command)}\n\n${command.summary}.\n\n${table(rows)}`;
}

export function overview(commands: readonly Command[]): string {
  const rows = [
    ...commands.map(({ name, operand = '', summary }) => ['', `${name} ${operand}`, summary]),
    ['', '--version', 'Print the version'],
    ['', '--help', "Print this, or after a command that command's options"],
  ];
  return `Usage: breakline COMMAND [OPTIONS]\n\n${table(rows)}`;
}
