import { devDependencies, version } from '../../../package.json';
import type { NamedBytes } from '../files';
import type { MaterialBundle } from '../material/bundle';
import { textFile } from './exported';
import { looseFiles } from './json-files';

/** The only part of the folder that depends on the material, so no text of the user's ever becomes code. */
export const MATERIAL_FOLDER = 'public/material/';

const EXAMPLE = import.meta.glob<string>('./three-example/*', { query: '?raw', import: 'default', eager: true });

function manifest(): string {
  const ranges = (...names: (keyof typeof devDependencies)[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, devDependencies[name]]));
  const json = {
    name: 'normal-lab-example',
    private: true,
    type: 'module',
    scripts: { dev: 'vite', build: 'vite build' },
    // Not a version range, which would fetch whatever a registry holds under this name.
    dependencies: {
      'normal-lab': `file:normal-lab-${version}.tgz`,
      ...ranges('three', 'react', 'react-dom', '@react-three/fiber'),
    },
    devDependencies: ranges('vite'),
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** A Vite project that shows the material twice: in plain three, and in React Three Fiber. */
export function threeFolder({ settings, textures }: MaterialBundle): NamedBytes[] {
  const $schema = '../../node_modules/normal-lab/material.schema.json';
  const material = looseFiles({ settings: { ...settings, $schema }, textures }, 'material.json');
  return [
    ...material.map(({ name, bytes }) => ({ name: MATERIAL_FOLDER + name, bytes })),
    // The ".txt" keeps this project's own tools from taking the examples for its source.
    ...Object.entries(EXAMPLE).map(([path, text]) => textFile(path.replace(/^.*\/|\.txt$/g, ''), text)),
    textFile('package.json', manifest()),
  ];
}
