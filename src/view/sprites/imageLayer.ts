import Phaser from 'phaser';
import { piecesInArc, type SpeckRun, type SpriteLayer } from './layer';
import type { Sprite } from './sheet';

/** A plain pool of Phaser Images, which works on Canvas too. */
export class ImageLayer implements SpriteLayer {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private readonly group: Phaser.GameObjects.Layer;
  private used = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly textureKey: string,
  ) {
    this.group = scene.add.layer();
  }

  begin(): void {
    this.used = 0;
  }

  draw(
    sprite: Sprite,
    x: number,
    y: number,
    facingX: number,
    facingY: number,
    scaleX: number,
    scaleY: number,
    alpha: number,
  ): void {
    const image = (this.images[this.used++] ??= this.createImage());
    // A texture that has been replaced has lost its manager.
    if (image.frame.name !== sprite.name || !image.texture.manager) {
      image.setTexture(this.textureKey, sprite.name);
      image.setBlendMode(sprite.additive ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL);
    }
    image
      .setPosition(x, y)
      .setRotation(Math.atan2(facingY, facingX))
      .setDisplaySize(sprite.width * scaleX, sprite.height * scaleY)
      .setAlpha(alpha)
      .setVisible(true);
  }

  beginSpecks(): SpeckRun {
    return {
      add: (sprite, x, y, facingX, facingY, alpha) => this.draw(sprite, x, y, facingX, facingY, 1, 1, alpha),
    };
  }

  arc(
    sprite: Sprite,
    x: number,
    y: number,
    radius: number,
    width: number,
    from: number,
    sweep: number,
    alpha: number,
  ): void {
    const pieces = piecesInArc(radius, sweep);
    const length = Math.abs((sweep * radius) / pieces) / sprite.width;
    for (let piece = 0.5; piece < pieces; piece++) {
      const outX = Math.cos(from + (sweep * piece) / pieces);
      const outY = Math.sin(from + (sweep * piece) / pieces);
      this.draw(sprite, x + outX * radius, y + outY * radius, -outY, outX, length, width, alpha);
    }
  }

  end(): void {
    for (let index = this.used; index < this.images.length; index++) this.images[index].setVisible(false);
  }

  release(): void {
    for (const image of this.images.splice(0).reverse()) image.destroy();
  }

  private createImage(): Phaser.GameObjects.Image {
    const image = new Phaser.GameObjects.Image(this.scene, 0, 0, '__DEFAULT');
    this.group.add(image);
    return image;
  }
}
