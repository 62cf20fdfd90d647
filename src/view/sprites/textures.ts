// Hands sheets to Phaser, and makes the layers that draw from them.
import Phaser from 'phaser';
import { ImageLayer } from './imageLayer';
import type { SpriteLayer } from './layer';
import { QuadLayer } from './quadLayer';
import type { Sheet } from './sheet';

/** Rasterises a packed sheet as the texture `key`, in place of any that was there. */
export function installSheet(
  scene: Phaser.Scene,
  key: string,
  sheet: Sheet,
  width: number,
  height: number,
): void {
  if (scene.textures.exists(key)) scene.textures.remove(key);
  // Not `addCanvas`, which keeps a second copy of every pixel.
  const texture = scene.textures.create(key, sheet.rasterise(width, height));
  if (!texture) throw new Error(`The texture "${key}" could not be created.`);
  texture.add('__BASE', 0, 0, 0, width, height);
  for (const { name, left, top, right, bottom } of sheet.sprites.values()) {
    texture.add(name, 0, left, top, right - left, bottom - top);
  }
}

/** The quickest layer that the renderer allows. It covers those made before it. */
export function createLayer(scene: Phaser.Scene, key: string): SpriteLayer {
  const { renderer } = scene;
  if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) return new ImageLayer(scene, key);
  return scene.add.existing(new QuadLayer(scene, renderer, key));
}
