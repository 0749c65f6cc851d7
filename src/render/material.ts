import {
  type BufferGeometry,
  type Camera,
  Color,
  type ColorRepresentation,
  DoubleSide,
  FrontSide,
  Matrix3,
  NoColorSpace,
  type Object3D,
  type Scene,
  ShaderMaterial,
  type ShaderMaterialParameters,
  SRGBColorSpace,
  type Texture,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { SHADING_DEFAULTS, TEXTURE_SLOTS, type Technique, type TextureSlot } from '../core/material/defaults';
import type { Shading } from '../core/material/schema';
import { type GeometryNeeds, prepareGeometry } from '../core/mesh/prepare-geometry';
import { type Green, NORMAL_FORMATS, type NormalFormat } from '../core/normals/conventions';
import { fitTexture } from './fit-texture';
import { faultBits, type Inspection, OUTPUTS } from './inspect';
import { MeanNormals } from './mean-normals';
import { uploadMidFrame } from './mid-frame';
import { findLights, NO_LIGHTS } from './scene-lights';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shader-source';
import { usesTangents, variantOf } from './shader-variant';
import { tangentSlotOf } from './tangent-slot';
import { composeUvTransform, type UvOrigin, upwardsOf, uvOriginOf, uvToImageOf } from './uv-layout';

type Pair = Vector2 | readonly [number, number];

export interface NormalMappingOptions
  extends Partial<Omit<Shading, 'color' | 'tiling' | 'offset'>>,
    Partial<Record<TextureSlot, Texture | null>>,
    Omit<ShaderMaterialParameters, keyof Shading | 'uniforms' | 'defines' | 'vertexShader' | 'fragmentShader'> {
  color?: ColorRepresentation;
  tiling?: Pair;
  offset?: Pair;
  perPixelView?: boolean;
  inspect?: Inspection | null;
}

const OPTION_NAMES = [
  ...Object.keys(SHADING_DEFAULTS),
  ...TEXTURE_SLOTS,
  'perPixelView',
  'inspect',
  'baked',
  'alphaTest',
];
const toVector = (pair: Pair): Vector2 => ('x' in pair ? pair : new Vector2(...pair));

/**
 * Unity URP's tangent-space normal mapping, as a drop-in material. It finds the scene's lights and readies the
 * meshes that it is drawn on. Every option is a live property, read at each frame.
 */
export class NormalMappingMaterial extends ShaderMaterial {
  readonly isNormalMappingMaterial = true;

  map: Texture | null = null;
  heightMap: Texture | null = null;
  declare shininess: number;
  declare ambient: number;
  declare normalFormat: NormalFormat;
  declare green: Green;
  declare normalScale: number;
  declare technique: Technique;
  declare depth: number;
  declare selfShadow: boolean;
  declare toksvig: boolean;
  declare asPublished: boolean;
  /** Normalises the view vector at each pixel instead of each vertex. The parallax techniques always do. */
  perPixelView = false;
  inspect: Inspection | null = null;
  /** Normals that were baked from the heights, and the depth that they were baked at. */
  baked: { normalMap: Texture; depth: number } | null = null;

  private readonly held = {
    normalMap: null as Texture | null,
    color: new Color(),
    tiling: new Vector2(),
    offset: new Vector2(),
    masked: false,
    alphaCutoff: 0,
  };
  private meanNormals?: MeanNormals;
  private variantKey = '';
  /** Meshes that follow one another in a frame share the work of reading the options. */
  private synced?: { renderer: WebGLRenderer; scene: Scene; key: number; needs: GeometryNeeds };

  constructor(options: NormalMappingOptions = {}) {
    // Tone mapping is off because the published shader has none, and R3F's default would change a tuned look.
    super({ vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER, toneMapped: false, clipping: true });
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    Object.assign(this, SHADING_DEFAULTS);
    Object.assign(this, Object.fromEntries(given));
    // three lists a material's uniforms once per program, so each must exist before the first.
    this.uniforms = UniformsUtils.clone(UniformsLib.fog);
    this.setUniforms(NO_LIGHTS);
    this.syncUniforms('top');
  }

  get normalMap(): Texture | null {
    return this.held.normalMap;
  }
  /** Normals are data, so an sRGB tag or premultiplied alpha is taken off the texture. */
  set normalMap(texture: Texture | null) {
    this.held.normalMap = texture ? asData(texture) : null;
  }

  get color(): Color {
    return this.held.color;
  }
  set color(color: ColorRepresentation) {
    this.held.color.set(color);
  }

  get tiling(): Vector2 {
    return this.held.tiling;
  }
  set tiling(pair: Pair) {
    this.held.tiling.copy(toVector(pair));
  }

  get offset(): Vector2 {
    return this.held.offset;
  }
  set offset(pair: Pair) {
    this.held.offset.copy(toVector(pair));
  }

  get doubleSided(): boolean {
    return this.side === DoubleSide;
  }
  set doubleSided(on: boolean) {
    if (on !== this.doubleSided) this.side = on ? DoubleSide : FrontSide;
  }

  get alphaMode(): Shading['alphaMode'] {
    if (this.transparent) return 'blend';
    return this.held.masked || this.alphaTest > 0 ? 'mask' : 'opaque';
  }
  set alphaMode(mode: Shading['alphaMode']) {
    if (mode === this.alphaMode) return;
    this.held.masked = mode === 'mask';
    this.alphaTest = mode === 'mask' ? this.alphaCutoff : 0;
    this.transparent = mode === 'blend';
    this.depthWrite = !this.transparent;
  }

  get alphaCutoff(): number {
    return this.held.alphaCutoff;
  }
  /** three cuts shadows by `alphaTest`, so that follows. */
  set alphaCutoff(cutoff: number) {
    this.held.alphaCutoff = cutoff;
    if (this.held.masked || this.alphaTest > 0) this.alphaTest = cutoff;
  }

  /** What a texel's X and Y are multiplied by. Slopes are proportional to depth, so scaling equals baking again. */
  get texelScale(): Vector2 {
    // Code written for three's materials gives a Vector2.
    const scale = this.normalScale as number | Vector2;
    const { x, y } = typeof scale === 'number' ? { x: scale, y: scale } : scale;
    const deepening = this.baked?.normalMap === this.normalMap ? this.depth / this.baked.depth : 1;
    return new Vector2(x, this.green === 'down' ? -y : y).multiplyScalar(deepening);
  }

  /** Gives a mesh what this material needs of it now, and says whether anything was added. Drawing does it too. */
  prepare(geometry: BufferGeometry): boolean {
    return prepareGeometry(geometry, this.needsOn(uvOriginOf(geometry)));
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    object: Object3D,
  ): void {
    const origin = uvOriginOf(geometry);
    const slot = tangentSlotOf(geometry, origin);
    const { frame } = renderer.info.render;
    // A transmission pass draws the same mesh twice in a frame, into different targets.
    const key =
      8 * frame + (slot === 'tangent' ? 4 : 0) + (origin === 'top' ? 2 : 0) + (renderer.getRenderTarget() ? 1 : 0);
    if (this.synced?.renderer !== renderer || this.synced.key !== key || this.synced.scene !== scene) {
      const { hasPointLight, ...lights } = findLights(renderer, scene, camera);
      // React passes undefined for a texture that has not loaded.
      for (const name of TEXTURE_SLOTS) fitTexture((this[name] ??= null), renderer.capabilities.maxTextureSize);
      this.setUniforms(lights);
      this.syncUniforms(origin);
      this.syncVariant(renderer, hasPointLight, slot);
      this.syncMeanNormals(renderer);
      this.synced = { renderer, scene, key, needs: this.needsOn(origin) };
    }
    if ('isMesh' in object && prepareGeometry(geometry, this.synced.needs, slot)) uploadMidFrame(renderer, geometry);
  }

  /** Shares the source's textures, as three's own materials do. */
  override copy(source: NormalMappingMaterial): this {
    const { uniforms, defines } = this;
    // ShaderMaterial would clone each texture that it finds among the uniforms.
    super.copy(Object.create(source, { uniforms: { value: {} } }));
    Object.assign(this, { uniforms, defines, synced: undefined });
    this.held.masked = source.held.masked;
    return Object.assign(this, Object.fromEntries(OPTION_NAMES.map((name) => [name, source[name as keyof Shading]])));
  }

  /** A snapshot for three's ObjectLoader, which wants `normalScale` as a vector. Material JSON is the format to keep. */
  override toJSON(...meta: Parameters<ShaderMaterial['toJSON']>): ReturnType<ShaderMaterial['toJSON']> {
    return super.toJSON.apply(Object.create(this, { normalScale: { value: this.texelScale } }), meta);
  }

  override dispose(): void {
    this.meanNormals?.dispose();
    this.meanNormals = undefined;
    super.dispose();
  }

  /** Normals and heights describe one relief, so they share UVs, and tangents follow those. */
  private get reliefMap(): Texture | null {
    return this.normalMap ?? this.heightMap ?? this.map;
  }

  private needsOn(origin: UvOrigin): GeometryNeeds {
    const uvSet = this.reliefMap?.channel ?? 0;
    const uvSets = this.map ? [this.map.channel] : [];
    if (!usesTangents(this)) return { uvSets };
    return { uvSets: [...uvSets, uvSet], tangents: { uvSet, uvToImage: uvToImageOf(this.reliefMap, origin) } };
  }

  private setUniforms(values: Record<string, unknown>): void {
    for (const name in values) (this.uniforms[name] ??= { value: null }).value = values[name];
    this.uniformsNeedUpdate = true;
  }

  private syncUniforms(origin: UvOrigin): void {
    const { map, normalMap, heightMap, color, depth, tiling, inspect } = this;
    const aspect = heightMap?.height ? heightMap.width / heightMap.height : 1;
    this.setUniforms({
      map,
      // Again here, because R3F and loaders may tag a texture after it has been assigned.
      normalMap: normalMap && asData(normalMap),
      heightMap: heightMap && asData(heightMap),
      meanNormalMap: null,
      tint: new Vector4(color.r, color.g, color.b, this.opacity),
      alphaCutoff: this.alphaTest || this.alphaCutoff,
      normalScale: this.texelScale,
      exponent: 128 * Math.max(0, this.shininess),
      ambient: this.ambient,
      uvTransform: composeUvTransform(new Matrix3(), this.reliefMap, origin, this),
      baseUvTransform: composeUvTransform(new Matrix3(), map, origin, this),
      uvPerDepth: new Vector2(
        Math.sign(tiling.x),
        Math.sign(tiling.y) * upwardsOf(this.reliefMap, origin) * aspect,
      ).multiplyScalar(depth),
      inspectOutput: OUTPUTS.indexOf(inspect?.output ?? 'colour'),
      inspectRaw: inspect?.raw ?? false,
      faults: faultBits(inspect?.faults),
      normalMapSizePx: new Vector2(normalMap?.width, normalMap?.height),
    });
  }

  private syncVariant(renderer: WebGLRenderer, hasPointLight: boolean, tangentSlot: string): void {
    const sharesUvs = this.uniforms.uvTransform.value.equals(this.uniforms.baseUvTransform.value);
    const outputsSrgb = renderer.getRenderTarget() === null && renderer.outputColorSpace === SRGBColorSpace;
    const defines = variantOf(this, { hasPointLight, sharesUvs, outputsSrgb, tangentSlot });
    // three builds the last three into the program too, and does not watch them.
    const key = JSON.stringify([defines, this.side, this.transparent, this.vertexColors]);
    if (key === this.variantKey) return;
    this.variantKey = key;
    this.defines = defines;
    this.needsUpdate = true;
  }

  private syncMeanNormals(renderer: WebGLRenderer): void {
    if (!('TOKSVIG' in this.defines) || !this.normalMap) return;
    this.meanNormals ??= new MeanNormals();
    const format = NORMAL_FORMATS.indexOf(this.normalFormat);
    this.uniforms.meanNormalMap.value = this.meanNormals.textureFor(
      renderer,
      this.normalMap,
      format,
      this.uniforms.normalScale.value,
    );
  }
}

function asData(texture: Texture): Texture {
  if (texture.colorSpace !== SRGBColorSpace && !texture.premultiplyAlpha) return texture;
  texture.colorSpace = NoColorSpace;
  texture.premultiplyAlpha = false;
  if (texture.version > 0) texture.needsUpdate = true;
  return texture;
}
