export const RELEASE = '1a09de3';
/** Today's game, and the release that it is compared with. */
export const GAMES = ['Breakline', RELEASE] as const;
export type GameName = (typeof GAMES)[number];

const QUICK_SHARE = 0.1;

/** `--quick` is passed on in the environment, so that every subject's process sees it. */
export const isQuick = () => globalThis.process?.env.BENCH_QUICK === '1';

/** A number of ticks, rounds or milliseconds, which a quick run cuts short. */
export const effort = (amount: number) => (isQuick() ? Math.ceil(amount * QUICK_SHARE) : amount);
