// Who flies the second ship.
import { type Wingmate, WINGMATES } from '../bots';
import { MODES } from '../content/modes';
import type { Save } from '../formats/save';
import type { Plan } from './plan';

export type Partner = 'person' | Wingmate;

/** The wingmate that a save names, if this release has it. */
export function wingmateNamed(skill: string | null | undefined): Wingmate | null {
  return WINGMATES.find((known) => known === skill) ?? null;
}

/** Whoever has joined, or else the hangar's wingmate. Daily is the same for everyone, and so is flown alone. */
export function partnerFor({ mode, bot }: Plan, save: Save, hasJoined: boolean): Partner | null {
  if (bot || MODES[mode].dated) return null;
  return hasJoined ? 'person' : wingmateNamed(save.hangar.wingmate);
}
