import {
  type Camera,
  FloatType,
  type Mesh,
  NoBlending,
  type Object3D,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type Inspection, OUTPUTS, type Output } from '../../render/inspect';
import type { NormalMappingMaterial } from '../../render/material';
import { meshesUnder } from '../../render/apply-normal-mapping';
import { type ClipBox, narrowToPixel } from './narrow-to-pixel';

const CHANNELS = ['red', 'green', 'blue', 'alpha'] as const;
export type Term = Exclude<Output, (typeof CHANNELS)[number]>;
const TERMS = OUTPUTS.filter((output): output is Term => !CHANNELS.some((channel) => channel === output));

/** Four numbers for each step of the shading. `colour` is linear, before the screen's sRGB curve. */
export type Reading = Record<Term, number[]>;

/** A pixel from the top left of a picture of this size. */
export interface Pixel {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The pixel, and half a pixel around it for the GPU's rounding of corners. */
function boxOf({ x, y, width, height }: Pixel): ClipBox {
  return [(2 * x - 1) / width - 1, (2 * x + 3) / width - 1, 1 - (2 * y + 3) / height, 1 - (2 * y - 1) / height];
}

/** Makes every material show `inspection`, unblended. Gives the function that puts them back. */
function inspectAll(meshes: Mesh[], inspection: Inspection): () => void {
  const materials = [...new Set(meshes.map(({ material }) => material as NormalMappingMaterial))];
  const before = materials.map(({ inspect, blending }) => ({ inspect, blending }));
  for (const material of materials) {
    material.inspect = Object.create(inspection, { faults: { value: material.inspect?.faults } });
    if (material.transparent) material.blending = NoBlending;
  }
  return () => materials.forEach((material, index) => Object.assign(material, before[index]));
}

/**
 * Every step of one pixel's shading, from the shader that draws it, or undefined where no surface shows. Each step is
 * drawn with the picture's own projection, shifted by whole pixels into a strip, so the GPU interpolates and filters
 * as it does on screen. One read brings back the strip.
 */
export function readProbe(renderer: WebGLRenderer, scene: Object3D, camera: Camera, pixel: Pixel): Reading | undefined {
  const { x, width, height } = pixel;
  const y = height - 1 - pixel.y;
  // Derivatives, and so mip levels, come from blocks of 2 × 2, in which the pixel must keep its place.
  const [column, row] = [x % 2, y % 2];
  const strip = new WebGLRenderTarget(2 * TERMS.length, 2, { type: FloatType });
  const values = new Float32Array(4 * strip.width);
  const inspection: Inspection = { raw: true };
  const meshes = meshesUnder(scene);
  const outer = renderer.getRenderTarget();
  scene.updateMatrixWorld();
  camera.updateMatrixWorld();
  const undos = [inspectAll(meshes, inspection), narrowToPixel(meshes, camera, boxOf(pixel))];
  try {
    strip.scissorTest = true;
    TERMS.forEach((term, index) => {
      inspection.output = term;
      strip.viewport.set(2 * index + column - x, row - y, width, height);
      strip.scissor.set(2 * index + column, row, 1, 1);
      renderer.setRenderTarget(strip);
      renderer.render(scene, camera);
    });
    renderer.readRenderTargetPixels(strip, 0, row, strip.width, 1, values);
  } finally {
    for (const undo of undos) undo();
    renderer.setRenderTarget(outer);
    strip.dispose();
  }
  const fourAt = (index: number): number[] => [...values.subarray(4 * index, 4 * index + 4)];
  const reading = Object.fromEntries(TERMS.map((term, index) => [term, fourAt(2 * index + column)])) as Reading;
  return Math.hypot(...reading.vertexNormal.slice(0, 3)) > 0 ? reading : undefined;
}
