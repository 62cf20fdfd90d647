// The headless simulation, as `import … from 'breakline'` gives it. docs/api.md is its manual.
export { listContent } from './api/list';
export { startRun } from './api/run';
export { stageScenario } from './api/scenario';
export type * from './api/types';
export { FormatError } from './formats/error';
export { createBot } from './api/bot';
