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
import { Pits } from './pits';

const CRACKS = { sprites: 3, radius: 3 };
/** How far a blow rocks a piece, in radians, and how far it is left askew when nearly broken. */
const ROCKING = 0.16;
const ASKEW = 0.3;

export class Features {
  /** The line of its wall at each piece, kept so that it does not turn when a neighbour breaks. */
  private readonly bearings = new Map<Handle, number>();
  private pits?: Pits;

  /** These go under everything that moves. */
  drawPits(context: DrawContext): void {
    const { world } = context;
    this.pits ??= new Pits(
      indicesOn(world, Layer.Pit).map((index) => {
        const [kind, radius] = [kindOf(world, index), world.bodies.radius[index]];
        return { ...circle(positionOf(world, index), radius), sprite: kind.id, scale: radius / kind.radius };
      }),
    );
    this.pits.draw(context);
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
