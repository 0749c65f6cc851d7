import * as z from 'zod';
import { defaultMaterial } from '../../core/material/json';
import { type MaterialSettings, materialSchema } from '../../core/material/schema';
import { BUNDLED_MODELS, PRESETS } from '../assets/bundled';

export const DOCUMENT_VERSION = 1;

export const lightSchema = z.object({
  azimuthDeg: z.number().min(-180).max(180).default(-58).meta({
    title: 'Azimuth',
    step: 1,
    description: 'Around the vertical, in degrees. 0 is from the front, and 90 from the right.',
  }),
  elevationDeg: z
    .number()
    .min(-90)
    .max(90)
    .default(30)
    .meta({ title: 'Elevation', step: 1, description: 'Above the horizon, in degrees.' }),
  intensity: z
    .number()
    .min(0)
    .max(100)
    .default(1.5)
    .meta({ title: 'Intensity', step: 0.01, slider: [0, 4], description: 'Multiplies the colour, as in URP.' }),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default('#ffffff')
    .meta({ title: 'Colour', control: 'color', description: 'The colour of the light and of its highlight.' }),
});
export type Light = z.output<typeof lightSchema>;

export const poseSchema = z.object({
  turnDeg: z
    .number()
    .min(-180)
    .max(180)
    .default(0)
    .meta({ title: 'Turn', step: 1, description: 'Turns the model under the light, in degrees.' }),
  spin: z.boolean().default(false).meta({ title: 'Turntable', description: 'Keeps the model turning.' }),
  /** The index of the animation that plays, or -1. */
  animation: z.int().min(-1).default(-1),
});
export type Pose = z.output<typeof poseSchema>;

/** Lengths are in radii of the model, so one view suits a model of any size. */
export const cameraSchema = z.object({
  azimuthDeg: z.number().default(-16),
  elevationDeg: z.number().min(-90).max(90).default(8),
  distance: z.number().positive().default(3.55),
  target: z.tuple([z.number(), z.number(), z.number()]).default([0, 0, 0]),
  /** On the Bake stage's flat pictures: tile widths from the centre, y up, and a zoom of 1 fits the picture. */
  flat: z.object({ x: z.number(), y: z.number(), zoom: z.number().positive() }).optional(),
});
export type CameraView = z.output<typeof cameraSchema>;

/** All of the user's work. Pixels and meshes stay out: texture keys and `model` hold asset ids. */
export const documentSchema = z.object({
  version: z.literal(DOCUMENT_VERSION),
  stage: z.string().default('material'),
  model: z.string().default(BUNDLED_MODELS[0].id),
  /** The models that the user opened, each with the ids of its own materials in the file's order. */
  ownMaterials: z.record(z.string(), z.array(z.string())).default({}),
  materials: z.record(z.string(), materialSchema).default(PRESETS),
  /** The material that the panel edits. If the model owns it the model wears its own; if not, it wears this one. */
  selected: z.string().default(Object.keys(PRESETS)[0]),
  light: lightSchema.prefault({}),
  pose: poseSchema.prefault({}),
  /** Each stage's parameters, which the stage validates when it reads them. */
  stages: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
});
export type Doc = z.output<typeof documentSchema>;

export const newDocument = (): Doc => documentSchema.parse({ version: DOCUMENT_VERSION });

/** What a material starts as when the user makes one: plain grey, with enough ambient to see its unlit side. */
export const BLANK_MATERIAL = defaultMaterial({ shininess: 2, ambient: 0.15, color: '#b4b4b4' });

export function selectedMaterial(doc: Doc): MaterialSettings {
  return doc.materials[doc.selected] ?? BLANK_MATERIAL;
}

export function wearsOwnMaterials(doc: Doc): boolean {
  return doc.ownMaterials[doc.model]?.includes(doc.selected) ?? false;
}

/** One material for the whole model, or one for each of its material slots. */
export function wornMaterials(doc: Doc): MaterialSettings[] {
  if (!wearsOwnMaterials(doc)) return [selectedMaterial(doc)];
  return doc.ownMaterials[doc.model].map((id) => doc.materials[id] ?? BLANK_MATERIAL);
}

/** The materials that belong to no model. */
export function shelfMaterialIds(doc: Doc): string[] {
  const owned = new Set(Object.values(doc.ownMaterials).flat());
  return Object.keys(doc.materials).filter((id) => !owned.has(id));
}
