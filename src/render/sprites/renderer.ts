import { FloatType, LinearFilter, NearestFilter, RedFormat, Vector4, type WebGLRenderer } from 'three';
import { type Vec3, worldToPicture } from '../../core/sprites/camera';
import { chooseLights, lightsInView, MAX_SHADOW_LIGHTS, shadowCasters } from '../../core/sprites/light-choice';
import { type Piece, visiblePieces } from '../../core/sprites/pieces';
import {
  type Ambience,
  type Quality,
  type SpriteLight,
  type SpriteScene,
  TIMES_OF_DAY,
  type TimeOfDay,
  type View,
} from '../../core/sprites/scene';
import type { SpriteSheet } from '../../core/sprites/sheet';
import { Batch, quadGeometry } from './batch';
import { type Pass, SHADOW_COLUMNS, SHADOW_ROWS } from './materials';
import { Passes } from './passes';
import { SheetTextures } from './sheet-textures';

export interface SpriteRendererOptions {
  quality?: Quality;
  time?: TimeOfDay | Ambience;
  castShadows?: boolean;
  /** `nearest` for pixel art. `sharp` keeps enlarged pixels square, and smooths only their edges. */
  filter?: 'linear' | 'nearest' | 'sharp';
}

/**
 * How light and scene come together. `separate` draws the light picture and adds it over the graded scene. `merged`
 * gives the same pixels in one pass, since grading and blending are both linear. `lightPicture` and `normals` show those
 * alone. The last three are designs that go wrong, for teaching; `relit` wants sheets baked with no sun.
 */
export type SpriteDesign =
  'merged' | 'separate' | 'lightPicture' | 'normals' | 'overEverything' | 'underGrade' | 'relit';

export interface SpriteLook {
  design?: SpriteDesign;
  /** With false, every pixel is lit as if it faced each light. */
  normals?: boolean;
}

export interface SpriteStats {
  /** Since the last `update`. */
  drawCalls: number;
  litSprites: number;
  lights: number;
  colourBytes: number;
  normalBytes: number;
}

/** What the shader works out for one pixel. */
export interface SpriteProbe {
  colour: Vec3;
  normal: Vec3;
  /** From all of its lights, as a share of its colour. */
  gain: Vec3;
  strongest?: { light: SpriteLight; cosine: number; wrap: number; falloff: number; unshadowed: number };
}

/** Draws and lights sprites over whatever the renderer's current target and viewport hold. It never clears them. */
export class SpriteRenderer {
  time: TimeOfDay | Ambience;
  castShadows: boolean;
  readonly #renderer: WebGLRenderer;
  readonly #passes: Passes;
  readonly #textures: SheetTextures;
  readonly #sprites = new Batch(1);
  readonly #casters = new Batch(2);
  readonly #quad = quadGeometry(1);
  #quality: Quality;
  #frame = { lights: [] as SpriteLight[], lit: [] as Piece[], litSprites: 0, hasShadows: false };

  constructor(renderer: WebGLRenderer, options: SpriteRendererOptions = {}) {
    this.#renderer = renderer;
    this.#passes = new Passes(renderer);
    this.#passes.uniforms.sharp.value = options.filter === 'sharp';
    const filter = options.filter === 'nearest' ? NearestFilter : LinearFilter;
    this.#textures = new SheetTextures({ filter, maxSidePx: renderer.capabilities.maxTextureSize });
    this.#quality = options.quality ?? 'high';
    this.time = options.time ?? 'night';
    this.castShadows = options.castShadows ?? false;
  }

  get quality(): Quality {
    return this.#quality;
  }

  /** Takes effect at once. Resolves when the normal pages that it needs have loaded; `off` frees them. */
  async setQuality(quality: Quality): Promise<void> {
    this.#quality = quality;
    if (quality === 'off') this.#textures.forgetNormals();
    else await this.#textures.loadNormals();
  }

  /** The sheets can be drawn at once. Resolves when their normal pages have loaded, if the quality needs them. */
  async add(...sheets: SpriteSheet[]): Promise<void> {
    for (const sheet of sheets) this.#textures.add(sheet);
    if (this.#quality !== 'off') await this.#textures.loadNormals(sheets);
  }

  remove(...sheets: SpriteSheet[]): void {
    for (const sheet of sheets) this.#textures.remove(sheet);
  }

  get stats(): SpriteStats {
    const { colours, normals } = this.#textures.stores();
    const { litSprites, lights } = this.#frame;
    const { drawCalls } = this.#passes;
    return {
      drawCalls,
      litSprites,
      lights: lights.length,
      colourBytes: colours.bytes,
      normalBytes: normals?.bytes ?? 0,
    };
  }

  render(scene: SpriteScene, look?: SpriteLook): void {
    this.update(scene);
    this.draw(look);
  }

  /** Sorts the sprites, chooses their lights and casts the shadows, for any number of `draw` and `probe` calls. */
  update({ sprites, lights: allLights, view }: SpriteScene): void {
    const { uniforms } = this.#passes;
    const { colours, normals } = this.#textures.stores();
    const { k, grade } = typeof this.time === 'string' ? TIMES_OF_DAY[this.time] : this.time;
    const lights = this.#quality === 'off' ? [] : lightsInView(allLights, view);
    const pieces = visiblePieces(sprites, view, lights.length > 0);
    const litSprites = lights.length > 0 ? chooseLights(pieces, lights, this.#quality).litSprites : 0;
    const lit = pieces.filter((piece) => piece.lights.length > 0);
    const casters = this.castShadows && lit.length > 0 ? shadowCasters(sprites, lights) : [];
    this.#frame = { lights, lit, litSprites, hasShadows: casters.length > 0 };
    this.#passes.drawCalls = 0;

    this.#sprites.write(pieces, colours, normals);
    for (const [index, { x, y, z, radius, color }] of lights.entries()) {
      uniforms.lightPlaces.value.set([x, y, z, 1 / radius], 4 * index);
      uniforms.lightColours.value.set([k * color[0], k * color[1], k * color[2]], 3 * index);
    }
    uniforms.grade.value.fromArray(grade);
    uniforms.view.value.set(view.left, view.top, view.width, view.height);
    uniforms.colours.value = colours.texture;
    uniforms.normals.value = (normals ?? colours).texture;
    const [colour, normal] = [colours.texture.image, (normals ?? colours).texture.image];
    uniforms.storeTexels.value.set(1 / colour.width, 1 / colour.height, 1 / normal.width, 1 / normal.height);
    if (casters.length === 0) return;

    this.#casters.write(casters, colours);
    const map = this.#passes.target('shadows', SHADOW_COLUMNS, SHADOW_ROWS * MAX_SHADOW_LIGHTS, { format: RedFormat });
    this.#passes.drawInto(map, 1, () => this.#passes.draw('casters', this.#casters.geometry));
    uniforms.shadowMap.value = map.texture;
  }

  draw({ design = 'merged', normals = true }: SpriteLook = {}): void {
    this.#passes.uniforms.useNormals.value = normals;
    const isLit = this.#frame.lit.length > 0;
    if (design === 'lightPicture') this.#drawSprites('light');
    else if (design === 'normals' || design === 'relit') this.#drawSprites(design);
    else if (isLit && (design === 'merged' || design === 'underGrade')) this.#drawSprites(design);
    else this.#drawSprites('unlit');
    if (isLit && design === 'overEverything') this.#drawSprites('lightOverEverything');
    if (isLit && design === 'separate') this.#addLightPicture();
  }

  /** Reads the equation's terms back from the shader, at a point of the picture. Nothing where no sprite is solid. */
  probe(x: number, y: number, { normals = true }: SpriteLook = {}): SpriteProbe | undefined {
    const { uniforms, drawCalls } = this.#passes;
    const view = uniforms.view.value.clone();
    uniforms.useNormals.value = normals;
    uniforms.view.value.set(x - 0.5, y - 0.5, 1, 1);
    const target = this.#passes.target('probe', 4, 1, { type: FloatType });
    this.#passes.drawInto(target, 0, () => {
      for (let column = 0; column < 4; column++) {
        uniforms.probed.value = column;
        target.viewport.set(column, 0, 1, 1);
        this.#renderer.setRenderTarget(target);
        this.#drawSprites('probe');
      }
    });
    uniforms.view.value.copy(view);
    this.#passes.drawCalls = drawCalls;
    const values = new Float32Array(16);
    this.#renderer.readRenderTargetPixels(target, 0, 0, 4, 1, values);
    if (values[3] === 0) return undefined;
    const [colour, normal, , gain] = [0, 4, 8, 12].map((at): Vec3 => [values[at], values[at + 1], values[at + 2]]);
    const light: SpriteLight | undefined = this.#frame.lights[values[7]];
    const [cosine, wrap, falloff, unshadowed] = values.subarray(8);
    return { colour, normal, gain, strongest: light && { light, cosine, wrap, falloff, unshadowed } };
  }

  dispose(): void {
    this.#textures.forgetNormals();
    for (const owned of [this.#passes, this.#textures, this.#sprites.geometry, this.#casters.geometry, this.#quad]) {
      owned.dispose();
    }
  }

  #drawSprites(pass: Pass): void {
    this.#passes.draw(pass, this.#sprites.geometry, this.#frame.hasShadows && pass !== 'unlit');
  }

  /** Only the rectangle that holds lit sprites is drawn again and added. */
  #addLightPicture(): void {
    const { uniforms } = this.#passes;
    const { width, height } = this.#renderer.getCurrentViewport(new Vector4());
    const [left, top, viewWidth, viewHeight] = uniforms.view.value;
    const rect = litRect(this.#frame.lit, { left, top, width: viewWidth, height: viewHeight }, width, height);
    const picture = this.#passes.target('light', width, height);
    picture.scissorTest = true;
    picture.scissor.set(rect.x, rect.y, rect.z - rect.x, rect.w - rect.y);
    this.#passes.drawInto(picture, 0, () => this.#drawSprites('light'));
    uniforms.picture.value = picture.texture;
    uniforms.litRect.value.set(rect.x / width, rect.y / height, rect.z / width, rect.w / height);
    this.#passes.draw('addPicture', this.#quad);
  }
}

/** Left, bottom, right and top, in whole pixels of a viewport. */
function litRect(lit: Piece[], view: View, width: number, height: number): Vector4 {
  const rect = new Vector4(Infinity, Infinity, -Infinity, -Infinity);
  const [zoomX, zoomY] = [width / view.width, height / view.height];
  for (const { sprite, box } of lit) {
    const [x, y] = worldToPicture(sprite.x, sprite.y, sprite.z);
    rect.x = Math.min(rect.x, Math.floor((x + box[0] - view.left) * zoomX));
    rect.y = Math.min(rect.y, Math.floor(height - (y + box[3] - view.top) * zoomY));
    rect.z = Math.max(rect.z, Math.ceil((x + box[2] - view.left) * zoomX));
    rect.w = Math.max(rect.w, Math.ceil(height - (y + box[1] - view.top) * zoomY));
  }
  return rect.clamp(new Vector4(0, 0, 0, 0), new Vector4(width, height, width, height));
}
