import { WebGLRenderer } from 'three';
import { BUNDLED_MODELS, bundledThumbnail, PRESETS } from '../src/app/assets/bundled';
import { BLANK_MATERIAL } from '../src/app/state/document';
import { renderThumbnail, THUMBNAIL_MODEL } from '../src/app/view/thumbnails';

/** Each bundled thumbnail's path, with its picture as a data URI. */
export async function drawAll(): Promise<[string, string][]> {
  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  const pictures: [string, string][] = [];
  for (const [id, material] of Object.entries(PRESETS)) {
    pictures.push([
      bundledThumbnail('materials', id),
      await renderThumbnail(renderer, { model: THUMBNAIL_MODEL, materials: [material] }),
    ]);
  }
  const clay = { ...BLANK_MATERIAL, color: '#9a9db4' };
  for (const { id } of BUNDLED_MODELS) {
    pictures.push([bundledThumbnail('models', id), await renderThumbnail(renderer, { model: id, materials: [clay] })]);
  }
  return pictures;
}
