import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Menu, MenuItem } from '../ui/menu';
import { copyJson, downloadJson, downloadPicture } from './actions';

export function ExportMenu(): ReactElement {
  return (
    <Menu icon={Download} look="primary" text="Export">
      <MenuItem hint="One file, with its textures inside" onClick={downloadJson}>
        Download material JSON
      </MenuItem>
      <MenuItem onClick={copyJson}>Copy JSON</MenuItem>
      <hr />
      <MenuItem onClick={downloadPicture}>Save the view as PNG</MenuItem>
    </Menu>
  );
}
