export type { Technique, TextureSlot } from '../core/material/defaults';
export type { MaterialSettings, Sampler, Shading } from '../core/material/schema';
export type { Green, Layout, NormalFormat } from '../core/normals/conventions';
export type { Fault, Inspection, Output } from '../render/inspect';
export { NormalMappingMaterial, type NormalMappingOptions } from '../render/material';
