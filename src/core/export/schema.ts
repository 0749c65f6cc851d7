import * as z from 'zod';

export const EXPORT_TARGETS = ['json', 'zip', 'three', 'gltf', 'unity'] as const;
export type ExportTarget = (typeof EXPORT_TARGETS)[number];

/** The three target is a folder. */
export const TARGET_EXTENSIONS = { json: 'json', zip: 'zip', three: '', gltf: 'glb', unity: 'unitypackage' };

export const exportSchema = z.object({
  to: z.enum(EXPORT_TARGETS).meta({
    description:
      'One self-contained JSON file, a zip of JSON and textures, a three.js folder, a .glb or a .unitypackage.',
  }),
  shader: z.enum(['both', 'normal-lab', 'lit']).default('both').meta({
    description: 'For Unity: a material for our shader, which is exact, for URP Lit, which is approximate, or both.',
  }),
});
export type UnityShaderChoice = z.output<typeof exportSchema>['shader'];
