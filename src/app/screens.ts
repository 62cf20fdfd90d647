import type { SaveDifference } from '../progress/compare';

/** Menus stack: closing one returns to the one beneath. */
export type Menu =
  | 'title'
  | 'hangar'
  | 'daily'
  | 'flood'
  | 'custom'
  | 'workshop'
  | 'feats'
  | 'records'
  | 'codex'
  | 'settings'
  | 'pause'
  | 'result'
  | 'replay';

/** What has the player's attention. Only in `play` do the controls fly the ship. */
export type Screen = Menu | 'play' | 'cards' | 'route' | 'question' | 'fault';

/** Asked before something that cannot be undone. */
export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  proceed: string;
  onProceed: () => void;
  /** What going ahead would change in the save. */
  differences?: SaveDifference[];
}

export interface Fault {
  /** `load`: the game never started. `graphics`: the browser took the picture away, and may give it back. */
  kind: 'load' | 'graphics' | 'error';
  cause: string;
}
