import { expect, test } from 'vitest';
import { Curves } from '../../src/ui/run/Charts';
import { endedRun } from '../progress/runs';

const curve = [0, 40, 90].map((kills) => ({ kills, front: 1 }));

function kindsIn(node): string[] {
  if (!node?.props) return [];
  return node.props.kind ? [node.props.kind] : [node.props.children].flat().flatMap(kindsIn);
}

test.each([
  ['campaign', ['kills', 'front']],
  ['flood', ['kills']],
])('the result of a %s charts %j', (mode, kinds) => {
  expect(kindsIn(Curves({ run: endedRun({ options: { mode }, tally: { curve } }) }))).toEqual(kinds);
});
