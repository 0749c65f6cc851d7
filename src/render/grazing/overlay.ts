import { Color, type Texture, Vector4 } from 'three';
import { HEAT_STOPS } from '../../core/compress/heat-map';
import { NORMAL_FORMATS } from '../../core/normals/conventions';
import overlayShader from '../glsl/overlay.frag?raw';
import type { Output } from '../inspect';
import { NormalMappingMaterial } from '../material';

/** The compression heat map's colours, on a scale four times as wide: 0°, 2°, 4° and so on up to 64°. */
export const ERROR_STOPS = HEAT_STOPS.map(({ deg, rgb }) => ({ deg: 4 * deg, colour: `rgb(${rgb.join()})` }));
/** For what a technique shows and should not. */
export const MARK_COLOUR = '#2fe0d0';

const OUTPUT_READ = { error: 'normalTS', hidden: 'uv', beyond: 'viewTS' } satisfies Record<string, Output>;
export type Overlay = keyof typeof OUTPUT_READ;

/** The overlay writes to the screen as it is, with no sRGB curve. */
const onScreen = (colour: string): Color => new Color(colour).convertLinearToSRGB();

/** Paints a diagnosis of what the shipped shader draws, over the picture that is there already. */
export class OverlayMaterial extends NormalMappingMaterial {
  constructor(readonly overlay: Overlay) {
    super();
    const defines = `#define OVERLAY_${overlay.toUpperCase()}\n#define HEAT_STOPS ${ERROR_STOPS.length}`;
    this.fragmentShader = [defines, '#define main shade', this.fragmentShader, '#undef main', overlayShader].join('\n');
    Object.assign(this.uniforms, {
      truthUvs: { value: null },
      truthFormat: { value: -1 },
      viewportPx: { value: new Vector4() },
      heatColours: { value: ERROR_STOPS.map((stop) => onScreen(stop.colour)) },
      heatStopsDeg: { value: ERROR_STOPS.map((stop) => stop.deg) },
      markColour: { value: onScreen(MARK_COLOUR) },
      limitCos: { value: 0 },
    });
    this.follow(this);
  }

  /** Takes the relief of the material that it diagnoses. */
  follow({
    normalMap,
    heightMap,
    normalFormat,
    green,
    normalScale,
    baked,
    technique,
    depth,
  }: NormalMappingMaterial): void {
    Object.assign(this, { normalMap, heightMap, normalFormat, green, normalScale, baked, technique, depth });
    this.inspect = { output: OUTPUT_READ[this.overlay], raw: true };
    this.perPixelView = true;
    this.transparent = this.overlay !== 'error';
  }

  /** The UVs that the truth shows, over the same view, with alpha 0 where it shows nothing. */
  compareWith(truthUvs: Texture, viewportPx: Vector4): void {
    this.uniforms.truthUvs.value = truthUvs;
    this.uniforms.truthFormat.value = this.normalMap ? NORMAL_FORMATS.indexOf(this.normalFormat) : -1;
    this.uniforms.viewportPx.value.copy(viewportPx);
  }
}
