// Makes a video of a replay. The replay moves one frame of film each time that the encoder is ready for another,
// so a slow device takes longer, and writes the same smooth clip.
import { signal } from '@preact/signals';
import type { Take } from '../../audio';
import type { Arena } from '../../sim/read';
import type { Picture } from '../../view/renderer';
import { themeOf } from '../feedback';
import type { Encoder } from './encoder';
import { PACES, type Replay, type ReplayPicture } from './replay';

const FRAME_RATE = 30;
/** The rest of the progress stands for the last explosion, and the sound. */
const FILMING_SHARE = 0.9;
const MOST_PIXELS = 1280 * 720;
const CANNOT_ENCODE =
  'this browser cannot encode video with sound. A recent Chrome, Edge or desktop Firefox can';

/** What filming needs of the page. */
export interface Studio {
  /** The renderer's. It can be read only between its drawing and the browser's showing it. */
  canvas: HTMLCanvasElement;
  /** Draws over each frame. */
  mark: (context: CanvasRenderingContext2D, picture: Picture) => void;
  renderSound: (take: Take) => Promise<AudioBuffer>;
}

/** The same shape, no larger than 720p, and with the even sides that H.264 needs. */
export function clipSize({ width, height }: Arena): Arena {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  const even = (side: number): number => Math.max(2, 2 * Math.round((side * scale) / 2));
  return { width: even(width), height: even(height) };
}

export class Filming {
  /** From 0 to 1. */
  readonly progress = signal(0);
  private readonly film = document.createElement('canvas');
  private isCancelled = false;
  /** Set while the encoder waits for a frame. */
  private deliver: ((picture: ReplayPicture | null) => void) | null = null;

  constructor(
    private readonly replay: Replay,
    private readonly studio: Studio,
  ) {}

  /** Call for each displayed frame, in place of the replay's own `frame`. */
  frame(): ReplayPicture | null {
    const picture = this.deliver && this.replay.frame(1000 / FRAME_RATE);
    if (!picture) return null;
    // Whoever awaits this goes on when the renderer's callback returns, and so finds the picture drawn.
    this.deliver?.(picture);
    this.deliver = null;
    return { ...picture, filmSeconds: 1 / FRAME_RATE };
  }

  /** Resolves to the file, or to null once cancelled. */
  async run(): Promise<Blob | null> {
    const { openEncoder } = await import('./encoder');
    const encoder = await openEncoder(Object.assign(this.film, clipSize(this.studio.canvas)), FRAME_RATE);
    if (!encoder) throw new Error(CANNOT_ENCODE);
    let file: Blob | null = null;
    try {
      const take = this.isCancelled ? null : await this.shoot(encoder);
      if (take) file = await encoder.finish(await this.studio.renderSound(take));
    } finally {
      if (!file) await encoder.cancel();
    }
    return this.isCancelled ? null : file;
  }

  cancel(): void {
    this.isCancelled = true;
    this.deliver?.(null);
    this.deliver = null;
  }

  private async shoot(encoder: Encoder): Promise<Take | null> {
    const { replay } = this;
    const { start, from, to } = replay.moment;
    const frames: Take['frames'] = [];
    let { sector } = start;
    replay.pace.value = PACES[0];
    replay.restart();
    while (!replay.isOver) {
      const picture = await new Promise<ReplayPicture | null>((resolve) => (this.deliver = resolve));
      if (!picture) return null;
      this.expose(picture);
      const { world, run, events, cues, focus } = picture;
      sector = run.sector;
      frames.push({ at: frames.length / FRAME_RATE, events, cues, listener: focus });
      this.progress.value = (FILMING_SHARE * (world.tick - from)) / (to - from);
      await encoder.addFrame();
      if (this.isCancelled) return null;
    }
    return {
      frames,
      seconds: frames.length / FRAME_RATE,
      piece: themeOf(sector),
      intensity: sector.intensity,
    };
  }

  private expose(picture: Picture): void {
    const { canvas, mark } = this.studio;
    const { width, height } = Object.assign(this.film, clipSize(canvas));
    const context = this.film.getContext('2d', { alpha: false });
    if (!context) throw new Error('the browser gave no canvas to draw it on');
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, width, height);
    mark(context, picture);
  }
}
