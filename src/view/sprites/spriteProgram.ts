// What the quads' and the specks' programs have in common: the camera, the sheet, and a vertex of four words.
import Phaser from 'phaser';

export type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;
export type Program = Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
export type GpuBuffer = Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper;
export type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

export const BYTES_PER_WORD = 4;
/** Two for its position, one for its texel, and one of four bytes that each program reads in its own way. */
export const WORDS_PER_VERTEX = 4;

const VERTEX_PREAMBLE = `
uniform mat4 uProjection;
uniform mat3 uCamera;
uniform vec2 uSheetSize;
attribute vec2 inPosition;
attribute vec2 inTexel;
attribute vec4 inLook;
vec4 onScreen(vec2 position) {
  return uProjection * vec4((uCamera * vec3(position, 1.0)).xy, 1.0, 1.0);
}
vec2 onSheet(vec2 texel) {
  return vec2(texel.x, uSheetSize.y - texel.y) / uSheetSize;
}`;

const FRAGMENT_PREAMBLE = `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D uSheet;
const float SHARPEN = -0.5;
vec4 sheetAt(vec2 place) {
  return texture2D(uSheet, place, SHARPEN);
}`;

export function createProgram(
  renderer: WebGLRenderer,
  vertexShader: string,
  fragmentShader: string,
): Program {
  return renderer.createProgram(VERTEX_PREAMBLE + vertexShader, FRAGMENT_PREAMBLE + fragmentShader);
}

/** `camera` is a 3 by 3 matrix, by columns. */
export function aimProgram(
  renderer: WebGLRenderer,
  program: Program,
  camera: number[],
  sheet: Texture,
): void {
  program.setUniform('uProjection', renderer.projectionMatrix.val);
  program.setUniform('uCamera', camera);
  program.setUniform('uSheetSize', [sheet.width, sheet.height]);
}

/** One draw call's worth. Phaser's wrappers rebuild it after a lost context. */
export interface Vertices {
  buffer: GpuBuffer;
  vertexArray: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
}

export function createVertices(
  renderer: WebGLRenderer,
  program: Program,
  indices: GpuBuffer,
  bytes: ArrayBuffer,
): Vertices {
  const { gl } = renderer;
  const buffer = renderer.createVertexBuffer(bytes, gl.DYNAMIC_DRAW);
  const attributes = [
    { name: 'inPosition', size: 2, type: gl.FLOAT, normalized: false, offset: 0 },
    { name: 'inTexel', size: 2, type: gl.UNSIGNED_SHORT, normalized: false, offset: 2 * BYTES_PER_WORD },
    { name: 'inLook', size: 4, type: gl.UNSIGNED_BYTE, normalized: true, offset: 3 * BYTES_PER_WORD },
  ];
  // Phaser 4.3 declares bare layouts here, but reads each together with its buffer.
  const source = { buffer, layout: { stride: WORDS_PER_VERTEX * BYTES_PER_WORD, layout: attributes } };
  const sources = [source as unknown as Phaser.Types.Renderer.WebGL.WebGLAttributeBufferLayout];
  return { buffer, vertexArray: renderer.createVAO(program, indices, sources) };
}

export function destroyVertices(renderer: WebGLRenderer, { buffer, vertexArray }: Vertices): void {
  Phaser.Utils.Array.Remove(renderer.glVAOWrappers, vertexArray);
  vertexArray.destroy();
  renderer.deleteBuffer(buffer);
}
