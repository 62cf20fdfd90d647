// Small questions about a body that has a mind.
import type { Actor, World } from './world';

export function actorOf({ actors, bodies }: World, index: number): Actor | undefined {
  return actors.find(({ body }) => body === bodies.handle[index]);
}

/** Whether a boss has its guard down. */
export function isOpen({ tick }: World, actor: Actor | undefined): boolean {
  return actor !== undefined && tick < actor.guardTick;
}
