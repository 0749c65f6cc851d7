import { useEffect, useMemo, useState } from 'react';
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
  /** Whether the full map is still to be asked for. */
  isWaiting: boolean;
  /** A map at the source's own size. Absent while the source loads. */
  make?: (kind: MapKind) => Promise<Raster>;
}

/** Whether `value` has held still and the user has let go. The upload of a large map would jolt a drag. */
function useRested(value: unknown): boolean {
  const [rested, setRested] = useState<unknown>();
  useEffect(() => {
    const timer = setInterval(() => {
      if (document.body.matches(':active')) return;
      clearInterval(timer);
      setRested(value);
    }, REST_MS);
    return () => clearInterval(timer);
  }, [value]);
  return rested === value;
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
  const isLarge = source?.draft.heights !== source?.shown.heights;
  const isRested = useRested(recipe);
  const fine = useDerived(
    async ({ signal }) => {
      if (!source || !isLarge || !isRested) return undefined;
      const ingredients = { ...source.shown, detail: detail?.whole };
      return workers.run('bake', 'previewRecipe', [ingredients, recipe, show, source.whole.heights.width], { signal });
    },
    [...inputs, isRested],
    { label: 'Baking at full size', interrupt: true },
  );

  const make = (kind: MapKind): Promise<Raster> =>
    workers.run('bake', 'followRecipe', [{ ...(source as Source).whole, detail: detail?.whole }, recipe, kind]);
  return {
    source,
    preview: (fine.isCurrent && fine.value) || draft.value,
    isWaiting: isLarge && !isRested,
    make: loaded.isCurrent && details.isCurrent ? make : undefined,
  };
}
