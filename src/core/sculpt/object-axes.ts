import type { Raster } from '../image/raster';
import { EMPTY, fieldAt, HIT, NORMAL, type Packet } from './packet';
import { forEachProbe } from './probe';
import { addTexel } from './sample-map';
import { toMapSpace, toWorldSpace } from './spaces';
import type { Surface } from './surface';

export const GLTF_AXES = 'x,y,z';
const PROBES = 2000;
/** How much better, in mean cosine, a less usual reading must fit. A flat mesh fits several equally well. */
const CLEARLY_BETTER = 0.02;

/** How to read an object-space map. */
export interface ObjectAxes {
  /** The glTF axis in red, green and blue, such as "x,-z,y". */
  axes: string;
  /** Whether those are the mesh's own axes or the scene's. */
  space: 'object' | 'world';
}

function parseAxes(axes: string): { axis: number; sign: number }[] {
  return axes.split(',').map((name) => ({ axis: 'xyz'.indexOf(name.slice(-1)), sign: name.startsWith('-') ? -1 : 1 }));
}

/** All 48 orders and signs, those that common tools write first. */
function candidateAxes(): string[] {
  const all = ['xyz', 'xzy', 'yxz', 'yzx', 'zxy', 'zyx'].flatMap((order) =>
    Array.from({ length: 8 }, (_, signs) =>
      Array.from(order, (name, i) => ((signs >> i) & 1 ? `-${name}` : name)).join(','),
    ),
  );
  return [...new Set([GLTF_AXES, 'x,-z,y', '-x,y,z', 'x,y,-z', 'x,-y,z', 'x,z,y', ...all])];
}

/** Black and mid-grey, the usual backgrounds, are far from unit length. */
function isNormal(values: Float64Array, at: number): boolean {
  const squared = values[at] ** 2 + values[at + 1] ** 2 + values[at + 2] ** 2;
  return squared > 0.25 && squared < 2;
}

/** The reading under which the map agrees best with the mesh's normals, and the mean cosine between them. */
export function matchObjectAxes(map: Raster, surface: Surface, given?: string): ObjectAxes & { cosine: number } {
  const correlations = { object: new Float64Array(9), world: new Float64Array(9) };
  const stored = new Float64Array(3);
  let count = 0;
  forEachProbe(surface, PROBES, (packet) => {
    addTexel(map, Math.floor(packet.x * map.width), Math.floor(packet.y * map.height), 1, stored.fill(0), 0);
    if (!isNormal(stored, 0)) return;
    count++;
    for (const space of ['object', 'world'] as const) {
      for (let k = 0; k < 3; k++) packet.values[k] = fieldAt(packet.fields, NORMAL + k, packet.x, packet.y);
      toMapSpace(packet, surface, space);
      for (let i = 0; i < 9; i++) correlations[space][i] += stored[Math.floor(i / 3)] * packet.values[i % 3];
    }
  });
  let best: ObjectAxes & { cosine: number } = { axes: GLTF_AXES, space: 'object', cosine: -Infinity };
  for (const axes of given ? [given] : candidateAxes()) {
    for (const space of ['object', 'world'] as const) {
      const sum = parseAxes(axes).reduce(
        (total, { axis, sign }, channel) => total + sign * correlations[space][channel * 3 + axis],
        0,
      );
      const cosine = sum / (count || 1);
      if (cosine > best.cosine + CLEARLY_BETTER) best = { axes, space, cosine };
    }
  }
  return best;
}

/** A function that fills a packet with the map's normals in the scene's axes. Background counts as no sample at all. */
export function objectMapReader(map: Raster, surface: Surface, { axes, space }: ObjectAxes): (packet: Packet) => void {
  const channels = parseAxes(axes);
  const stored = new Float64Array(3);
  return (packet) => {
    for (let i = 0; i < packet.count; i++) {
      const ray = packet.rays[i];
      stored[0] = stored[1] = stored[2] = 0;
      addTexel(map, Math.floor(packet.x) + (ray & 15), Math.floor(packet.y) + (ray >> 4), 1, stored, 0);
      packet.outcomes[ray] = isNormal(stored, 0) ? HIT : EMPTY;
      for (let k = 0; k < 3; k++) packet.values[ray * 4 + channels[k].axis] = channels[k].sign * stored[k];
    }
    toWorldSpace(packet, surface, space);
  };
}
