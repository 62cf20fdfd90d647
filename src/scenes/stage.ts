export { createRenderer as createStage } from './createRenderer';
