import { SIN_TILT, SUN_AMBIENT, SUN_WORLD, type Vec3, worldToScreen } from '../camera';
import { hash, mix, noise, smoothStep } from '../noise';
import { type BakedSheet, packSheet } from '../pages';
import { blankPicture, type Picture, trimPicture } from '../picture';
import { plainOrder } from '../sheet';
import { CRATERS, GROUND_PX, offRoad, ROAD_HALF_WIDTH, SQUARE_RADIUS } from './plan';

const COBBLE_PX = 15;
const PUFF_PX = 64;

function sheetOf(name: string, pictures: Picture[]): BakedSheet {
  const error = { pixels: 0, steps: 0, radians: 0 };
  const frames = pictures.map((picture, index) => {
    const { width, height } = picture;
    const label = {
      name: String(index),
      sourceWidth: width,
      sourceHeight: height,
      pivotX: width / 2,
      pivotY: height / 2,
    };
    return trimPicture(picture, label, false, error);
  });
  return packSheet(name, plainOrder(frames.length), frames, error, { pageSize: 2048, fullNormals: false });
}

/** Red, green, blue and height at a point of the world, into `out`: grass, then road, cobbles and craters over it. */
function groundAt(x: number, y: number, out: Float32Array): void {
  const lay = (share: number, red: number, green: number, blue: number, height: number): void => {
    out[0] = mix(out[0], red, share);
    out[1] = mix(out[1], green, share);
    out[2] = mix(out[2], blue, share);
    out[3] = mix(out[3], height, share);
  };
  const [broad, lumps, fine] = [noise(x / 130, y / 130), noise(x / 22, y / 22), noise(x / 3.5, y / 7)];
  lay(1, 88 + 28 * broad + 12 * fine, 102 + 10 * broad + 13 * fine, 70 + 10 * lumps, 3.5 * lumps + 0.8 * fine);

  const fromRoad = offRoad(x, y);
  const road = smoothStep(ROAD_HALF_WIDTH + 8, ROAD_HALF_WIDTH - 4, fromRoad + 16 * (lumps - 0.5) + 8 * (fine - 0.5));
  if (road > 0) {
    const rut = smoothStep(9, 2, Math.abs(fromRoad - 25 - 6 * broad));
    const tread = rut * Math.sin(Math.max(Math.abs(x - y), Math.abs(x + y)) * 0.42);
    const tone = 1 - 0.12 * rut + 0.14 * (lumps - 0.5) + 0.08 * fine;
    lay(road, 140 * tone, 121 * tone, 96 * tone, 2 * lumps + 0.5 * fine - 2.2 * rut + 0.4 * tread);
  }

  const radius = Math.sqrt(x * x + y * y);
  if (radius < SQUARE_RADIUS + COBBLE_PX) {
    const ring = Math.floor(radius / COBBLE_PX);
    const along = (Math.atan2(y, x) / (2 * Math.PI) + 0.5) * Math.round(5 * (ring + 0.5));
    const stone = hash(ring, Math.floor(along));
    const edge = Math.max(Math.abs((radius / COBBLE_PX - ring) * 2 - 1), Math.abs((along % 1) * 2 - 1) ** 1.3);
    const top = smoothStep(1.05, 0.45, edge);
    const tone = (0.86 + 0.22 * stone + 0.06 * fine) * mix(0.74, 1, top);
    const isLaid = (ring + 1 + 1.6 * stone) * COBBLE_PX < SQUARE_RADIUS + COBBLE_PX;
    if (isLaid)
      lay(
        1,
        134 * tone,
        130 * tone,
        124 * tone,
        out[3] * smoothStep(-60, -25, radius - SQUARE_RADIUS) + (1.2 + stone) * top,
      );
  }

  for (const [craterX, craterY, size] of CRATERS) {
    if (Math.abs(x - craterX) > 2 * size || Math.abs(y - craterY) > 2 * size) continue;
    const q = Math.hypot(x - craterX, y - craterY) / size + 0.3 * (lumps - 0.5);
    const height = size * (0.2 * smoothStep(1.7, 1, q) - 0.5 * smoothStep(1, 0, q)) + 2 * fine;
    lay(smoothStep(1.75, 1.2, q + 0.4 * fine), 104 + 16 * fine, 88 + 12 * fine, 70, height);
  }
}

/** The ground is too large and too flat to be worth voxels, so it is painted, with the same sun and the same normals. */
export function paintGround(): BakedSheet {
  const { width, height } = GROUND_PX;
  const picture = blankPicture(width, height);
  const point = new Float32Array(4);
  const heights = new Float32Array(width);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      groundAt(column - width / 2, (row - height / 2) / SIN_TILT, point);
      const x = column > 0 ? heights[column - 1] - point[3] : 0;
      const y = row > 0 ? (heights[column] - point[3]) * SIN_TILT : 0;
      heights[column] = point[3];
      const z = 1 / Math.sqrt(x * x + y * y + 1);
      const sun = mix(Math.max(0, (x * SUN_WORLD[0] + y * SUN_WORLD[1] + SUN_WORLD[2]) * z), 1, SUN_AMBIENT);
      const normal = worldToScreen([x * z, y * z, z]);
      for (let i = 0; i < 3; i++) {
        picture.colour[4 * at + i] = point[i] * sun;
        picture.normal[3 * at + i] = normal[i];
      }
      picture.colour[4 * at + 3] = 255;
    }
  }
  return sheetOf('ground', [picture]);
}

/** White discs with a ball's normals, to be tinted: frame 0 is a smooth glow, and the rest are ragged puffs. */
export function paintPuffs(): BakedSheet {
  const pictures = [0, 1, 2, 3].map((frame) => {
    const picture = blankPicture(PUFF_PX, PUFF_PX);
    for (let at = 0; at < PUFF_PX * PUFF_PX; at++) {
      const [x, y] = [at % PUFF_PX, Math.floor(at / PUFF_PX)].map((pixel) => (2 * (pixel + 0.5)) / PUFF_PX - 1);
      const radius = Math.hypot(x, y);
      const billow = 0.65 * noise(3 * x + 9 * frame, 3 * y) + 0.35 * noise(7 * x, 7 * y + 9 * frame);
      const alpha =
        frame === 0 ? Math.max(0, 1 - radius) ** 2 : smoothStep(1, 0.5, radius + 0.45 * billow) * mix(1, 0.65, billow);
      const normal: Vec3 = [x, -y, Math.sqrt(Math.max(0, 1 - radius * radius))];
      picture.colour.set([255, 255, 255, 255 * alpha], 4 * at);
      picture.normal.set(
        normal.map((part) => part * alpha),
        3 * at,
      );
    }
    return picture;
  });
  return sheetOf('puffs', pictures);
}
