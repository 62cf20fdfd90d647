import Phaser from 'phaser';
import { Battlefield } from '../view/battlefield';
import { Camera, heightAt } from '../view/camera';
import { FlashLimiter } from '../view/effects/flashLimiter';
import { paletteOf, type Palette } from '../view/scenery/palettes';
import { drawSky } from '../view/scenery/sky';
import { skyDrawings } from '../view/scenery/skyDrawings';
import { AdaptiveResolution } from '../view/adaptiveResolution';
import { atlasSizeFor, type AtlasSize } from '../view/sprites/atlas';
import type { SpriteLayer } from '../view/sprites/layer';
import { Pen } from '../view/sprites/pen';
import { Sheet } from '../view/sprites/sheet';
import { createLayer, installSheet } from '../view/sprites/textures';
import type { Picture, RendererHooks, ViewOptions } from '../view/renderer';

const ATLAS = 'atlas';
const SKY = 'sky';
const SKY_SHEET_WIDTH = 1440;

/** Whether the picture cannot have changed. A scenario's always can, because the Lab edits and pans it while it is paused. */
function isStill({ run, seconds, events, camera }: Picture): boolean {
  return run !== null && seconds === 0 && events.length === 0 && camera === null;
}

/** Whether the game runs in real time, and is not stepped by a script. Only then does the frame rate matter. */
function isLivePlay({ backdrop, seconds, blend, filmSeconds }: Picture): boolean {
  return !backdrop && !filmSeconds && seconds > 0 && blend < 1;
}

/** Owns the sky, the sprites of the fight and their textures. Each frame it asks for a picture and draws it. */
export class BattlefieldScene extends Phaser.Scene {
  readonly resolution = new AdaptiveResolution();

  private readonly options: ViewOptions = { effects: 1, shake: 1, flash: 1, highContrast: false };
  private readonly limiter = new FlashLimiter();
  private readonly idleCamera = new Camera();
  private atlas!: Sheet;
  private layers!: { sky: SpriteLayer; field: SpriteLayer };
  private atlasSize: AtlasSize | null = null;
  private sky: { palette: Palette; sheet: Sheet } | null = null;
  private battlefield: Battlefield | null = null;
  private isContextLost = false;
  private workMilliseconds = 0;
  /** The paused tick that the canvas already shows, which need not be drawn again. */
  private stillTick: number | null = null;

  constructor(
    private readonly hooks: RendererHooks,
    private readonly onReady: (scene: BattlefieldScene) => void,
    private readonly onError: (error: unknown) => void,
  ) {
    super('battlefield');
  }

  /** Unshaken, so that a shake never moves the pilot's aim. */
  get camera(): Camera {
    return this.battlefield?.camera ?? this.idleCamera;
  }

  create(atlas: Sheet): void {
    this.atlas = atlas;
    try {
      this.fitAtlas();
      this.layers = { sky: createLayer(this, SKY), field: createLayer(this, ATLAS) };
      this.sys.setVisible(false);
      this.scale.on(Phaser.Scale.Events.RESIZE, () => (this.stillTick = null));
      this.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => this.setContextLost(true));
      this.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.setContextLost(false));
      this.onReady(this);
    } catch (error) {
      this.sys.pause();
      this.onError(error);
    }
  }

  override update(): void {
    const began = performance.now();
    const milliseconds = this.game.loop.rawDelta;
    const picture = this.hooks.frame(milliseconds);
    // Flashes must be far enough apart both on the screen and in a film of it.
    if (picture) this.limiter.advance(Math.min(milliseconds / 1000, picture.filmSeconds ?? Infinity));
    const mustDraw = picture !== null && !this.isContextLost && !this.isShowing(picture);
    this.sys.setVisible(mustDraw);
    try {
      if (mustDraw) this.show(picture);
    } catch (error) {
      // Thrown on, it would stop Phaser's frames for good.
      reportError(error);
    }
    if (mustDraw && isLivePlay(picture)) {
      this.resolution.observe(milliseconds - this.workMilliseconds, this.scale.width > innerWidth);
    }
    this.workMilliseconds = performance.now() - began;
  }

  setOptions(options: ViewOptions): void {
    Object.assign(this.options, options);
    this.stillTick = null;
  }

  private setContextLost(isLost: boolean): void {
    this.isContextLost = isLost;
    this.stillTick = null;
    if (isLost) this.hooks.onContextLost();
    else this.hooks.onContextRestored();
  }

  private isShowing(picture: Picture): boolean {
    return (
      isStill(picture) && picture.world === this.battlefield?.world && picture.world.tick === this.stillTick
    );
  }

  private show(picture: Picture): void {
    const { width, height } = this.scale;
    this.stillTick = isStill(picture) ? picture.world.tick : null;
    this.fitAtlas();
    if (this.battlefield?.world !== picture.world) {
      const { field } = this.layers;
      // The Lab makes a new world in each frame of an edit, and needs its sprites again at once.
      if (picture.run) field.release();
      this.battlefield = new Battlefield(picture.world, field, this.atlas, this.options, this.limiter);
    }
    this.battlefield.camera.aspect = width / height;
    const context = this.battlefield.show(picture);
    const { view } = context;

    const palette = paletteOf(picture.run);
    this.layers.sky.begin();
    drawSky(new Pen(this.layers.sky, this.skySheet(palette), view), palette, context);
    this.layers.sky.end();
    this.cameras.main
      .setSize(width, height)
      .setZoom(height / view.height)
      .centerOn(view.x, view.y);
  }

  /** Rasterises again when the screen has outgrown the atlas. */
  private fitAtlas(): void {
    const { width, height } = this.scale;
    const size = atlasSizeFor(height / heightAt(width / height));
    if (this.atlasSize && this.atlasSize.resolution >= size.resolution) return;
    this.atlasSize = size;
    this.atlas.pack(size.resolution, size.width);
    installSheet(this, ATLAS, this.atlas, size.width, size.height);
  }

  private skySheet(palette: Palette): Sheet {
    if (this.sky?.palette !== palette) {
      const sheet = new Sheet(skyDrawings(palette));
      installSheet(this, SKY, sheet, SKY_SHEET_WIDTH, sheet.pack(1, SKY_SHEET_WIDTH));
      this.sky = { palette, sheet };
    }
    return this.sky.sheet;
  }
}
