import Phaser from 'phaser';
import { loadArtwork } from '../view/sprites/artwork';
import { createAtlas } from '../view/sprites/atlas';

/** Decodes the art, then hands over to the scenes that draw. The page shows the progress. */
export class LoadingScene extends Phaser.Scene {
  constructor(
    private readonly onProgress: (fraction: number) => void,
    private readonly onError: (error: unknown) => void,
  ) {
    super('loading');
  }

  create(): void {
    loadArtwork(this.onProgress)
      .then((artwork) => this.scene.launch('labOverlay').start('battlefield', createAtlas(artwork)))
      .catch(this.onError);
  }
}
