import type { PieceName } from '../../api';
import type { Piece } from '../notation';
import { BOSS } from './boss';
import { DEFEAT, VICTORY } from './endings';
import { FLOOD } from './flood';
import { SECTOR_1 } from './sector1';
import { SECTOR_2 } from './sector2';
import { SECTOR_3 } from './sector3';
import { TITLE } from './title';

export const PIECES: Readonly<Record<PieceName, Piece>> = {
  title: TITLE,
  sector1: SECTOR_1,
  sector2: SECTOR_2,
  sector3: SECTOR_3,
  boss: BOSS,
  flood: FLOOD,
  victory: VICTORY,
  defeat: DEFEAT,
};
