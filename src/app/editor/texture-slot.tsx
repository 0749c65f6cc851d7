import { Ellipsis, Plus } from 'lucide-react';
import { type DragEvent, type ReactElement, useState } from 'react';
import { IMAGE_EXTENSIONS, isImageName } from '../../core/image/formats';
import { TEXTURE_SLOTS, type TextureSlot } from '../../core/material/defaults';
import type { MaterialSettings } from '../../core/material/schema';
import type { Texels } from '../../core/material/texels';
import { type AssetId, assetLabel } from '../assets/asset-ids';
import { readAsset } from '../assets/assets';
import { diagnoseAsset } from '../assets/diagnoses';
import { readBakedTexels, readTexels } from '../assets/images';
import { fromFile } from '../import/dropped';
import { SLOT_LABELS, settingsFor } from '../import/image-sets';
import { openIntoSlot } from '../import/open-files';
import { editMaterial } from '../panel/common-controls';
import { patchMaterial } from '../state/changes';
import { selectedMaterial } from '../state/document';
import { runTask } from '../state/notices';
import { currentDoc, editLater, useDoc } from '../state/store';
import { useDerived } from '../state/use-derived';
import { download, pickFiles } from '../ui/file-dialogs';
import { Menu, MenuItem } from '../ui/menu';
import { TexelPreview } from '../ui/texel-preview';
import { useGl } from '../view/panes';

const SLOT_DRAG_TYPE = 'application/x-normal-lab-slot';

function swapSlots(from: TextureSlot, to: TextureSlot): void {
  if (from === to) return;
  void runTask('Moving the image', async () => {
    const edit = editLater();
    const { selected } = currentDoc();
    const material = selectedMaterial(currentDoc());
    const swapped: Partial<MaterialSettings> = { [from]: material[to], [to]: material[from] };
    const id = swapped.normalMap;
    const reading =
      id && settingsFor({ id, name: assetLabel(id), slot: 'normalMap', diagnosis: await diagnoseAsset(id) });
    edit((doc) => patchMaterial(doc, { ...swapped, ...reading }, selected));
  });
}

async function previewOf(
  slot: TextureSlot,
  id?: AssetId,
  bakedFrom?: AssetId,
): Promise<{ name: string; texels: Texels } | undefined> {
  if (id) return { name: (await readAsset(id)).name, texels: await readTexels(id, slot) };
  return bakedFrom ? { name: 'Baked from the height map', texels: await readBakedTexels(bakedFrom) } : undefined;
}

/** Shows a slot's image. Click to choose one, drop one on it, or drag it to another slot. */
export function TextureSlotView({ slot }: { slot: TextureSlot }): ReactElement {
  const id = useDoc((doc) => selectedMaterial(doc)[slot]);
  const bakedFrom = useDoc((doc) => (slot === 'normalMap' && !id ? selectedMaterial(doc).heightMap : undefined));
  const { value: image } = useDerived(() => previewOf(slot, id, bakedFrom).catch(() => undefined), [id, bakedFrom], {
    label: 'Loading',
  });
  const maxSidePx = useGl(({ renderer }) => renderer?.capabilities.maxTextureSize ?? Infinity);
  const [isOver, setOver] = useState(false);
  const label = SLOT_LABELS[slot];

  const choose = async (): Promise<void> => {
    const [file] = await pickFiles({ accept: IMAGE_EXTENSIONS.map((extension) => `.${extension}`).join() });
    if (file) await openIntoSlot(fromFile(file), slot);
  };
  const onDrop = (event: DragEvent): void => {
    setOver(false);
    const { files } = event.dataTransfer;
    const from = TEXTURE_SLOTS.find((other) => other === event.dataTransfer.getData(SLOT_DRAG_TYPE));
    if (from) swapSlots(from, slot);
    else if (files.length === 1 && isImageName(files[0].name)) void openIntoSlot(fromFile(files[0]), slot);
    else return;
    // Tells the page's own drop handler that this one is taken.
    event.preventDefault();
  };
  const save = async (asset: AssetId): Promise<void> => {
    const { name, bytes } = await readAsset(asset);
    download(name, bytes);
  };

  const { width = 0, height = 0 } = image?.texels ?? {};
  return (
    <div
      className={`slot ${isOver ? 'over' : ''}`}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      <button
        type="button"
        className="slot-image"
        aria-label={`${label}: ${image?.name ?? 'empty'}. Choose an image`}
        title={image ? `${image.name}, ${width} × ${height}` : 'Choose an image, or drop one here'}
        draggable={!!id}
        onDragStart={({ dataTransfer }) => dataTransfer.setData(SLOT_DRAG_TYPE, slot)}
        onClick={() => void choose()}
      >
        {image ? <TexelPreview texels={image.texels} /> : <Plus size={18} />}
      </button>
      {id && (
        <Menu icon={Ellipsis} className="icon" aria-label={`${label} actions`}>
          {TEXTURE_SLOTS.filter((other) => other !== slot).map((other) => (
            <MenuItem key={other} onClick={() => swapSlots(slot, other)}>
              Use as {SLOT_LABELS[other].toLowerCase()}
            </MenuItem>
          ))}
          <MenuItem onClick={() => void runTask('Saving', () => save(id))}>Save this image</MenuItem>
          <MenuItem onClick={() => editMaterial({ [slot]: undefined })}>Remove</MenuItem>
        </Menu>
      )}
      <span>{label}</span>
      <small>{image?.name ?? 'Empty'}</small>
      {Math.max(width, height) > maxSidePx && (
        <p className="slot-note" role="status">
          Shown reduced: this GPU takes {maxSidePx} px. Exports are whole.
        </p>
      )}
    </div>
  );
}
