/** What set a body flying. Each is the cause of the slams that follow. A plain `slam` is to no pilot's credit. */
export const IMPETUSES = ['slam', 'throw', 'dash', 'pod', 'charge', 'recoil'] as const;

export type Impetus = (typeof IMPETUSES)[number];

const PILOTS_DOING: readonly string[] = ['throw', 'dash', 'pod', 'charge', 'pit'];

/** Whether a death by this cause is one that a pilot set going, with mass and not with guns. */
export function isPilotsDoing(cause: string): boolean {
  return PILOTS_DOING.includes(cause);
}
