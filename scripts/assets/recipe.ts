import type { BufferGeometry } from 'three';
import type { Rgb } from './paint';

export interface Texel {
  /** In tile widths, from any level. The range over the tile becomes the material's depth. */
  height: number;
  color: Rgb;
}

export interface MaterialRecipe {
  id: string;
  name: string;
  sizePx: number;
  shininess: number;
  /** How much hollows darken, 0..1. It stands in for occlusion, and favours no direction of light. */
  cavity: number;
  /** The surface at a point of the tile, v down. It must repeat with period 1 both ways. */
  texel(u: number, v: number): Texel;
}

export interface ModelRecipe {
  id: string;
  name: string;
  /** Half of the models come without tangents, as files from elsewhere often do. */
  tangents: boolean;
  /** Indexed, with positions, normals and glTF's UVs (v down). */
  geometry(): BufferGeometry;
}
