export { placeOf } from './drawContext';
