// Joins the game to this page's renderer, input, audio and storage.
import { effect } from '@preact/signals';
import { createAudio, type Cue } from '../audio';
import { CONTENT } from '../content';
import { createInput, type Input, type MenuAction } from '../input';
import { NONE, shipIndex, type Point, type Run, type World } from '../sim/read';
import type { Overlay, Picture, Renderer, RendererHooks } from '../view/renderer';
import { Changes } from './changes';
import { rumble, sound } from './feedback';
import { Game } from './game';
import { messageOf } from './notices';
import { stylePage, viewOptions } from './preferences';
import { openBrowserSave } from './storage';

const screenCentre = (): Point => ({ x: innerWidth / 2, y: innerHeight / 2 });

export class Shell {
  readonly game: Game;
  readonly input: Input;
  readonly menuActions = new Changes<MenuAction>();
  /** What the Lab wants drawn over the battlefield. */
  overlay: Overlay | null = null;
  private readonly pictures = new Changes<Picture>();
  private readonly audio = createAudio();
  /** Null while it loads. Everything else works without it. */
  private renderer: Renderer | null = null;
  /** The battlefield that the renderer's camera is on. */
  private drawn: World | null = null;

  /** The run that the input was last set up for. */
  private flown: Run | undefined;
  /** As JSON. The save changes every few seconds of a run, and its settings seldom do. */
  private appliedSettings = '';

  constructor() {
    const store = openBrowserSave();
    this.input = createInput({
      onPause: () => this.game.pause(),
      onMenu: (action) => this.menuActions.announce(action),
      onPadLost: () => {
        this.game.pause();
        this.game.notices.post('The gamepad was unplugged.');
      },
    });
    this.game = new Game(
      CONTENT,
      store,
      () =>
        this.input.command(
          this.shipOnScreen(),
          this.game.session.world.players.at(0)?.ship.grip.isOn ?? false,
        ),
      () => performance.now(),
    );
    this.game.changes.subscribe(() => this.followScreen());
    store.subscribe(
      ({ settings }) => JSON.stringify(settings) !== this.appliedSettings && this.applySettings(),
    );
    effect(() => void (document.documentElement.dataset.device = this.input.device));
    this.applySettings();
    this.followScreen();
  }

  readonly cue = (name: Cue): void => this.audio.cue(name);

  readonly onPicture = (listener: (picture: Picture) => void): (() => void) =>
    this.pictures.subscribe(listener);

  readonly toScreen = (point: Point): Point => this.renderer?.toScreen(point) ?? screenCentre();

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
      const picture = game.frame(milliseconds);
      sound(this.audio, game, picture.events, renderer.toWorld(screenCentre()));
      if (game.recorder && !game.recorder.plan.bot) rumble(this.input, picture.events);
      this.pictures.announce(picture);
      this.drawn = picture.world;
      return picture;
    } catch (error) {
      console.error(error);
      game.setFault({ kind: 'error', cause: messageOf(error) });
      return null;
    }
  }

  /** Where the player sees the ship, which is what the mouse aims from. */
  private shipOnScreen(): Point {
    const { world } = this.game.session;
    const index = shipIndex(world);
    if (index === NONE || world !== this.drawn) return screenCentre();
    return this.toScreen({ x: world.bodies.x[index], y: world.bodies.y[index] });
  }

  private followScreen(): void {
    const { game, input } = this;
    input.setPlaying(game.isPiloting);
    const run = game.recorder?.run;
    if (run && run !== this.flown) input.setSquadCount(run.options.troops.length);
    this.flown = run;
    document.documentElement.dataset.screen = game.screen;
  }

  private applySettings(): void {
    const { settings } = this.game.store.save;
    this.appliedSettings = JSON.stringify(settings);
    stylePage(settings);
    this.input.configure(settings);
    this.audio.setVolumes({ ...settings.volumes, muted: settings.muted });
    this.renderer?.setOptions(viewOptions(settings));
  }
}
