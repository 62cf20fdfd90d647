import { expect, test } from 'vitest';
import { rumbleFor } from '../../src/app/rumble';
import { beforeWall, FACING } from '../support/wall';

test('a real throw is felt more at each stage, and only by its own pilot', () => {
  const fight = beforeWall()
    .advance(50, { ...FACING, grab: true })
    .advance(60, FACING);
  const stages = (['grip', 'lift', 'throw', 'throwImpact'] as const).map((type) => fight.events(type));
  const strengths = stages.map((events) => rumbleFor(events, 0)!.strength);
  expect(strengths).toEqual([...new Set(strengths)].toSorted());
  expect(rumbleFor(stages.flat(), 0)!.strength).toBe(strengths.at(-1));
  expect(rumbleFor(stages.flat(), 1)).toBeNull();
});
