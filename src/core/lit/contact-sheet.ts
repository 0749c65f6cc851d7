import { type Raster, toRgba8 } from '../image/raster';

const MAX_SIDE_PX = 2048;

/** Pictures of one size in a square grid, row by row, so that the sheet has the shape of one of them. */
export function contactSheet(pictures: Raster[]): Raster<Uint8Array> {
  const cells = Math.ceil(Math.sqrt(pictures.length));
  const step = Math.ceil((cells * Math.max(pictures[0].width, pictures[0].height)) / MAX_SIDE_PX);
  const [width, height] = [pictures[0].width, pictures[0].height].map((side) => Math.ceil(side / step));
  const sheet = new Uint32Array(width * height * cells * cells);
  pictures.forEach((picture, cell) => {
    const texels = new Uint32Array(toRgba8(picture).data.slice().buffer);
    for (let y = 0; y < height; y++) {
      const to = (Math.floor(cell / cells) * height + y) * width * cells + (cell % cells) * width;
      for (let x = 0; x < width; x++) sheet[to + x] = texels[(y * picture.width + x) * step];
    }
  });
  return { width: width * cells, height: height * cells, channels: 4, data: new Uint8Array(sheet.buffer) };
}
