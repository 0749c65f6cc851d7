import outline from './hlsl/outline.shader?raw';

const PARTS = import.meta.glob<string>('./hlsl/*.hlsl', { query: '?raw', import: 'default', eager: true });

/** One file, the same for every material, so that it can be moved about a project with nothing to break. */
export const SHADER_SOURCE = outline.replace(/^( *)<(\w+\.hlsl)>$/gm, (_line, indent: string, name: string) =>
  PARTS[`./hlsl/${name}`].trimEnd().replace(/^(?=.)/gm, indent),
);
