import type * as Import from './import';

/** The materials in .unitypackages, or in .mat files given with their textures and .meta files. */
export const importUnity: typeof Import.importUnity = async (...args) =>
  // The YAML parser is large, so it loads on first use.
  (await import('./import')).importUnity(...args);
