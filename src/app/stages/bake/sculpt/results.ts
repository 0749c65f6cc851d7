import type { NamedBytes } from '../../../../core/files';
import type { Raster } from '../../../../core/image/raster';
import type { Texels } from '../../../../core/material/texels';
import type { Green } from '../../../../core/normals/conventions';
import type { AssetId } from '../../../assets/asset-ids';
import { addAsset } from '../../../assets/assets';
import { workers } from '../../../assets/workers';
import { addModel, patchMaterial } from '../../../state/changes';
import { runTask } from '../../../state/notices';
import { editLater, setCamera } from '../../../state/store';
import type { DeriveContext } from '../../../state/use-derived';
import { download } from '../../../ui/file-dialogs';
import { materialsOf } from './models';

/** A picture that lies on a model's UVs. */
export interface MeshMap {
  model: AssetId;
  /** The one material that it is for, if it is not for all. */
  material?: string;
  texels: Texels;
  green?: Green;
}

export async function texelsOf(raster: Raster): Promise<Texels> {
  return { ...(await workers.run('sculpt', 'toRgba8', [raster])), channels: 4 };
}

export async function pngOf(stem: string, raster: Raster): Promise<NamedBytes> {
  return { name: `${stem}.png`, bytes: await workers.run('image', 'writeImage', [raster, 'png']) };
}

/** Downloads a picture that may take a bake of its own, which the user can cancel. */
export function saveMap(stem: string, make: (context: DeriveContext) => Raster | Promise<Raster>): void {
  const controller = new AbortController();
  const { signal } = controller;
  const save = async (report: DeriveContext['report']): Promise<void> => {
    const { name, bytes } = await pngOf(stem, await make({ signal, report }));
    if (!signal.aborted) download(name, bytes);
  };
  void runTask('Baking the file', save, () => controller.abort());
}

/** Opens the model in the Material stage, in its own materials but with these normals. */
export function showOnModel({ model, material, green = 'up' }: MeshMap, stem: string, normals: Raster): void {
  const edit = editLater();
  void runTask('Saving the map', async () => {
    const normalMap = addAsset(await pngOf(stem, normals));
    const own = await materialsOf(model);
    const isOnShow = edit((before) => {
      let doc = addModel(before, model, own);
      own.forEach(({ name, normalMapSampler }, slot) => {
        if (material && name !== material) return;
        const patch = { normalMap, normalMapSampler, green, normalFormat: 'rgb', normalScale: 1 } as const;
        doc = patchMaterial(doc, patch, doc.ownMaterials[model][slot]);
      });
      return { ...doc, stage: 'material' };
    });
    if (isOnShow) setCamera();
  });
}
