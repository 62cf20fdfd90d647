// Orbs that lie near each other slide together and show as one gem, which grows with their worth. Only the picture
// merges them: each is still collected from where it fell, and is then seen to stream out of the gem.
import type { Orb, Point } from '../../sim/read';
import { sees } from '../camera';
import type { DrawContext } from '../drawContext';
import { catchUp, mix } from '../easing';

/** The orbs of each square this wide gather on its oldest. From afar the squares are larger. */
const PATCH = { near: 16, far: 40, farEmphasis: 1.5 };
const PATCHES_ACROSS = 1 << 14;
const GATHER_LAG_SECONDS = 0.16;
/** An orb this near its gem has become part of it. */
const MERGED_DISTANCE = 0.8;
const LARGE_EXPERIENCE = 5;
const MOST_GROWTH = 1.7;

interface Gem extends Point {
  experience: number;
}

export class Orbs {
  /** How far each orb is shown from where it is. */
  private readonly offsets = new WeakMap<Orb, Point>();

  draw(context: DrawContext): void {
    const { pen, world, view, blend, easeSeconds } = context;
    const share = catchUp(easeSeconds, GATHER_LAG_SECONDS);
    const patch = context.emphasis < PATCH.farEmphasis ? PATCH.near : PATCH.far;
    const gems = new Map<number, Gem>();
    for (const orb of world.orbs) {
      if (!sees(view, orb.x, orb.y, 2 * patch)) continue;
      const gem = orb.speed > 0 ? null : gemFor(orb, patch, gems);
      const target = gem ?? orb;
      const offset = this.offsets.get(orb) ?? { x: 0, y: 0 };
      this.offsets.set(orb, offset);
      offset.x = mix(offset.x, target.x - orb.x, share);
      offset.y = mix(offset.y, target.y - orb.y, share);
      const x = mix(orb.previousX, orb.x, blend) + offset.x;
      const y = mix(orb.previousY, orb.y, blend) + offset.y;
      if (!gem) {
        const heading = Math.atan2(orb.y - orb.previousY, orb.x - orb.previousX);
        pen.tail('green', { x, y }, heading, Math.min(8, orb.speed * 0.06), 0.9, 0.5);
      }
      if (gem && Math.hypot(gem.x - x, gem.y - y) < MERGED_DISTANCE) gem.experience += orb.experience;
      else drawGem(context, { x, y, experience: orb.experience });
    }
    for (const gem of gems.values()) if (gem.experience > 0) drawGem(context, gem);
  }
}

function gemFor({ x, y }: Orb, patch: number, gems: Map<number, Gem>): Gem {
  const key = Math.floor(y / patch) * PATCHES_ACROSS + Math.floor(x / patch);
  const gem = gems.get(key) ?? { x, y, experience: 0 };
  gems.set(key, gem);
  return gem;
}

function drawGem({ pen, time, emphasis }: DrawContext, gem: Gem): void {
  const isLarge = gem.experience >= LARGE_EXPERIENCE;
  const growth = Math.min(MOST_GROWTH, (gem.experience / (isLarge ? LARGE_EXPERIENCE : 1)) ** 0.25);
  const twinkle = 1 + 0.08 * Math.sin(time * 5 + gem.x + gem.y);
  // Orbs are no threat, so as the camera pulls back they need to stay visible but not to stand out.
  pen.stamp(isLarge ? 'orb-large' : 'orb', gem, growth * twinkle * Math.sqrt(emphasis));
}
