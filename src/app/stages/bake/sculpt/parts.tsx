import { FolderOpen } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import * as z from 'zod';
import { type AssetId, assetLabel } from '../../../assets/asset-ids';
import { useParamControls } from '../../../panel/use-controls';
import type { SetParams } from '../../../state/stage-params';
import { useDerived } from '../../../state/use-derived';
import { Button } from '../../../ui/buttons';
import { materialNamesOf } from './models';
import { ALL_MATERIALS } from './params';
import './sculpt.css';

export interface FileRowProps {
  label: string;
  id?: AssetId;
  onChoose(): void;
}

export function FileRow({ label, id, onChoose }: FileRowProps): ReactElement {
  const name = id && assetLabel(id);
  return (
    <div className="row file-row">
      <span className="muted">{label}</span>
      <Button
        icon={FolderOpen}
        aria-label={`${label}: ${name ?? 'none'}. Choose a file`}
        title={name}
        onClick={onChoose}
      >
        <span className="bake-name">{name ?? 'Choose a file'}</span>
      </Button>
    </div>
  );
}

export function Notes({ notes }: { notes: string[] }): ReactElement[] {
  return notes.map((note) => (
    <p key={note} className="bake-note" role="status">
      {note}
    </p>
  ));
}

/** Offers a choice of material, for a model that has several. */
export function useMaterialControl(
  model: AssetId | undefined,
  material: string,
  onEdit: SetParams<{ material: string }>,
): void {
  const list = async (): Promise<string[]> => (model ? materialNamesOf(model).catch(() => []) : []);
  const { value: names } = useDerived(list, [model], { label: 'Loading' });
  const schema = useMemo(
    () =>
      z.object({
        material: z.enum([ALL_MATERIALS, ...(names ?? []), material]).meta({
          title: 'Material',
          labels: Object.assign(Object.create(null), { [ALL_MATERIALS]: 'All, in one map' }),
          description: 'Bake one material at a time if each has its own textures.',
        }),
      }),
    [names, material],
  );
  const hasChoice = (names?.length ?? 0) > 1 || material !== ALL_MATERIALS;
  useParamControls('Texture set', schema, { material }, onEdit, { keys: hasChoice ? ['material'] : [] });
}
