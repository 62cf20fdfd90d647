import type { Session } from '../session';

export interface Target {
  measure: string;
  target: string;
  result: string;
  met: boolean;
}

export interface Report {
  /** Markdown, for the part's own block of the manual. */
  figures: string;
  targets: Target[];
  chart?: string;
}

/** Asks the session for its subjects, and returns what reports on them once they have been measured. */
export type Part = (session: Session) => () => Report | Promise<Report>;

export const whole = (value: number) => Math.round(value).toLocaleString('en');
export const percent = (share: number, digits = 0) => `${(100 * share).toFixed(digits)}%`;
export const figure = (value: number) => (value >= 100 ? whole(value) : value.toPrecision(value < 1 ? 2 : 3));

export function atLeast(measure: string, least: number, value: number, unit: string): Target {
  return { measure, target: `At least ${least}${unit}`, result: figure(value) + unit, met: value >= least };
}

export function atMost(measure: string, most: number, value: number, unit: string): Target {
  return { measure, target: `At most ${most}${unit}`, result: figure(value) + unit, met: value <= most };
}
