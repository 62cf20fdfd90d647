// The WebGL fast path. A Phaser Image costs a game object, a matrix product and several render nodes for
// each sprite in each frame. This writes four finished corners straight into a vertex buffer instead.
// The quads are not instanced, because software renderers treat each instance as a draw call.
import Phaser from 'phaser';
import { piecesInArc, type SpeckRun, type SpriteLayer } from './layer';
import type { Sprite } from './sheet';
import { Specks } from './specks';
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
varying vec2 place;
varying vec2 ink;
void main() {
  gl_Position = onScreen(inPosition);
  place = onSheet(inTexel);
  ink = inLook.xy;
}`;

// Colours are premultiplied, so ink that gives light but no cover is additive, in the same draw call.
const FRAGMENT_SHADER = `
varying vec2 place;
varying vec2 ink;
void main() {
  gl_FragColor = sheetAt(place) * ink.xxxy;
}`;

/** As many as 16-bit indices can reach. */
const QUADS_PER_PAGE = 16_384;
const WORDS_PER_QUAD = 4 * WORDS_PER_VERTEX;
const WORDS_PER_PAGE = QUADS_PER_PAGE * WORDS_PER_QUAD;
const QUAD_TRIANGLES = [0, 1, 2, 0, 2, 3];

export class QuadLayer extends Phaser.GameObjects.Extern implements SpriteLayer {
  private readonly program: Program;
  private readonly indices: GpuBuffer;
  private readonly pages: Vertices[] = [];
  private page = 0;
  private cursor = 0;
  /** Two views of the open page. */
  private floats = new Float32Array(0);
  private integers = new Int32Array(0);
  private specks: Specks | null = null;
  /** How many quads lie under the specks. */
  private underSpecks = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly renderer: WebGLRenderer,
    private readonly textureKey: string,
  ) {
    super(scene);
    const indices = Uint16Array.from(
      { length: QUADS_PER_PAGE * 6 },
      (_, at) => Math.floor(at / 6) * 4 + QUAD_TRIANGLES[at % 6],
    );
    // An index buffer attaches itself to whichever vertex array is bound.
    renderer.glWrapper.updateVAO({ vao: undefined });
    this.indices = renderer.createIndexBuffer(indices.buffer, renderer.gl.STATIC_DRAW);
    this.program = createProgram(renderer, VERTEX_SHADER, FRAGMENT_SHADER);
    this.begin();
  }

  begin(): void {
    this.open(0);
    if (this.specks) this.specks.count = 0;
  }

  beginSpecks(model: Sprite): SpeckRun {
    this.underSpecks = this.quadCount();
    this.specks ??= new Specks(this.renderer, this.indices);
    this.specks.model = model;
    return this.specks;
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
    const halfLength = sprite.width * scaleX * 0.5;
    const halfWidth = sprite.height * scaleY * 0.5;
    const aheadX = facingX * halfLength;
    const aheadY = facingY * halfLength;
    const asideX = -facingY * halfWidth;
    const asideY = facingX * halfWidth;
    const at = this.reserve(sprite, alpha);
    const { floats } = this;
    floats[at] = x - aheadX - asideX;
    floats[at + 1] = y - aheadY - asideY;
    floats[at + 4] = x + aheadX - asideX;
    floats[at + 5] = y + aheadY - asideY;
    floats[at + 8] = x + aheadX + asideX;
    floats[at + 9] = y + aheadY + asideY;
    floats[at + 12] = x - aheadX + asideX;
    floats[at + 13] = y - aheadY + asideY;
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
    const outer = radius + (sprite.height * width) / 2;
    const inner = Math.max(0, radius - (sprite.height * width) / 2);
    const pieces = piecesInArc(radius, sweep);
    let startX = Math.cos(from);
    let startY = Math.sin(from);
    for (let piece = 1; piece <= pieces; piece++) {
      const endX = Math.cos(from + (sweep * piece) / pieces);
      const endY = Math.sin(from + (sweep * piece) / pieces);
      const at = this.reserve(sprite, alpha);
      const { floats } = this;
      floats[at] = x + startX * outer;
      floats[at + 1] = y + startY * outer;
      floats[at + 4] = x + endX * outer;
      floats[at + 5] = y + endY * outer;
      floats[at + 8] = x + endX * inner;
      floats[at + 9] = y + endY * inner;
      floats[at + 12] = x + startX * inner;
      floats[at + 13] = y + startY * inner;
      startX = endX;
      startY = endY;
    }
  }

  end(): void {
    for (let page = 0; page <= this.page; page++) {
      this.pages[page].buffer.update(this.wordsIn(page) * BYTES_PER_WORD);
    }
    this.specks?.upload();
  }

  release(): void {
    this.specks?.destroy();
    this.specks = null;
    for (const page of this.pages.splice(1)) destroyVertices(this.renderer, page);
    this.begin();
  }

  /** Phaser calls this without a `this`. */
  renderWebGL(
    renderer: WebGLRenderer,
    layer: QuadLayer,
    context: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    const { program, specks, scene, textureKey, underSpecks } = layer;
    const { glTexture } = scene.textures.getFrame(textureKey);
    const { a, b, c, d, tx, ty } = scene.cameras.main.matrixCombined;
    const camera = [a, b, 0, c, d, 0, tx, ty, 1];
    renderer.renderNodes.startStandAloneRender();
    renderer.setProjectionMatrixFromDrawingContext(context);
    aimProgram(renderer, program, camera, glTexture);
    if (!specks?.count) return layer.renderQuads(context, glTexture, 0, layer.quadCount());
    layer.renderQuads(context, glTexture, 0, underSpecks);
    specks.render(context, glTexture, camera);
    layer.renderQuads(context, glTexture, underSpecks, layer.quadCount());
  }

  private renderQuads(
    context: Phaser.Renderer.WebGL.DrawingContext,
    texture: Texture,
    from: number,
    until: number,
  ): void {
    const { renderer, program, pages } = this;
    for (let quad = from; quad < until;) {
      const first = quad % QUADS_PER_PAGE;
      const count = Math.min(until - quad, QUADS_PER_PAGE - first);
      renderer.drawElements(
        context,
        [texture],
        program,
        pages[Math.floor(quad / QUADS_PER_PAGE)].vertexArray,
        count * QUAD_TRIANGLES.length,
        first * QUAD_TRIANGLES.length * Uint16Array.BYTES_PER_ELEMENT,
        renderer.gl.TRIANGLES,
      );
      quad += count;
    }
  }

  private quadCount(): number {
    return this.page * QUADS_PER_PAGE + this.cursor / WORDS_PER_QUAD;
  }

  /** Takes the next quad and fills in all but its positions. The corners run clockwise from the top left. */
  private reserve(sprite: Sprite, alpha: number): number {
    if (this.cursor === WORDS_PER_PAGE) this.open(this.page + 1);
    const { integers, cursor: at } = this;
    const light = alpha >= 1 ? 255 : alpha > 0 ? (alpha * 255) | 0 : 0;
    const ink = sprite.additive ? light : light | (light << 8);
    integers[at + 2] = sprite.left | (sprite.top << 16);
    integers[at + 6] = sprite.right | (sprite.top << 16);
    integers[at + 10] = sprite.right | (sprite.bottom << 16);
    integers[at + 14] = sprite.left | (sprite.bottom << 16);
    integers[at + 3] = integers[at + 7] = integers[at + 11] = integers[at + 15] = ink;
    this.cursor += WORDS_PER_QUAD;
    return at;
  }

  private wordsIn(page: number): number {
    return page === this.page ? this.cursor : WORDS_PER_PAGE;
  }

  private open(page: number): void {
    const { dataBuffer } = (this.pages[page] ??= this.createPage()).buffer;
    this.floats = new Float32Array(dataBuffer);
    this.integers = new Int32Array(dataBuffer);
    this.page = page;
    this.cursor = 0;
  }

  private createPage(): Vertices {
    const bytes = new ArrayBuffer(WORDS_PER_PAGE * BYTES_PER_WORD);
    return createVertices(this.renderer, this.program, this.indices, bytes);
  }
}
