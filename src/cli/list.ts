import { listContent } from '../api/list';
import { JSON_OPTION, type Command } from './arguments';
import { print, printJson } from './output';
import { table } from './table';

export const list: Command = {
  name: 'list',
  summary: "List the ids and names of the game's content",
  options: { json: JSON_OPTION },
  run(given) {
    const content = listContent();
    if (given.has('json')) return printJson(content);
    const tables = Object.entries(content).map(
      ([heading, entries]) => `${heading}\n${table(entries.map(({ id, name }) => ['', id, name]))}`,
    );
    return print(tables.join('\n'));
  },
};
