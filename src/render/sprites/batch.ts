import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';
import type { Piece } from '../../core/sprites/pieces';
import { QUALITIES } from '../../core/sprites/scene';
import type { PageStore } from './page-store';

/** The inputs of `glsl/piece.glsl`, in the order in which they are written. */
const FIELDS = { anchor: 4, basis: 4, quad: 4, frame: 4, colourAt: 4, normalAt: 4, tint: 4, normalLayer: 1 };
const STRIDE = Object.values(FIELDS).reduce((sum, size) => sum + size);
const ROLES = { body: 0, ground: 1, glow: 2 };
const LIGHT_SLOTS = QUALITIES.high.lights;
const NO_LIGHT = 255;
const WHITE = [1, 1, 1];

/** A unit square for each copy, with the copy's number as Z. */
export function quadGeometry(copies: number): InstancedBufferGeometry {
  const each = Array.from({ length: copies }, (_, copy) => copy);
  const corners = each.flatMap((z) => [0, 0, z, 1, 0, z, 0, 1, z, 1, 1, z]);
  const geometry = new InstancedBufferGeometry();
  geometry.instanceCount = 1;
  geometry.setIndex(each.flatMap((copy) => [0, 1, 2, 2, 1, 3].map((corner) => 4 * copy + corner)));
  return geometry.setAttribute('position', new BufferAttribute(new Float32Array(corners), 3));
}

/** Any number of pieces as the instances of one geometry. */
export class Batch {
  readonly geometry: InstancedBufferGeometry;
  #values = new InstancedInterleavedBuffer(new Float32Array(), STRIDE);
  #lights = new InstancedBufferAttribute(new Uint32Array(), 2);

  constructor(copies: number) {
    this.geometry = quadGeometry(copies);
    this.#grow(64);
  }

  #grow(capacity: number): void {
    // Frees the old buffers, and makes three count the instances anew.
    this.geometry.dispose();
    this.#values = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    this.#lights = new InstancedBufferAttribute(new Uint32Array(capacity * 2), 2).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(FIELDS)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#values, size, offset));
      offset += size;
    }
    this.geometry.setAttribute('lights', this.#lights);
  }

  write(pieces: Piece[], colours: PageStore, normals?: PageStore): void {
    if (pieces.length > this.#values.count) this.#grow(2 * pieces.length);
    const values = this.#values.array;
    const lightBytes = new Uint8Array(this.#lights.array.buffer).fill(NO_LIGHT);
    let at = 0;
    const put = (x: number, y: number, z: number, w: number): void => {
      values[at++] = x;
      values[at++] = y;
      values[at++] = z;
      values[at++] = w;
    };
    pieces.forEach(({ sprite, frame, basis, quad, lights }, index) => {
      const colour = colours.slots.get(sprite.sheet)?.[frame.page];
      if (!colour) throw new Error(`The sheet ${sprite.sheet.name} is drawn, but was never given to add().`);
      const normal = normals?.slots.get(sprite.sheet)?.[frame.page];
      const { x, y, scaleX, scaleY } = normal ?? colour;
      const tint = sprite.tint ?? WHITE;
      put(sprite.x, sprite.y, sprite.z ?? 0, ROLES[sprite.role ?? 'body']);
      put(basis[0], basis[1], basis[2], basis[3]);
      put(quad[0], quad[1], quad[2], quad[3]);
      put(frame.width, frame.height, frame.left - frame.pivotX, frame.top - frame.pivotY);
      put(colour.x + frame.x, colour.y + frame.y, colour.page, Number(frame.turned));
      put(x + frame.x * scaleX, y + frame.y * scaleY, scaleX, scaleY);
      put(tint[0], tint[1], tint[2], sprite.opacity ?? 1);
      values[at++] = normal?.page ?? -1;
      for (let slot = 0; slot < lights.length; slot++) lightBytes[index * LIGHT_SLOTS + slot] = lights[slot];
    });
    this.#values.needsUpdate = this.#lights.needsUpdate = true;
    this.geometry.instanceCount = pieces.length;
  }
}
