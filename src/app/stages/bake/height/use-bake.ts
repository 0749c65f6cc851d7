import { useMemo } from 'react';
import type { Raster } from '../../../../core/image/raster';
import type { MapKind, Preview } from '../../../../core/normals/recipe';
import { type Recipe, recipeSchema } from '../../../../core/normals/recipe-schema';
import { workers } from '../../../assets/workers';
import { useDerived } from '../../../state/use-derived';
import { loadDetail, loadSource, type Source } from './load-source';
import type { HeightParams } from './params';

const REST_MS = 250;

export interface Bake {
  source?: Source;
  preview?: Preview;
  /** A map at the source's own size. Absent while the source loads. */
  make?: (kind: MapKind) => Promise<Raster>;
}

/** Waits until the user has let go, because the upload of a large map would jolt a drag. */
async function rested(signal: AbortSignal): Promise<void> {
  do {
    await new Promise((resume) => setTimeout(resume, REST_MS));
    signal.throwIfAborted();
  } while (document.body.matches(':active'));
}

/** Follows the parameters with a quick draft, and with the full map once they rest. */
export function useBake(params: HeightParams): Bake {
  const { image, title, readAs, show } = params;
  const loaded = useDerived(() => loadSource(params), [image ?? title, image && readAs], {
    label: 'Reading the image',
  });
  const source = loaded.value;

  const details = useDerived(() => loadDetail(params.detail), [params.detail], { label: 'Reading the detail map' });
  const detail = details.value;

  // By its text, so that a change to the brush's size or the source switch bakes nothing.
  const recipeText = JSON.stringify(recipeSchema.parse(params));
  const recipe = useMemo((): Recipe => {
    const given = JSON.parse(recipeText) as Recipe;
    if (source?.depth === undefined) return given;
    const { green, bits, occlusionRadius, detailTiling, detailStrength } = given;
    return {
      ...recipeSchema.parse({ green, bits, occlusionRadius, detailTiling, detailStrength }),
      blur: 0,
      depth: source.depth,
    };
  }, [recipeText, source]);

  const inputs = [source, detail, recipe, show];
  const draft = useDerived(
    async () => {
      if (!source) return undefined;
      const ingredients = { ...source.draft, detail: detail?.draft };
      return workers.run('bake', 'previewRecipe', [ingredients, recipe, show, source.whole.heights.width, source.key]);
    },
    inputs,
    { label: 'Baking' },
  );
  const fine = useDerived(
    async ({ signal }) => {
      if (!source || source.draft.heights === source.whole.heights) return undefined;
      await rested(signal);
      const ingredients = { ...source.shown, detail: detail?.whole };
      return workers.run('bake', 'previewRecipe', [ingredients, recipe, show, source.whole.heights.width], { signal });
    },
    inputs,
    { label: 'Baking at full size', interrupt: true },
  );

  const make = (kind: MapKind): Promise<Raster> =>
    workers.run('bake', 'followRecipe', [{ ...(source as Source).whole, detail: detail?.whole }, recipe, kind]);
  return {
    source,
    preview: (fine.isCurrent && fine.value) || draft.value,
    make: loaded.isCurrent && details.isCurrent ? make : undefined,
  };
}
