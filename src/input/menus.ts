// What the pilots' keys and pads ask of the menus.
import { actionOf, isMenuKey, isReservedKey, PAD } from './bindings';
import type { Lobby } from './lobby';
import { directionOf, directionOfKey, type MenuAction } from './menuRepeat';
import type { Seat, SecondSeat } from './seat';

export class Menus {
  /** The seat whose devices alone may work them, or null for all. Anyone can still pause. */
  reservedFor: number | null = null;

  constructor(
    private readonly second: SecondSeat,
    private readonly lobby: () => Lobby | null,
    private readonly onMenu: (action: MenuAction) => void,
  ) {}

  /** Menus read keys themselves, so this takes only those that they must not see, or would not understand. */
  pressKey(seat: Seat, code: string): boolean {
    const { second } = this;
    const action = actionOf(seat.keys, code);
    if (action === 'pause' && !isMenuKey(code)) this.onMenu('pause');
    if (isReservedKey(code)) return false;
    if (!this.isOpenTo(seat)) return true;
    if (seat !== second) return false;
    if (second.station === 'keys' && action === 'dash') this.ask(seat, 'confirm');
    else if (this.lobby()?.onMenu) this.ask(seat, directionOfKey(seat.keys, code));
    else return false;
    return true;
  }

  pressButton(seat: Seat, button: number): void {
    if (button === PAD.south) this.ask(seat, 'confirm');
    else if (button === PAD.east) this.ask(seat, 'back');
    else if (actionOf(seat.buttons, button) === 'pause') this.ask(seat, 'pause');
  }

  /** Call at each poll of a pad, for its stick and its D-pad. */
  followPad(seat: Seat): void {
    const { held, thrust } = seat.pads.state;
    this.ask(seat, seat.menuRepeat.step(directionOf(held, thrust), performance.now()));
  }

  private isOpenTo({ number }: Seat): boolean {
    return (this.reservedFor ?? number) === number;
  }

  private ask(seat: Seat, action: MenuAction | null): void {
    if (!action || !(action === 'pause' || this.isOpenTo(seat))) return;
    ((seat === this.second && this.lobby()?.onMenu) || this.onMenu)(action);
  }
}
