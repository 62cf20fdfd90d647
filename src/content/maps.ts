import { layOut } from '../formats/tiled/layout';
import type { MapDefinition } from '../sim/read';
import { FEATURES } from './features';
import basin from '../../assets/maps/basin.json' with { type: 'json' };
import causeway from '../../assets/maps/causeway.json' with { type: 'json' };
import crossroads from '../../assets/maps/crossroads.json' with { type: 'json' };
import crucible from '../../assets/maps/crucible.json' with { type: 'json' };
import funnel from '../../assets/maps/funnel.json' with { type: 'json' };
import horseshoe from '../../assets/maps/horseshoe.json' with { type: 'json' };
import narrows from '../../assets/maps/narrows.json' with { type: 'json' };
import quarry from '../../assets/maps/quarry.json' with { type: 'json' };
import rift from '../../assets/maps/rift.json' with { type: 'json' };
import serpent from '../../assets/maps/serpent.json' with { type: 'json' };
import shatter from '../../assets/maps/shatter.json' with { type: 'json' };
import sinkhole from '../../assets/maps/sinkhole.json' with { type: 'json' };
import sluices from '../../assets/maps/sluices.json' with { type: 'json' };

const TILED_FILES = {
  causeway,
  crossroads,
  quarry,
  funnel,
  narrows,
  serpent,
  rift,
  horseshoe,
  crucible,
  shatter,
  sinkhole,
  sluices,
  basin,
};

/** The game's own maps, which are Tiled files read by the same code as a player's. */
export const MAPS = Object.fromEntries(
  Object.entries(TILED_FILES).map(([id, file]) => [id, layOut(file, id, FEATURES).map]),
) as Readonly<Record<keyof typeof TILED_FILES, MapDefinition>>;
