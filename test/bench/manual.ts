// The generated blocks of docs/performance.md, each between <!-- bench:NAME --> and <!-- /bench -->.
import { table } from '../support/markdown';
import type { Target } from './parts/part';

const TARGET_HEAD = ['Measure', 'Target', 'Result', 'Verdict'];

function boundsOf(manual: string, name: string) {
  const opening = `<!-- bench:${name} -->`;
  const start = manual.indexOf(opening);
  const end = manual.indexOf('<!-- /bench -->', start);
  if (start < 0 || end < 0) throw new Error(`The manual has no block from ${opening} to <!-- /bench -->.`);
  return [start + opening.length, end];
}

export function withBlock(manual: string, name: string, markdown: string) {
  const [start, end] = boundsOf(manual, name);
  return `${manual.slice(0, start)}\n\n${markdown}\n\n${manual.slice(end)}`;
}

/** `earlier` rows keep their places, and stand unless they have been measured again. */
export function targetTable(targets: readonly Target[], earlier: readonly string[][] = []) {
  const measured = targets.map(({ measure, target, result, met }) => [
    measure,
    target,
    result,
    met ? 'Met' : '**Missed**',
  ]);
  return table(TARGET_HEAD, [...new Map([...earlier, ...measured].map((row) => [row[0], row])).values()]);
}

export function withTargets(manual: string, targets: readonly Target[]) {
  const lines = manual
    .slice(...boundsOf(manual, 'targets'))
    .trim()
    .split('\n');
  const earlier = lines.slice(2).map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  return withBlock(manual, 'targets', targetTable(targets, earlier));
}
