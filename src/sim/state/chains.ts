// A boss that is a head and a row of linked bodies.
import type { Point } from '../math/vector';
import type { Handle } from '../physics/bodies';
import { livingIndices } from './body';
import type { Actor, World } from './world';

export interface Chain {
  readonly head: Handle;
  /** From the neck to the tail. */
  readonly links: Handle[];
  /** Where the head has been, the latest first. The links keep to it. */
  readonly trail: Point[];
  /** The links that are still underground, and come out as fast as the head draws them. */
  buried: number;
  /** The tick from which it can grow another. */
  growTick: number;
}

/** The memory that a head and its links share. A link that has been cut off has none. */
export function chainOf(actor: Actor | undefined): Chain | null {
  return (actor?.memory ?? null) as Chain | null;
}

/** The indices of a chain's living links, from the neck. */
export function linksOf(world: World, { links }: Chain): number[] {
  return livingIndices(world, links);
}
