import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { extensionOf } from '../../core/files';
import { newRequest, useTakeFiles } from '../import/open-files';
import { Menu, MenuItem } from '../ui/menu';
import { onDemand } from '../ui/on-demand';
import { copyJson, downloadExport, downloadJson, downloadPicture } from './actions';
import type { Remarks } from './import-report';

const CodeDialog = onDemand(() => import('./code-dialog'));
const ImportReport = onDemand(() => import('./import-report'));

export function ExportMenu(): ReactElement {
  const [showsCode, setShowsCode] = useState(false);
  const [remarks, setRemarks] = useState<Remarks[]>();
  useTakeFiles(async (files) => {
    if (!files.some(({ name }) => ['mat', 'unitypackage'].includes(extensionOf(name)))) return files;
    const request = newRequest();
    return (await import('./open-unity')).openUnityFiles(files, request, setRemarks);
  });
  return (
    <>
      <Menu icon={Download} look="primary" text="Export">
        <MenuItem hint="One file, with its textures inside" onClick={downloadJson}>
          Download material JSON
        </MenuItem>
        <MenuItem hint="The JSON with its textures beside it" onClick={() => downloadExport('zip')}>
          Download as a zip
        </MenuItem>
        <MenuItem onClick={copyJson}>Copy JSON</MenuItem>
        <hr />
        <MenuItem hint="Code to copy, or a project that runs" onClick={() => setShowsCode(true)}>
          three.js and React Three Fiber…
        </MenuItem>
        <MenuItem hint="This model as it is dressed, with tangents" onClick={() => downloadExport('gltf')}>
          glTF model (.glb)
        </MenuItem>
        <MenuItem hint="Our URP shader, and a stock Lit material too" onClick={() => downloadExport('unity')}>
          Unity package
        </MenuItem>
        <MenuItem hint="No custom shader; approximate" onClick={() => downloadExport('unity', 'lit')}>
          Unity, URP Lit only
        </MenuItem>
        <hr />
        <MenuItem onClick={downloadPicture}>Save the view as PNG</MenuItem>
      </Menu>
      {showsCode && <CodeDialog onClose={() => setShowsCode(false)} />}
      {remarks && <ImportReport remarks={remarks} onClose={() => setRemarks(undefined)} />}
    </>
  );
}
