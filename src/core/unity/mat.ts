import type { Shading } from '../material/schema';

type Pair = [number, number];
export type Rgba = [number, number, number, number];

export interface TexEnv {
  /** Absent for an empty slot. */
  guid?: string;
  scale: Pair;
  offset: Pair;
}

/** What a .mat file says. Properties of the material's earlier shaders are among them. */
export interface Mat {
  name: string;
  /** Built-in shaders share one guid, and differ in `fileId`. */
  shader: { guid: string; fileId?: string };
  /** The material that this one is a variant of. */
  parentGuid?: string;
  keywords: string[];
  textures: Record<string, TexEnv | undefined>;
  floats: Record<string, number | undefined>;
  /** Colours, in sRGB, and vectors. */
  colors: Record<string, Rgba | undefined>;
}

/** Between glTF's UVs, whose v runs down, and Unity's, whose v runs up. It is its own inverse. */
function flipOffset([, scaleV]: Pair, [u, v]: Pair): Pair {
  // Rounded, so that 0.1 comes back as 0.1. Adding 0 turns -0 into 0.
  return [u, Number((1 - scaleV - v).toFixed(12)) + 0];
}

export function toTexEnv(guid: string | undefined, tiling: Pair = [1, 1], offset: Pair = [0, 0]): TexEnv {
  return { guid, scale: tiling, offset: flipOffset(tiling, offset) };
}

export function tilingOf({ scale, offset }: TexEnv = toTexEnv(undefined)): Pick<Shading, 'tiling' | 'offset'> {
  return { tiling: scale, offset: flipOffset(scale, offset) };
}

export function toRgba({ color, opacity }: Shading): Rgba {
  const [r, g, b] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
  return [r, g, b, opacity];
}

export function tintOf(rgba: Rgba = [1, 1, 1, 1]): Pick<Shading, 'color' | 'opacity'> {
  const [r, g, b, opacity] = rgba.map((value) => Math.min(1, Math.max(0, value)));
  const hex = (value: number): string =>
    Math.round(value * 255)
      .toString(16)
      .padStart(2, '0');
  return { color: `#${hex(r)}${hex(g)}${hex(b)}`, opacity };
}

/** The render state that our shader and URP's name alike, in the numbers of Unity's CullMode and BlendMode. */
export function surfaceFloats({ doubleSided, alphaMode, alphaCutoff }: Shading): Mat['floats'] {
  const [OFF, BACK] = [0, 2];
  const [ZERO, ONE, SRC_ALPHA, ONE_MINUS_SRC_ALPHA] = [0, 1, 5, 10];
  const blends = alphaMode === 'blend';
  return {
    _Cull: doubleSided ? OFF : BACK,
    _AlphaClip: Number(alphaMode === 'mask'),
    _Cutoff: alphaCutoff,
    _SrcBlend: blends ? SRC_ALPHA : ONE,
    _DstBlend: blends ? ONE_MINUS_SRC_ALPHA : ZERO,
    _ZWrite: Number(!blends),
  };
}

export function surfaceOf({ _Cull, _AlphaClip, _Cutoff, _DstBlend }: Mat['floats']): Partial<Shading> {
  const alphaMode = _DstBlend ? 'blend' : _AlphaClip ? 'mask' : 'opaque';
  return { doubleSided: _Cull === 0, alphaMode, alphaCutoff: _Cutoff };
}

/** The keywords whose condition holds. */
export function keywordsOf(conditions: Record<string, unknown>): string[] {
  return Object.keys(conditions).filter((keyword) => conditions[keyword]);
}
