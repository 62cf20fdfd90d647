import type { Viewport } from '../camera';
import { ahead, type Pen } from '../sprites/pen';

const FADE_SECONDS = 0.16;
const FAINTEST = 0.01;
/** As a share of the screen's height. */
const EDGE_DEPTH = 0.11;

/** Light over the whole screen: white for a large explosion, and red at the edges when the ship is hit. */
export class ScreenFlash {
  readonly levels = { glare: 0, harm: 0 };

  advance(seconds: number): void {
    const kept = Math.exp(-seconds / FADE_SECONDS);
    this.levels.glare *= kept;
    this.levels.harm *= kept;
  }

  /** `danger` is a steady red that stays under the flashes. */
  draw(pen: Pen, view: Viewport, danger: number): void {
    const { glare, harm } = this.levels;
    if (glare > FAINTEST) pen.stretch('block-white', view, 0, view.width, view.height, glare);
    const red = Math.max(harm, danger);
    if (red <= FAINTEST) return;
    const depth = view.height * EDGE_DEPTH;
    for (let side = 0; side < 4; side++) {
      const outwards = (side * Math.PI) / 2;
      const [across, along] = side % 2 === 0 ? [view.width, view.height] : [view.height, view.width];
      pen.stretch(
        'fade-red',
        ahead(view, outwards, (across - depth) / 2),
        outwards + Math.PI / 2,
        along,
        depth,
        red,
      );
    }
  }
}
