// Writes an MP4 through the browser's own encoders. Import it only on demand, since the library comes with it.
import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
} from 'mediabunny';
import { SOUNDTRACK } from '../../audio';

/** In bits a second. The longest clip then stays under the 10 MB that chat apps commonly allow. */
const BITRATES = { video: 4_500_000, audio: 128_000 };

export interface Encoder {
  /** Takes what the canvas now shows as the next frame. */
  addFrame: () => Promise<void>;
  finish: (sound: AudioBuffer) => Promise<Blob>;
  cancel: () => Promise<void>;
}

/** Null if the browser cannot encode both picture and sound. H.264 and AAC come first, as most players open them. */
export async function openEncoder(canvas: HTMLCanvasElement, frameRate: number): Promise<Encoder | null> {
  const { width, height } = canvas;
  const videoQuality = new Quality({ bitrate: BITRATES.video });
  const audioQuality = new Quality({ bitrate: BITRATES.audio });
  const [videoCodec, audioCodec] = await Promise.all([
    getFirstEncodableVideoCodec(['avc', 'vp9'], { width, height, frameRate, quality: videoQuality }),
    getFirstEncodableAudioCodec(['aac', 'opus'], { ...SOUNDTRACK, quality: audioQuality }),
  ]);
  if (!videoCodec || !audioCodec) return null;

  const format = new Mp4OutputFormat({ fastStart: 'in-memory' });
  const output = new Output({ format, target: new BufferTarget() });
  // The window may be resized, or the phone turned, part of the way through.
  const video = new CanvasSource(canvas, {
    codec: videoCodec,
    quality: videoQuality,
    sizeChangeBehavior: 'contain',
  });
  const audio = new AudioBufferSource({ codec: audioCodec, quality: audioQuality });
  output.addVideoTrack(video, { frameRate });
  output.addAudioTrack(audio);
  await output.start();

  let frames = 0;
  return {
    addFrame: () => video.add(frames++ / frameRate, 1 / frameRate),
    async finish(sound) {
      await audio.add(sound);
      await output.finalize();
      const { buffer } = output.target;
      if (!buffer) throw new Error('the encoder wrote nothing');
      return new Blob([buffer], { type: format.mimeType });
    },
    cancel: () => output.cancel(),
  };
}
