import type { Material, Texture } from '@gltf-transform/core';
import type { PBRSpecularGlossiness } from '@gltf-transform/extensions';
import { Vector3 } from 'three';
import type { DrawnPrimitive } from '../gltf/scene';
import { linearToSrgb, srgbToLinear } from '../image/srgb';
import { type MipChains, textureReader } from './mesh-texture';
import { packColour } from './model';

/** A glTF material on one primitive. Points are given by the weights of the triangle's second and third corners. */
export interface MeshSurface {
  isDoubleSided: boolean;
  isOpaque: boolean;
  begin(a: number, b: number, c: number, area: number): void;
  /** Packed sRGB, or -1 where the surface is see-through. A blended surface counts where its alpha tops `dither`. */
  colourAt(weightB: number, weightC: number, dither: number): number;
  /** Of the front side, in glTF's axes. The vector is reused. */
  normalAt(weightB: number, weightC: number): Vector3;
}

const STEPS = 4095;
const TO_LINEAR = Float32Array.from({ length: 256 }, (_, i) => srgbToLinear(i / 255));
const TO_SRGB = Uint8ClampedArray.from({ length: STEPS + 1 }, (_, i) => 255 * linearToSrgb(i / STEPS));

const specularGlossiness = (material: Material | null): PBRSpecularGlossiness | null | undefined =>
  material?.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');

/** The textures that a sprite shows. */
export function shownTextures(material: Material): Texture[] {
  const base = specularGlossiness(material)?.getDiffuseTexture() ?? material.getBaseColorTexture();
  return [base, material.getEmissiveTexture(), material.getNormalTexture()].filter((texture) => texture !== null);
}

export function meshSurface(drawn: DrawnPrimitive, chains: MipChains): MeshSurface {
  const { material, positions, normals, tangents, colors, uvs } = drawn;
  const legacy = specularGlossiness(material);
  const base = legacy?.getDiffuseTexture()
    ? textureReader(chains, legacy.getDiffuseTexture(), legacy.getDiffuseTextureInfo(), uvs)
    : textureReader(chains, material?.getBaseColorTexture(), material?.getBaseColorTextureInfo(), uvs);
  const glow = textureReader(chains, material?.getEmissiveTexture(), material?.getEmissiveTextureInfo(), uvs);
  const bumps = textureReader(chains, material?.getNormalTexture(), material?.getNormalTextureInfo(), uvs);
  const baseFactor = legacy?.getDiffuseFactor() ?? material?.getBaseColorFactor() ?? [1, 1, 1, 1];
  const glowFactor = material?.getEmissiveFactor() ?? [0, 0, 0];
  const bumpScale = material?.getNormalScale() ?? 1;
  const alphaMode = material?.getAlphaMode() ?? 'OPAQUE';
  const cutoff = material?.getAlphaCutoff() ?? 0.5;

  const [normal, tangent, bitangent, edgeB, edgeC] = Array.from({ length: 5 }, () => new Vector3());
  const srgb = new Uint8Array(3);
  let [a, b, c] = [0, 0, 0];
  const blend = (values: Float32Array, size: number, part: number, weightB: number, weightC: number): number =>
    values[size * a + part] * (1 - weightB - weightC) +
    values[size * b + part] * weightB +
    values[size * c + part] * weightC;
  const blendInto = (out: Vector3, values: Float32Array, size: number, wb: number, wc: number): Vector3 =>
    out.set(blend(values, size, 0, wb, wc), blend(values, size, 1, wb, wc), blend(values, size, 2, wb, wc));

  /** The way u runs on this triangle, into `tangent`. Returns the sign that turns N × T up the image. */
  function tangentFromUvs(st: Float32Array): number {
    const [ub, vb] = [st[2 * b] - st[2 * a], st[2 * b + 1] - st[2 * a + 1]];
    const [uc, vc] = [st[2 * c] - st[2 * a], st[2 * c + 1] - st[2 * a + 1]];
    const winding = Math.sign(ub * vc - uc * vb);
    tangent
      .copy(edgeB)
      .multiplyScalar(vc * winding)
      .addScaledVector(edgeC, -vb * winding);
    return -winding;
  }

  return {
    isDoubleSided: material?.getDoubleSided() ?? false,
    isOpaque: alphaMode === 'OPAQUE',
    begin(first, second, third, area) {
      a = first;
      b = second;
      c = third;
      normal.fromArray(positions, 3 * a);
      edgeB.fromArray(positions, 3 * b).sub(normal);
      edgeC.fromArray(positions, 3 * c).sub(normal);
      base?.begin(a, b, c, area);
      glow?.begin(a, b, c, area);
      bumps?.begin(a, b, c, area);
    },
    colourAt(weightB, weightC, dither) {
      const texel = base?.read(weightB, weightC);
      if (alphaMode !== 'OPAQUE') {
        const alpha = baseFactor[3] * (texel?.[3] ?? 1) * (colors ? blend(colors, 4, 3, weightB, weightC) : 1);
        if (alpha < (alphaMode === 'MASK' ? cutoff : dither)) return -1;
      }
      const glowTexel = glow?.read(weightB, weightC);
      for (let i = 0; i < 3; i++) {
        const tint = baseFactor[i] * (colors ? blend(colors, 4, i, weightB, weightC) : 1);
        const linear =
          tint * (texel ? TO_LINEAR[Math.round(255 * texel[i])] : 1) +
          glowFactor[i] * (glowTexel ? TO_LINEAR[Math.round(255 * glowTexel[i])] : 1);
        srgb[i] = TO_SRGB[Math.round(Math.min(1, linear) * STEPS)];
      }
      return packColour(srgb[0], srgb[1], srgb[2]);
    },
    normalAt(weightB, weightC) {
      if (!normals || !(blendInto(normal, normals, 3, weightB, weightC).lengthSq() > 0))
        normal.crossVectors(edgeB, edgeC);
      normal.normalize();
      if (!bumps) return normal;
      if (tangents) blendInto(tangent, tangents, 4, weightB, weightC);
      const sign = tangents ? tangents[4 * a + 3] : tangentFromUvs(bumps.uvs);
      tangent.addScaledVector(normal, -tangent.dot(normal)).normalize();
      bitangent.crossVectors(normal, tangent).multiplyScalar(sign);
      const texel = bumps.read(weightB, weightC);
      return normal
        .multiplyScalar(Math.max(2 * texel[2] - 1, 1e-3))
        .addScaledVector(tangent, (2 * texel[0] - 1) * bumpScale)
        .addScaledVector(bitangent, (2 * texel[1] - 1) * bumpScale)
        .normalize();
    },
  };
}
