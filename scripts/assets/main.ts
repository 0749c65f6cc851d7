// Makes materials/ and models/: all of them, or those named, as in `npm run assets -- brick wall`.
import { writeOutputs } from '../../src/cli/output';
import type { NamedBytes } from '../../src/core/files';
import { MATERIALS, MODELS } from './catalogue';
import { jsonFile } from './json-file';
import { materialFiles, materialPath } from './material-files';
import { modelFile, modelPath } from './model-file';

const known = [...MATERIALS, ...MODELS].map(({ id }) => id);
const named = process.argv.slice(2);
const unknown = named.find((id) => !known.includes(id));
if (unknown) throw new Error(`There is no asset "${unknown}". Allowed: ${known.join(', ')}.`);
const wanted = ({ id }: { id: string }): boolean => named.length === 0 || named.includes(id);

async function save(files: NamedBytes[]): Promise<void> {
  await writeOutputs(files, []);
  for (const { name, bytes } of files) console.log(`${name}  ${Math.ceil(bytes.length / 1000)} kB`);
}

for (const material of MATERIALS.filter(wanted)) await save(await materialFiles(material));
for (const model of MODELS.filter(wanted)) await save([await modelFile(model)]);
await save([
  jsonFile(
    'materials/index.json',
    MATERIALS.map((material) => ({ name: material.name, path: materialPath(material) })),
  ),
  jsonFile(
    'models/index.json',
    MODELS.map((model) => ({ name: model.name, path: modelPath(model) })),
  ),
]);
