import { zipSync } from 'fflate';
import { Download, FolderOpen, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { baseName } from '../../../core/files';
import { sheetFileStem } from '../../../core/sprites/names';
import type { BakedSheet } from '../../../core/sprites/pages';
import { VILLAGE_SHEETS } from '../../../core/sprites/village/plan';
import { workers } from '../../assets/workers';
import { fromFile } from '../../import/dropped';
import { openFiles } from '../../import/open-files';
import { useParamControls } from '../../panel/use-controls';
import { runTask } from '../../state/notices';
import type { SetParams } from '../../state/stage-params';
import { Button, IconButton } from '../../ui/buttons';
import { download, pickFiles } from '../../ui/file-dialogs';
import { Sidebar } from '../../ui/sidebar';
import { type Guest, guestSchema, type SpritesParams } from './params';

const KEYS: Record<Guest['kind'], (keyof Guest)[]> = {
  model: ['directions', 'size', 'fps'],
  picture: ['columns', 'rows', 'normals', 'green', 'bevel', 'emboss'],
  atlas: ['normals', 'green', 'turnedNormals', 'bevel', 'emboss'],
};

async function downloadSheet(sheet: BakedSheet): Promise<void> {
  const files = await workers.run('sprites', 'writeSpriteSheet', [sheet]);
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
  download(`${sheetFileStem(sheet.name)}.zip`, zipSync(entries, { level: 0 }));
}

async function pickGuest(): Promise<void> {
  await openFiles((await pickFiles({ multiple: true })).map((file) => fromFile(file)));
}

function GuestControls({ guest, onEdit }: { guest: Guest; onEdit: SetParams<Guest> }): null {
  useParamControls('Your sheet', guestSchema, guest, onEdit, { keys: KEYS[guest.kind], order: -1 });
  return null;
}

export interface SheetSectionProps {
  params: SpritesParams;
  setParams: SetParams<SpritesParams>;
  sheet?: BakedSheet;
  notes?: string[];
}

export function SheetSection({ params, setParams, sheet, notes = [] }: SheetSectionProps): ReactElement {
  const { guests } = params;
  const guest = guests.find(({ file }) => file === params.sheet);
  const editGuest: SetParams<Guest> = (patch, options) =>
    setParams({ guests: guests.map((other) => (other === guest ? { ...other, ...patch } : other)) }, options);
  const choose = (name: string): void =>
    setParams({ sheet: name, ...(name in VILLAGE_SHEETS && { view: 'pages' }) }, { undoable: false });
  return (
    <Sidebar title="Sheets" order={1}>
      <div className="row">
        <select
          className="field"
          aria-label="Sheet"
          value={params.sheet}
          onChange={({ target }) => choose(target.value)}
        >
          {[...guests.map(({ file }) => [file, baseName(file)]), ...Object.entries(VILLAGE_SHEETS)].map(
            ([value, title]) => (
              <option key={value} value={value}>
                {title}
              </option>
            ),
          )}
        </select>
        <IconButton
          icon={Download}
          label="Download the pages and a Phaser atlas"
          disabled={!sheet}
          onClick={() => sheet && void runTask('Writing the sheet', () => downloadSheet(sheet))}
        />
        {guest ? (
          <IconButton
            icon={Trash2}
            label="Take it out of the scene"
            onClick={() => setParams({ guests: guests.filter((other) => other !== guest), sheet: 'hull' })}
          />
        ) : null}
      </div>
      <Button
        icon={FolderOpen}
        title="A .vox or glTF model, or a picture or atlas with its _n map"
        onClick={() => void pickGuest()}
      >
        Open a model or a picture
      </Button>
      {notes.length > 0 && <output className="muted sprites-notes">{notes.join(' ')}</output>}
      {guest && <GuestControls key={guest.file} guest={guest} onEdit={editGuest} />}
    </Sidebar>
  );
}
