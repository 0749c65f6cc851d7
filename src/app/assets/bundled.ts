import materialIndex from '../../../materials/index.json';
import modelIndex from '../../../models/index.json';
import { stemOf } from '../../core/files';
import { TEXTURE_SLOTS } from '../../core/material/defaults';
import { defaultMaterial } from '../../core/material/json';
import type { MaterialSettings } from '../../core/material/schema';

const files = import.meta.glob<Partial<MaterialSettings>>('../../../materials/*/*.json', {
  eager: true,
  import: 'default',
});

function preset(path: string): MaterialSettings {
  const settings = defaultMaterial(files[`../../../${path}`]);
  for (const slot of TEXTURE_SLOTS) if (settings[slot]) settings[slot] = path.replace(/[^/]+$/, settings[slot]);
  return settings;
}

/** By id: `brick`, `cobbles` and so on. */
export const PRESETS: Record<string, MaterialSettings> = Object.fromEntries(
  materialIndex.map(({ path }) => [stemOf(path), preset(path)]),
);

export const BUNDLED_MODELS = modelIndex.map(({ name, path }) => ({ name, id: path }));

/** Made ahead by `npm run thumbnails`, so that the shelf costs the first picture nothing. */
export const bundledThumbnail = (kind: 'materials' | 'models', id: string): string =>
  `thumbnails/${kind}/${stemOf(id)}.webp`;
