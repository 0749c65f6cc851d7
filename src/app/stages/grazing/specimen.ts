import { useMemo } from 'react';
import type { Shape, ShapeMesh } from '../../../core/grazing/shapes';
import type { TextureSlot } from '../../../core/material/defaults';
import type { Texels } from '../../../core/material/texels';
import { readBakedTexels, readTexels } from '../../assets/images';
import { rememberRecent } from '../../assets/recent';
import { workers } from '../../assets/workers';
import { useDerived } from '../../state/use-derived';
import { firstPoint } from './readings';
import type { MaterialRelief } from './relief';

/** A relief on a shape. It is loaded as one, so no pane shows one material's colour on another's bumps. */
export interface Specimen extends MaterialRelief {
  texels: Partial<Record<TextureSlot, Texels>>;
  shape: Shape;
  smooth: ShapeMesh;
  displaced: ShapeMesh;
}

const SMOOTH_TRIANGLES = 6000;
/** Room for two shapes of the usual fineness. */
const recentShapes = rememberRecent<ShapeMesh[]>(600_000, ([, displaced]) => displaced.indices.length / 3);

/** The smooth shape and the displaced one. */
export function loadShapes({ source, heights }: MaterialRelief, shape: Shape, triangles: number): Promise<ShapeMesh[]> {
  const aspect = heights.width / heights.height;
  return recentShapes([source, shape, triangles].join(), () =>
    Promise.all([
      workers.run('grazing', 'buildShape', [shape, shape === 'wall' ? 2 : SMOOTH_TRIANGLES, aspect]),
      workers.run('grazing', 'buildShape', [shape, triangles, aspect, heights]),
    ]),
  );
}

async function loadSpecimen(relief: MaterialRelief, shape: Shape, triangles: number): Promise<Specimen> {
  const { heights, settings } = relief;
  const { map, normalMap, heightMap } = settings;
  const [colours, normals, heightTexels, [smooth, displaced]] = await Promise.all([
    map ? readTexels(map, 'map') : undefined,
    normalMap ? readTexels(normalMap, 'normalMap') : heightMap ? readBakedTexels(heightMap) : undefined,
    heightMap ? readTexels(heightMap, 'heightMap') : workers.run('grazing', 'toTexels', [heights, 'heightMap']),
    loadShapes(relief, shape, triangles),
  ]);
  await firstPoint();
  return { ...relief, texels: { map: colours, normalMap: normals, heightMap: heightTexels }, shape, smooth, displaced };
}

/** Settings apply at once. While other maps load, or if they fail, the last good specimen stays. */
export function useSpecimen(relief: MaterialRelief | undefined, shape: Shape, triangles: number): Specimen | undefined {
  const { value, isCurrent } = useDerived(
    async () => relief && loadSpecimen(relief, shape, triangles),
    [relief?.heights, relief?.settings.map, relief?.settings.normalMap, shape, triangles],
    { label: 'Building the true relief' },
  );
  const applied = isCurrent ? relief : undefined;
  return useMemo(() => value && { ...value, ...applied }, [value, applied]);
}
