export { type ExportOptions, exportMaterial, exportModel } from '../core/export/export-material';
export type { Exported } from '../core/export/exported';
export type { ExportTarget } from '../core/export/schema';
export { type MaterialBundle, readMaterial, texturesBeside } from '../core/material/bundle';
export type { UnityImport, UnityMaterial } from '../core/unity/import';
export { importUnity } from '../core/unity/lazy-import';
