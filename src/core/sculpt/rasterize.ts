import { createPacket, EMPTY, enterTriangle, MISSED, PACKET_SIDE, type Packet } from './packet';
import type { Surface } from './surface';

export const BAND_ROWS = 32;
/** Added to a texel's outcome where it lies under more than one triangle. */
export const OVERLAPPED = 4;
export const OUTCOME_BITS = 3;

export interface Grid {
  width: number;
  height: number;
  /** Along each side of a texel. */
  samples: number;
}

export interface DrawnBand {
  rows: number;
  /** Four per texel: the mean of its samples that hit, or else the value of one that missed. */
  values: Float32Array;
  outcomes: Uint8Array;
}

/** The samples of one triangle on each row of a packet: from the first column, up to but not including the second. */
const spans = new Int32Array(PACKET_SIDE * 2);

/**
 * Covers `BAND_ROWS` rows of the texture with packets, for `shade` to fill in. Where UVs overlap, the first of the
 * surface's stamps to hit keeps the sample.
 */
export function drawBand(surface: Surface, grid: Grid, band: number, shade: (packet: Packet) => void): DrawnBand {
  const { samples } = grid;
  const rows = Math.min(BAND_ROWS, grid.height - band * BAND_ROWS);
  const [width, height] = [grid.width * samples, grid.height * samples];
  const bandTop = band * BAND_ROWS * samples;
  const values = new Float32Array(grid.width * rows * 4);
  const outcomes = new Uint8Array(grid.width * rows);
  const hitCounts = new Uint8Array(outcomes.length);
  const sampleOutcomes = new Uint8Array(outcomes.length * samples * samples);
  const texelOf = (x: number, y: number): number =>
    samples === 1 ? y * width + x : ((y / samples) | 0) * grid.width + ((x / samples) | 0);
  const packet = createPacket();

  function gather(left: number, top: number, rowCount: number): void {
    let count = 0;
    for (let row = 0; row < rowCount; row++) {
      const end = Math.min(spans[row * 2 + 1], left + PACKET_SIDE);
      for (let x = Math.max(spans[row * 2], left); x < end; x++) {
        const earlier = sampleOutcomes[(top + row) * width + x];
        if (earlier !== EMPTY) outcomes[texelOf(x, top + row)] |= OVERLAPPED;
        if (earlier <= MISSED) packet.rays[count++] = row * PACKET_SIDE + x - left;
      }
    }
    packet.count = count;
  }

  function scatter(left: number, top: number): void {
    for (let i = 0; i < packet.count; i++) {
      const ray = packet.rays[i];
      const outcome = packet.outcomes[ray];
      if (outcome === EMPTY) continue;
      const x = left + (ray & 15);
      const y = top + (ray >> 4);
      const texel = texelOf(x, y);
      const held = outcomes[texel];
      sampleOutcomes[y * width + x] = outcome;
      if (outcome > (held & OUTCOME_BITS)) outcomes[texel] = (held & OVERLAPPED) | outcome;
      if (outcome === MISSED && held !== EMPTY) continue;
      const count = outcome === MISSED ? 1 : ++hitCounts[texel];
      for (let k = 0; k < 4; k++) {
        const value = packet.values[ray * 4 + k];
        values[texel * 4 + k] = count === 1 ? value : values[texel * 4 + k] + (value - values[texel * 4 + k]) / count;
      }
    }
  }

  const { stamps, uvs } = surface;
  for (let stamp = 0; stamp < stamps.length; stamp += 3) {
    const triangle = stamps[stamp];
    const at = triangle * 6;
    // From the band to the triangle's own tile, in samples.
    const shiftX = stamps[stamp + 1] * width;
    const shiftY = stamps[stamp + 2] * height + bandTop;
    const first = Math.max(0, Math.ceil(Math.min(uvs[at + 1], uvs[at + 3], uvs[at + 5]) * height - 0.5) - shiftY);
    const last = Math.min(
      rows * samples,
      Math.ceil(Math.max(uvs[at + 1], uvs[at + 3], uvs[at + 5]) * height - 0.5) - shiftY,
    );
    if (first >= last || !enterTriangle(packet, surface, triangle, width, height)) continue;
    for (let top = first | 0; top < last; top += PACKET_SIDE) {
      const rowCount = Math.min(PACKET_SIDE, last - top) | 0;
      let start = width;
      let end = 0;
      for (let row = 0; row < rowCount; row++) {
        findSpan(uvs, at, width, height, shiftX, top + row + shiftY + 0.5, row * 2);
        start = Math.min(start, spans[row * 2]);
        end = Math.max(end, spans[row * 2 + 1]);
      }
      for (let left = start; left < end; left += PACKET_SIDE) {
        gather(left, top, rowCount);
        if (packet.count === 0) continue;
        packet.x = left + shiftX + 0.5;
        packet.y = top + shiftY + 0.5;
        shade(packet);
        scatter(left, top);
      }
    }
  }
  return { rows, values, outcomes };
}

/** Each edge is followed from its upper end, so two triangles agree on it exactly, and no sample is in both or neither. */
function findSpan(
  uvs: Float32Array,
  at: number,
  width: number,
  height: number,
  shiftX: number,
  y: number,
  to: number,
): void {
  let low = Infinity;
  let high = -Infinity;
  for (let a = at, b = at + 4; a < at + 6; b = a, a += 2) {
    const upper = uvs[a + 1] < uvs[b + 1] ? a : b;
    const lower = a + b - upper;
    const top = uvs[upper + 1] * height;
    const bottom = uvs[lower + 1] * height;
    if (y < top || y >= bottom) continue;
    const x = (uvs[upper] + ((uvs[lower] - uvs[upper]) * (y - top)) / (bottom - top)) * width;
    low = Math.min(low, x);
    high = Math.max(high, x);
  }
  spans[to] = Math.max(0, Math.min(width, Math.ceil(low - 0.5) - shiftX));
  spans[to + 1] = Math.max(0, Math.min(width, Math.ceil(high - 0.5) - shiftX));
}
