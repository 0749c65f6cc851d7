import type { ReactElement } from 'react';
import { MaterialEditor } from '../../editor/material-editor';
import { useLightControls, usePoseControls } from '../../panel/common-controls';
import { selectMaterial } from '../../shell/choices';
import { wearsOwnMaterials } from '../../state/document';
import { currentDoc } from '../../state/store';
import { LightHandle } from '../../view/light-handle';
import { ModelPane, type Pick } from '../../view/model-pane';
import { useCurrentLook, useLook } from '../../view/use-look';

function selectMaterialUnder({ hit }: Pick): void {
  const doc = currentDoc();
  const id = wearsOwnMaterials(doc) && doc.ownMaterials[doc.model][hit()?.slot ?? -1];
  if (id) selectMaterial(id);
}

export function MaterialStage(): ReactElement {
  const look = useLook(useCurrentLook());
  useLightControls();
  usePoseControls(look?.shown);
  return (
    <div className="panes">
      <ModelPane look={look} onPick={selectMaterialUnder} />
      <LightHandle />
      <MaterialEditor />
      {look && (
        <p className="view-caption">
          {look.shown.triangles.toLocaleString('en')} triangles · Drag the sun to move the light · Drop your own model,
          maps or material
        </p>
      )}
    </div>
  );
}
