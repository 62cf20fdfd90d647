// A crowd seen from afar, as WebGL points. Each is one vertex where a quad is four, and the shader turns its sprite.
import type Phaser from 'phaser';
import { MOST_BODIES } from '../../sim/read';
import type { Sprite } from './sheet';
import {
  aimProgram,
  BYTES_PER_WORD,
  createProgram,
  createVertices,
  destroyVertices,
  type GpuBuffer,
  type Program,
  type Texture,
  type Vertices,
  type WebGLRenderer,
  WORDS_PER_VERTEX,
} from './spriteProgram';

const VERTEX_SHADER = `
uniform vec2 uSide;
varying vec2 middle;
varying vec4 turn;
varying float ink;
void main() {
  gl_Position = onScreen(inPosition);
  gl_PointSize = uSide.x * length(uCamera[0].xy);
  middle = onSheet(inTexel + uSide.y / 2.0);
  vec2 facing = inLook.xy * 2.0 - 1.0;
  turn = vec4(facing / uSheetSize.x, vec2(facing.y, -facing.x) / uSheetSize.y) * uSide.y;
  ink = inLook.z;
}`;

// A point's corners would turn into the sprite's neighbours on the sheet, so only its circle shows.
const FRAGMENT_SHADER = `
varying vec2 middle;
varying vec4 turn;
varying float ink;
void main() {
  vec2 offset = gl_PointCoord - 0.5;
  vec2 place = middle + vec2(dot(turn.xy, offset), dot(turn.zw, offset));
  gl_FragColor = sheetAt(place) * ink * step(dot(offset, offset), 0.25);
}`;

// Two views of the vertices. V8 compiles a module's constant array straight into a loop.
const floats = new Float32Array(MOST_BODIES * WORDS_PER_VERTEX);
const integers = new Int32Array(floats.buffer);

export class Specks {
  count = 0;
  /** All are as large as this, in the world and on the sheet. */
  model = { width: 0, left: 0, right: 0 };

  private readonly program: Program;
  private readonly vertices: Vertices;

  /** Points need no `indices`, but Phaser declares that every vertex array has some. */
  constructor(
    private readonly renderer: WebGLRenderer,
    indices: GpuBuffer,
  ) {
    this.program = createProgram(renderer, VERTEX_SHADER, FRAGMENT_SHADER);
    this.vertices = createVertices(renderer, this.program, indices, floats.buffer);
  }

  add(sprite: Sprite, x: number, y: number, facingX: number, facingY: number, alpha: number): void {
    const at = this.count++ * WORDS_PER_VERTEX;
    floats[at] = x;
    floats[at + 1] = y;
    integers[at + 2] = sprite.left | (sprite.top << 16);
    integers[at + 3] = (128 + facingX * 127) | ((128 + facingY * 127) << 8) | ((alpha * 255) << 16);
  }

  upload(): void {
    if (this.count > 0) this.vertices.buffer.update(this.count * WORDS_PER_VERTEX * BYTES_PER_WORD);
  }

  render(context: Phaser.Renderer.WebGL.DrawingContext, texture: Texture, camera: number[]): void {
    const { renderer, program, model } = this;
    aimProgram(renderer, program, camera, texture);
    program.setUniform('uSide', [model.width, model.right - model.left]);
    // Phaser's own draw methods take POINTS, which is 0, for no topology at all.
    context.beginDraw();
    program.bind();
    this.vertices.vertexArray.bind();
    renderer.glTextureUnits.bindUnits([texture]);
    renderer.gl.drawArrays(renderer.gl.POINTS, 0, this.count);
  }

  destroy(): void {
    destroyVertices(this.renderer, this.vertices);
    // Phaser switches off a deleted program's attributes in whichever vertex array is bound.
    this.renderer.glWrapper.updateVAO({ vao: undefined });
    this.renderer.deleteProgram(this.program);
  }
}
