import type { BufferGeometry } from 'three';
import { PRIVATE_TANGENT } from '../core/mesh/prepare-geometry';
import type { UvOrigin } from './uv-layout';

/** Marks a geometry that no material from GLTFLoader draws. */
export const TAKES_TANGENTS = 'normalLabTakesTangents';

/**
 * GLTFLoader turns green round in its material where a mesh has no tangents, so tangents that appeared on that mesh
 * would invert the bumps of any copy of it that three still draws.
 */
export function tangentSlotOf({ attributes, userData }: BufferGeometry, origin: UvOrigin): string {
  return attributes.tangent || origin === 'bottom' || userData[TAKES_TANGENTS] ? 'tangent' : PRIVATE_TANGENT;
}
