// Boulders, pits and barricades. Each is the sprite that its id names, and the solid ones crack as they are worn.
import {
  distanceBetween,
  FULL_TURN,
  type Handle,
  kindOf,
  Layer,
  NONE,
  positionOf,
  type World,
} from '../../sim/read';
import { springAfter, ticksSinceHurt } from '../actors/hitReaction';
import { type DrawContext, healthOf, placeOf } from '../drawContext';
import { angleTo, circle } from '../sprites/pen';

const CRACKS = { sprites: 3, radius: 3 };
/** How far a blow rocks a piece, in radians, and how far it is left askew when nearly broken. */
const ROCKING = 0.16;
const ASKEW = 0.3;
/** Rings sink into a pit, which tells it from a dark rock. */
const SINKING = { rings: 3, perSecond: 0.3 };

export class Features {
  /** The line of its wall at each piece, kept so that it does not turn when a neighbour breaks. */
  private readonly bearings = new Map<Handle, number>();
  /** Whether each pit overlaps another. */
  private joined?: boolean[];

  /** These go under everything that moves. */
  drawPits(context: DrawContext): void {
    const { pen, world, time } = context;
    const pits = indicesOn(world, Layer.Pit).map((index) => ({
      ...circle(positionOf(world, index), world.bodies.radius[index]),
      kind: kindOf(world, index),
    }));
    for (const pit of pits) pen.stamp(pit.kind.id, pit, pit.radius / pit.kind.radius);
    // Pits that overlap are one chasm: each one's dark hides the others' rims.
    this.joined ??= pits.map((pit) => world.terrain.pitGrid.under(pit, pit.radius).length > 1);
    pits.forEach((pit, order) => {
      if (this.joined?.[order]) return pen.stamp('chasm', pit, pit.radius);
      for (let ring = 0; ring < SINKING.rings; ring++) {
        const left = 1 - ((time * SINKING.perSecond + ring / SINKING.rings) % 1);
        const alpha = 0.4 * left * Math.sin(Math.PI * left);
        pen.arc('bar-steel', circle(pit, pit.radius * 0.85 * left), 0.4 * left, alpha);
      }
    });
  }

  drawSolids(context: DrawContext): void {
    const { pen, world } = context;
    const { radius, serial } = world.bodies;
    for (const index of indicesOn(world, Layer.Barricade | Layer.Boulder)) {
      const kind = kindOf(world, index);
      const place = placeOf(context, index);
      const wear = 1 - healthOf(world, index);
      const side = serial[index] % 2 ? 1 : -1;
      const strain = side * (ASKEW * wear * wear + ROCKING * springAfter(ticksSinceHurt(context, index)));
      // A boulder turns as it goes, as if it rolled.
      const isLoose = world.bodies.layer[index] === Layer.Boulder;
      const angle =
        strain + (isLoose ? (place.x + place.y) / radius[index] / 2 : this.bearingOf(world, index));
      if (isLoose) pen.stamp('shadow', place, radius[index] * 1.7, 0.8);
      pen.stamp(kind.id, place, radius[index] / kind.radius, 1, angle);
      if (wear === 0) continue;
      const cracks = `cracks-${Math.ceil(wear * CRACKS.sprites)}`;
      pen.stamp(
        cracks,
        place,
        (isLoose ? 0.8 : 1) * (radius[index] / CRACKS.radius),
        1,
        angle + (side > 0 ? 0 : FULL_TURN / 2),
      );
    }
  }

  private bearingOf(world: World, index: number): number {
    const known = this.bearings.get(world.bodies.handle[index]);
    if (known !== undefined) return known;
    const place = positionOf(world, index);
    const neighbour = world.standing.barricades
      .under(place, world.bodies.radius[index])
      .find((other) => distanceBetween(other, place) > 0);
    const bearing = neighbour ? angleTo(place, neighbour) : 0;
    this.bearings.set(world.bodies.handle[index], bearing);
    return bearing;
  }
}

function indicesOn({ features, bodies }: World, layers: number): number[] {
  return [...features.keys()]
    .map((handle) => bodies.indexOf(handle))
    .filter((index) => index !== NONE && bodies.layer[index] & layers);
}
