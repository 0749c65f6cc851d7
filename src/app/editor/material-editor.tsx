import { Copy, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { TEXTURE_SLOTS } from '../../core/material/defaults';
import { FORMAT_LABELS, formatReadsLayout } from '../../core/normals/conventions';
import { editMaterial, useMaterialControls, useStoredLayout } from '../panel/common-controls';
import { deleteMaterial, duplicateMaterial } from '../state/changes';
import { selectedMaterial, wearsOwnMaterials } from '../state/document';
import { edit, useDoc } from '../state/store';
import { Button, IconButton } from '../ui/buttons';
import { onDemand } from '../ui/on-demand';
import { Sidebar } from '../ui/sidebar';
import { useIsPictureUp } from '../view/panes';
import { RecoverHeights } from './recover-heights';
import { TextureSlotView } from './texture-slot';

const Findings = onDemand(() => import('../findings/findings'));

/** Says so when the shader reads the map as something that it is not. */
function Mismatch(): ReactElement | null {
  const { normalFormat, normalMap, heightMap, technique } = useDoc(selectedMaterial);
  const layout = useStoredLayout();
  if (normalMap && layout && !formatReadsLayout(normalFormat, layout)) {
    return (
      <div className="card warning view-note" role="status">
        <p>
          Layout and format disagree: the map is stored as <b>{FORMAT_LABELS[layout]}</b> but decoded as{' '}
          <b>{FORMAT_LABELS[normalFormat]}</b>, so these normals are wrong.
        </p>
        <Button onClick={() => editMaterial({ normalFormat: layout })}>Decode as {FORMAT_LABELS[layout]}</Button>
      </div>
    );
  }
  if (heightMap || technique === 'flat' || technique === 'normal') return null;
  return (
    <div className="card warning view-note" role="status">
      <p>Parallax needs a height map, and this material has none.</p>
      {normalMap && <RecoverHeights />}
    </div>
  );
}

function Editor(): ReactElement {
  const name = useDoc((doc) => selectedMaterial(doc).name);
  const isOwn = useDoc(wearsOwnMaterials);
  useMaterialControls();
  return (
    <>
      <Mismatch />
      <Sidebar>
        <div className="row">
          <input
            className="name-field"
            aria-label="Material name"
            title="Rename this material"
            value={name}
            spellCheck={false}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            onChange={({ target }) => editMaterial({ name: target.value }, { merge: 'name' })}
          />
          {isOwn ? (
            <Button
              title="Copies this material to the shelf and puts it on the whole model"
              onClick={() => edit(duplicateMaterial)}
            >
              Use on all
            </Button>
          ) : (
            <>
              <IconButton icon={Copy} label="Duplicate material" onClick={() => edit(duplicateMaterial)} />
              <IconButton icon={Trash2} label="Delete material" onClick={() => edit(deleteMaterial)} />
            </>
          )}
        </div>
        <div className="slots">
          {TEXTURE_SLOTS.map((slot) => (
            <TextureSlotView key={slot} slot={slot} />
          ))}
        </div>
        <Findings />
      </Sidebar>
    </>
  );
}

/** Everything that edits the selected material: its name, its texture slots and its folders of the panel. */
export function MaterialEditor(): ReactElement | null {
  return useIsPictureUp() ? <Editor /> : null;
}
