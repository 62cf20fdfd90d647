import type { Team } from '../../sim/read';

/** The colours that carry meaning. Each is baked into its own sprites, because Canvas cannot tint. */
export const COLOURS = {
  white: '#ffffff',
  /** The ship's own, which nothing else may use. */
  lime: '#c8ff3c',
  /** The ship's fire: the dimmest of the lights, as it is no threat. */
  violet: '#7c88ff',
  cyan: '#35d6ff',
  amber: '#ffa02e',
  magenta: '#ff2d92',
  green: '#5cffa0',
  red: '#ff3b24',
  steel: '#8fb4ff',
  dark: '#03040c',
} as const;

export type Colour = keyof typeof COLOURS;

/** The colours in which there are sparks, glows and shock rings. */
export type Glow = 'white' | 'violet' | 'cyan' | 'amber' | 'magenta';

export const TEAM_COLOUR: Readonly<Record<Team, Glow>> = { ally: 'cyan', enemy: 'amber' };

export function withAlpha(hex: string, alpha: number): string {
  const byte = Math.round(alpha * 255);
  return hex + byte.toString(16).padStart(2, '0');
}
