import { type ReactElement, useEffect, useRef } from 'react';
import { DataUtils } from 'three';
import type { Texels } from '../../core/material/texels';

const SIDE_PX = 96;
/** Taps per pixel along each axis: enough to calm a fine weave, at a cost that does not grow with the image. */
const TAPS = 3;

/** An image's RGB in small. Alpha is left out, because in a normal map it is data. */
export function TexelPreview({ texels }: { texels: Texels }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { width, height, channels, data } = texels;
    const byteAt = (index: number): number =>
      data instanceof Uint8Array ? data[index] : DataUtils.fromHalfFloat(data[index]) * 255;
    const sums = new Float32Array(SIDE_PX * SIDE_PX * 4).map((_, index) => (index % 4 === 3 ? 255 : 0));
    const side = SIDE_PX * TAPS;
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const from = (Math.floor((y * height) / side) * width + Math.floor((x * width) / side)) * channels;
        const to = (Math.floor(y / TAPS) * SIDE_PX + Math.floor(x / TAPS)) * 4;
        for (let k = 0; k < 3; k++) sums[to + k] += byteAt(from + (k % channels)) / TAPS ** 2;
      }
    }
    ref.current
      ?.getContext('2d', { willReadFrequently: true })
      ?.putImageData(new ImageData(new Uint8ClampedArray(sums), SIDE_PX), 0, 0);
  }, [texels]);
  return <canvas ref={ref} width={SIDE_PX} height={SIDE_PX} />;
}
