import type { Sampler, Shading } from './schema';

/** The fields of KHR_texture_transform: scale, then rotate, then offset. */
interface TextureTransform {
  offset: [number, number];
  rotation: number;
  scale: [number, number];
}

/** The material's tiling and offset, followed by a sampler's own transform, as one transform. */
export function composeTiling(
  { tiling, offset }: Pick<Shading, 'tiling' | 'offset'>,
  sampler: Sampler,
): TextureTransform {
  const [c, s] = [Math.cos(sampler.rotationRad), Math.sin(sampler.rotationRad)];
  const [u, v] = [offset[0] * sampler.scale[0], offset[1] * sampler.scale[1]];
  return {
    offset: [c * u + s * v + sampler.offset[0], c * v - s * u + sampler.offset[1]],
    rotation: sampler.rotationRad,
    scale: [tiling[0] * sampler.scale[0], tiling[1] * sampler.scale[1]],
  };
}
