const [COS, SIN] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];

/** The colour and stored normal at a point given in pixels right of and below a frame's pivot. */
export function texelAt(sheet, index, right, down) {
  const frame = sheet.frames[index];
  const [column, row] = [Math.floor(frame.pivotX + right) - frame.left, Math.floor(frame.pivotY + down) - frame.top];
  if (column < 0 || row < 0 || column >= frame.width || row >= frame.height) return { colour: [0, 0, 0, 0] };
  const [page, map] = [sheet.pages[frame.page], sheet.normals[frame.page]];
  const read = ({ width, channels, data }, count) => {
    const [x, y] = [frame.x + column, frame.y + row].map((value) => Math.floor((value * width) / page.width));
    return [...data.subarray(channels * (y * width + x)).subarray(0, count)];
  };
  const stored = read(map, 3);
  return { colour: read(page, 4), stored, normal: stored.map((value) => value / 127.5 - 1) };
}

/** The same at a point of the model as direction 0 shows it: turned 45° anticlockwise, and seen from 30° up. */
export function texelOf(sheet, [x, y, z], scale = 2, index = 0) {
  const [right, away] = [(x - y) * Math.SQRT1_2, (x + y) * Math.SQRT1_2];
  return texelAt(sheet, index, scale * right, -scale * (away * SIN + z * COS));
}

/** One image as a list of its pixels. */
export const pixelsOf = ({ data, channels }) =>
  Array.from({ length: data.length / channels }, (_, i) => [...data.subarray(i * channels, (i + 1) * channels)]);
