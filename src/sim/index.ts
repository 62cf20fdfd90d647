// The door for driving the simulation: making, stepping and copying a game. read.ts is the other.
export { stageScenario, type Staging, stepStaging } from './modes/scenario/staging';
export { startShowcase } from './modes/showcase';
export { resumeAt, skipCelebration } from './run/crossroads';
export { stepRun } from './run/run';
export { startRun } from './run/start';
export { fork } from './state/fork';
export { type Action, type Command, IDLE, NO_DROP, type TickInput } from './state/input';
export type { Phase } from './step';
