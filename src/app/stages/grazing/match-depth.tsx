import type { ReactElement } from 'react';
import { readRaster } from '../../assets/images';
import { workers } from '../../assets/workers';
import { patchMaterial } from '../../state/changes';
import { selectedMaterial } from '../../state/document';
import { notify, runTask } from '../../state/notices';
import { currentDoc, editLater } from '../../state/store';
import { Button } from '../../ui/buttons';

async function matchDepth(): Promise<void> {
  const edit = editLater();
  const { selected } = currentDoc();
  const { heightMap, normalMap, normalFormat: format, green, normalScale } = selectedMaterial(currentDoc());
  if (!heightMap || !normalMap) return;
  const [heights, normals] = await Promise.all([readRaster(heightMap), readRaster(normalMap)]);
  const matched = await workers.run('grazing', 'matchDepth', [heights, normals, { format, green }]);
  if (matched === undefined) {
    notify(
      'The height map and the normal map do not show the same relief. Check that they belong together, and which way green points.',
      'warning',
    );
    return;
  }
  const depth = Math.min(1, Number((matched * Math.abs(normalScale)).toPrecision(2)));
  edit((doc) => patchMaterial(doc, { depth }, selected));
  notify(`The two maps agree at a depth of ${depth}.`);
}

/** A height map does not say how deep it is, but the normal map that came with it does. */
export function MatchDepth(): ReactElement {
  return (
    <Button
      title="Sets the depth at which the height map has the normal map’s slopes"
      onClick={() => void runTask('Matching the depth', matchDepth)}
    >
      Match the depth to the normals
    </Button>
  );
}
