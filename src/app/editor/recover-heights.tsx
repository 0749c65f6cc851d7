import type { ReactElement } from 'react';
import { safeFileName } from '../../core/files';
import { addAsset } from '../assets/assets';
import { readRaster } from '../assets/images';
import { workers } from '../assets/workers';
import { patchMaterial } from '../state/changes';
import { selectedMaterial } from '../state/document';
import { runTask } from '../state/notices';
import { currentDoc, editLater } from '../state/store';
import { Button } from '../ui/buttons';

async function recoverHeights(): Promise<void> {
  const edit = editLater();
  const { selected } = currentDoc();
  const { name, normalMap, normalFormat: format, green } = selectedMaterial(currentDoc());
  if (!normalMap) return;
  const { heights, depth } = await workers.run('bake', 'heightFromNormals', [
    await readRaster(normalMap),
    { format, green },
  ]);
  const bytes = await workers.run('image', 'writeImage', [heights, 'png']);
  const heightMap = addAsset({ name: `${safeFileName(name)}_height.png`, bytes });
  edit((doc) => patchMaterial(doc, { heightMap, depth: Math.min(1, Number(depth.toPrecision(3))) }, selected));
}

export function RecoverHeights(): ReactElement {
  return (
    <Button onClick={() => void runTask('Recovering heights', recoverHeights)}>Recover it from the normals</Button>
  );
}
