// Small questions about the players' side.
import type { Structure, World } from './world';

export function countAllies({ troops }: World): number {
  return [...troops.values()].filter(({ team }) => team === 'ally').length;
}

export function standingCore({ structures }: World): Structure | undefined {
  return structures.find(({ role, fallen }) => role === 'core' && !fallen);
}
