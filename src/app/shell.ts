// Joins the game to this page's renderer, input, audio and storage.
import { computed, effect } from '@preact/signals';
import { createAudio, type Cue } from '../audio';
import { CONTENT } from '../content';
import { Input, type MenuAction } from '../input';
import { NONE, positionOf, shipIndex, type Point, type World } from '../sim/read';
import type { Overlay, Picture, Renderer, RendererHooks } from '../view/renderer';
import { rumble, sound } from './feedback';
import { Game } from './game';
import { messageOf } from './notices';
import { stylePage, viewOptions } from './preferences';
import { Filming, type Studio } from './replay/filming';
import type { Replay } from './replay/replay';
import { openBrowserSave } from './storage';

declare global {
  /** These happen and are gone, so they are events. State that lasts is held in signals. */
  interface WindowEventMap {
    /** A gamepad's request of whichever menu is up. */
    menuaction: CustomEvent<MenuAction>;
    /** A frame is about to be drawn. */
    picture: CustomEvent<Picture>;
  }
}

const screenCentre = (): Point => ({ x: innerWidth / 2, y: innerHeight / 2 });

export class Shell {
  readonly game: Game;
  readonly input: Input;
  /** What the Lab or a replay wants drawn over the battlefield. */
  overlay: Overlay | null = null;
  /** Shown and heard in place of the game, which stands still meanwhile. */
  replay: Replay | Filming | null = null;
  private readonly audio = createAudio();
  /** Null while it loads. Everything else works without it. */
  private renderer: Renderer | null = null;
  /** The battlefield that the renderer's camera is on. */
  private drawn: World | null = null;

  constructor() {
    const store = openBrowserSave();
    this.input = new Input({
      onPause: () => this.game.pause(),
      onMenu: (detail) => dispatchEvent(new CustomEvent('menuaction', { detail })),
      onPadLost: (seat) => {
        const isShared = seat > 0 || this.input.second.station !== null;
        this.game.pause();
        this.game.notices.post(`${isShared ? `Pilot ${seat + 1}'s` : 'The'} gamepad was unplugged.`);
      },
    });
    this.game = new Game(
      CONTENT,
      store,
      (seat = 0) =>
        this.input.command(
          this.shipOnScreen(seat),
          this.game.session.world.players.at(seat)?.ship.grip.isOn ?? false,
          seat,
        ),
      () => performance.now(),
      () => this.input.second.hasJoined,
    );
    // The save changes every few seconds of a run, and its settings seldom do.
    computed(() => JSON.stringify(store.save.settings)).subscribe(() => this.applySettings());
    this.followGame();
  }

  readonly cue = (name: Cue): void => this.audio.cue(name);

  /** Calls back with every displayed frame's picture, and returns the way to stop. */
  readonly onPicture = (listener: (picture: Picture) => void): (() => void) => {
    const hear = ({ detail }: CustomEvent<Picture>): void => listener(detail);
    addEventListener('picture', hear);
    return () => removeEventListener('picture', hear);
  };

  readonly toScreen = (point: Point): Point => this.renderer?.toScreen(point) ?? screenCentre();

  /** It gets its frames once it is made the shell's `replay`. */
  film(replay: Replay, mark: Studio['mark']): Filming {
    if (!this.renderer) throw new Error('there is no picture yet');
    const { canvas } = this.renderer;
    return new Filming(replay, { canvas, mark, renderSound: (take) => this.audio.render(take) });
  }

  /** Resolves once there is a picture, or a message that says why there is none. */
  async startRenderer(
    create: (hooks: RendererHooks) => Promise<Renderer>,
    onLoadProgress: (fraction: number) => void,
  ): Promise<void> {
    const { game } = this;
    try {
      this.renderer = await create({
        frame: (milliseconds) => this.frame(milliseconds),
        overlay: () => this.overlay,
        onLoadProgress,
        onContextLost: () => {
          this.input.releaseAll();
          game.setFault({ kind: 'graphics', cause: '' });
        },
        onContextRestored: () => game.fault?.kind === 'graphics' && game.setFault(null),
      });
      this.applySettings();
    } catch (error) {
      game.setFault({ kind: 'load', cause: messageOf(error) });
    }
  }

  private frame(milliseconds: number): Picture | null {
    const { game, renderer } = this;
    if (!renderer || game.fault) return null;
    // An error that reached the renderer would stop its frames for good.
    try {
      if (this.replay) return this.replayFrame(this.replay, milliseconds);
      const picture = game.frame(milliseconds);
      sound(this.audio, game, picture.events, renderer.toWorld(screenCentre()));
      if (game.recorder && !game.recorder.plan.bot) rumble(this.input, picture.world, picture.events);
      dispatchEvent(new CustomEvent('picture', { detail: picture }));
      this.drawn = picture.world;
      return picture;
    } catch (error) {
      console.error(error);
      game.setFault({ kind: 'error', cause: messageOf(error) });
      return null;
    }
  }

  private replayFrame(replay: Replay | Filming, milliseconds: number): Picture | null {
    const picture = replay.frame(milliseconds);
    // Filming goes at the encoder's pace, which would make nonsense of the sound.
    if (!picture || picture.filmSeconds) return picture;
    this.audio.hear(picture.events, picture.focus);
    picture.cues.forEach(this.cue);
    return picture;
  }

  /** Where the player sees the ship, which is what the mouse aims from. */
  private shipOnScreen(seat: number): Point {
    const { world } = this.game.session;
    const index = shipIndex(world, world.players[seat]);
    if (index === NONE || world !== this.drawn) return screenCentre();
    return this.toScreen(positionOf(world, index));
  }

  private followGame(): void {
    const { game, input } = this;
    computed(() => game.isPiloting).subscribe((isPiloting) => input.setPlaying(isPiloting));
    computed(() => game.recorder?.run).subscribe(
      (run) => run && input.setSquadCount(run.options.troops.length),
    );
    computed(() => game.isSolo).subscribe((isSolo) => input.setSolo(isSolo));
    computed(() => game.chooser).subscribe((seat) => input.reserveMenus(seat));
    effect(() => void (game.lacksPartner && game.menus.length === 0 && game.pause()));
    const { dataset } = document.documentElement;
    effect(() => void Object.assign(dataset, { screen: game.screen, device: input.device }));
  }

  private applySettings(): void {
    const { settings } = this.game.store.save;
    stylePage(settings);
    this.input.configure(settings);
    this.audio.setVolumes({ ...settings.volumes, muted: settings.muted });
    this.renderer?.setOptions(viewOptions(settings));
  }
}
