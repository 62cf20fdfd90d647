// What each objective adds to the picture, beyond its bodies. A painter is handed its objective's memory.
import type { DrawContext } from '../drawContext';
import { BREACH } from './breach';
import { BREAKWATER } from './breakwater';
import { DAM } from './dam';
import { NESTS } from './nests';
import type { Painter } from './painter';
import { PAYLOAD } from './payload';

const PAINTERS: Readonly<Partial<Record<string, Painter<unknown>>>> = {
  breach: BREACH,
  payload: PAYLOAD,
  dam: DAM,
  nests: NESTS,
  breakwater: BREAKWATER,
};

export function drawObjective(context: DrawContext, layer: keyof Painter<unknown>): void {
  const sector = context.run?.sector;
  if (sector) PAINTERS[sector.objective.id]?.[layer]?.(context, sector.memory);
}
