// Blows raise events, and whoever hears an event may raise more of both. This is the one place that works them off.
import { behaviourOf } from '../state/behaviour';
import type { Running } from '../state/effects';
import type { GameEvent } from '../state/events';
import type { World } from '../state/world';
import { landBlow } from './combat/damage';

type Hook = (world: World, event: GameEvent, self: Running) => void;

function showToEffects(world: World, event: GameEvent): void {
  for (const running of world.effects) {
    const hook = behaviourOf(running.ref).on?.[event.type] as Hook | undefined;
    if (!hook) continue;
    const isAnothers = 'seat' in event && running.player !== null && running.player.seat !== event.seat;
    if (!isAnothers) hook(world, event, running);
  }
}

/** Lands the queued blows, and moves each raised event past the effects and `hear` into `world.events`. */
export function settle(world: World, hear?: (event: GameEvent) => void): void {
  const { strikes, raised, events } = world;
  let landed = 0;
  let heard = 0;
  while (landed < strikes.length || heard < raised.length) {
    if (landed < strikes.length) {
      landBlow(world, strikes[landed++]);
    } else {
      const event = raised[heard++];
      showToEffects(world, event);
      hear?.(event);
      events.push(event);
    }
  }
  strikes.length = raised.length = 0;
}
