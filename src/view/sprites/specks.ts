// A crowd seen from afar, as WebGL points. Each is one vertex where a quad is four, and the shader turns its sprite.
import Phaser from 'phaser';
import { MOST_BODIES } from '../../sim/read';
import type { Sprite } from './sheet';

type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

const VERTEX_SHADER = `
uniform mat4 uProjection;
uniform mat3 uCamera;
uniform vec2 uSheetSize;
uniform vec2 uSide;
attribute vec2 inPosition;
attribute vec2 inTexel;
attribute vec4 inLook;
varying vec2 middle;
varying vec4 turn;
varying float ink;
void main() {
  gl_Position = uProjection * vec4((uCamera * vec3(inPosition, 1.0)).xy, 1.0, 1.0);
  gl_PointSize = uSide.x * length(uCamera[0].xy);
  middle = vec2(inTexel.x + uSide.y / 2.0, uSheetSize.y - inTexel.y - uSide.y / 2.0) / uSheetSize;
  vec2 facing = inLook.xy * 2.0 - 1.0;
  turn = vec4(facing / uSheetSize.x, vec2(facing.y, -facing.x) / uSheetSize.y) * uSide.y;
  ink = inLook.z;
}`;

// A point's corners would turn into the sprite's neighbours on the sheet, so only its circle shows.
const FRAGMENT_SHADER = `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D uSheet;
varying vec2 middle;
varying vec4 turn;
varying float ink;
const float SHARPEN = -0.5;
void main() {
  vec2 offset = gl_PointCoord - 0.5;
  vec2 place = middle + vec2(dot(turn.xy, offset), dot(turn.zw, offset));
  gl_FragColor = texture2D(uSheet, place, SHARPEN) * ink * step(dot(offset, offset), 0.25);
}`;

const BYTES_PER_WORD = 4;
const WORDS_PER_SPECK = 4;

// Two views of the vertices. V8 compiles a module's constant array straight into a loop.
const floats = new Float32Array(MOST_BODIES * WORDS_PER_SPECK);
const integers = new Int32Array(floats.buffer);

export class Specks {
  count = 0;
  /** All are as large as this, in the world and on the sheet. */
  model = { width: 0, left: 0, right: 0 };

  private readonly program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  private readonly buffer: Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper;
  private readonly vertexArray: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;

  /** Points need no `indices`, but Phaser declares that every vertex array has some. */
  constructor(
    private readonly renderer: WebGLRenderer,
    indices: Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper,
  ) {
    const { gl } = renderer;
    this.program = renderer.createProgram(VERTEX_SHADER, FRAGMENT_SHADER);
    this.buffer = renderer.createVertexBuffer(floats.buffer, gl.DYNAMIC_DRAW);
    const attributes = [
      { name: 'inPosition', size: 2, type: gl.FLOAT, normalized: false, offset: 0 },
      { name: 'inTexel', size: 2, type: gl.UNSIGNED_SHORT, normalized: false, offset: 2 * BYTES_PER_WORD },
      { name: 'inLook', size: 4, type: gl.UNSIGNED_BYTE, normalized: true, offset: 3 * BYTES_PER_WORD },
    ];
    // Phaser 4.3 declares bare layouts here, but reads each together with its buffer.
    const source = {
      buffer: this.buffer,
      layout: { stride: WORDS_PER_SPECK * BYTES_PER_WORD, layout: attributes },
    };
    const sources = [source as unknown as Phaser.Types.Renderer.WebGL.WebGLAttributeBufferLayout];
    this.vertexArray = renderer.createVAO(this.program, indices, sources);
  }

  add(sprite: Sprite, x: number, y: number, facingX: number, facingY: number, alpha: number): void {
    const at = this.count++ * WORDS_PER_SPECK;
    floats[at] = x;
    floats[at + 1] = y;
    integers[at + 2] = sprite.left | (sprite.top << 16);
    integers[at + 3] = (128 + facingX * 127) | ((128 + facingY * 127) << 8) | ((alpha * 255) << 16);
  }

  upload(): void {
    if (this.count > 0) this.buffer.update(this.count * WORDS_PER_SPECK * BYTES_PER_WORD);
  }

  render(
    context: Phaser.Renderer.WebGL.DrawingContext,
    texture: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper,
    camera: number[],
  ): void {
    const { renderer, program, model } = this;
    program.setUniform('uProjection', renderer.projectionMatrix.val);
    program.setUniform('uCamera', camera);
    program.setUniform('uSheetSize', [texture.width, texture.height]);
    program.setUniform('uSide', [model.width, model.right - model.left]);
    // Phaser's own draw methods take POINTS, which is 0, for no topology at all.
    context.beginDraw();
    program.bind();
    this.vertexArray.bind();
    renderer.glTextureUnits.bindUnits([texture]);
    renderer.gl.drawArrays(renderer.gl.POINTS, 0, this.count);
  }

  destroy(): void {
    const { renderer, vertexArray } = this;
    Phaser.Utils.Array.Remove(renderer.glVAOWrappers, vertexArray);
    vertexArray.destroy();
    renderer.deleteBuffer(this.buffer);
    renderer.deleteProgram(this.program);
  }
}
