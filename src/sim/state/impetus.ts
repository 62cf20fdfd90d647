/** What set a body flying. Each is the cause of the slams that follow, and all but the first are a pilot's doing. */
export const IMPETUSES = ['slam', 'throw', 'dash', 'pod', 'charge'] as const;

export type Impetus = (typeof IMPETUSES)[number];
