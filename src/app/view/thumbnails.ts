import type { WebGLRenderer } from 'three';
import type { NormalMappingMaterial } from '../../render/material';
import { cameraSchema, newDocument } from '../state/document';
import { drawLook, type Look, leaseLook } from './look';
import { confine, drawPanes } from './panes';

export const THUMBNAIL_MODEL = 'models/sphere.glb';
const SIDE_PX = 128;
const STUDIO = {
  doc: newDocument(),
  camera: cameraSchema.parse({ azimuthDeg: -24, elevationDeg: 16, distance: 3.45 }),
};

/** They keep their programs from one thumbnail to the next, so that tuning a material compiles nothing. */
const live: NormalMappingMaterial[] = [];
let sphere: unknown;

/** A look as a small data URL. Drawn in a corner of the canvas itself, with the programs that the view already has. */
export async function renderThumbnail(renderer: WebGLRenderer, look: Look): Promise<string> {
  const lease = leaseLook(look);
  try {
    const assets = await lease.value;
    // Held for good, and so uploaded once. Only now, when it has loaded and cannot fail unheard.
    if (look.model === THUMBNAIL_MODEL) sphere ??= leaseLook({ model: THUMBNAIL_MODEL, materials: [] });
    const side = SIDE_PX / renderer.getPixelRatio();
    confine(renderer, new DOMRect(0, 0, side, side));
    drawLook(renderer, { ...look, ...assets, live }, { width: SIDE_PX, height: SIDE_PX, timeS: 0 }, undefined, STUDIO);
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE_PX, height: SIDE_PX });
    canvas.getContext('2d')?.drawImage(renderer.domElement, 0, 0);
    drawPanes(renderer);
    return canvas.toDataURL('image/webp', 0.9);
  } finally {
    lease.release();
    for (const material of live.splice(1)) material.dispose();
    if (live[0]) Object.assign(live[0], { map: null, normalMap: null, heightMap: null });
  }
}
