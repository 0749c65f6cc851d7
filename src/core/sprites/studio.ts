import { blurPlane } from './blur-plane';
import { modelAxes, SUN_AMBIENT, SUN_SCREEN, type Vec3, worldToScreen } from './camera';
import { alongSun, type Framing } from './framing';
import type { Pose, Projection, SampleGrid } from './model';
import { blankPicture, type Picture } from './picture';
import type { SpriteBakeSettings } from './schema';

/** Under one half, which is how the renderer tells a body from its shadow when it casts new ones. */
const SHADOW_ALPHA = 0.42;

type Axes = Projection['axes'];

function projection(axesScreen: Vec3[], { scale, pivotX, pivotY }: Framing, samplesPerPixel: number): Projection {
  const zoom = scale * samplesPerPixel;
  return {
    origin: [pivotX * samplesPerPixel, pivotY * samplesPerPixel, 0],
    axes: axesScreen.map(([x, y, z]) => [x * zoom, -y * zoom, z * zoom]) as Axes,
  };
}

/** The outline of the pose as the sun throws it on the ground, blurred, into `shade`. */
function castShadow(pose: Pose, axesWorld: Axes, framing: Framing, grid: SampleGrid, shade: Float32Array): void {
  const onGround = axesWorld.map(alongSun).map(([x, y, z]): Vec3 => [x, worldToScreen([x, y, 0])[1], z]);
  grid.nearness.fill(-Infinity);
  pose.draw(projection(onGround, framing, 1), grid);
  for (let at = 0; at < shade.length; at++) shade[at] = grid.nearness[at] > -Infinity ? SHADOW_ALPHA : 0;
  blurPlane(shade, grid.width, framing.shadowSigma);
}

/** One pass over the samples gives each pixel its sunlit colour, over its shadow, and its screen-space normal. */
function resolve(
  grid: Required<SampleGrid>,
  axesScreen: Vec3[],
  hasSun: boolean,
  shade: Float32Array,
  picture: Picture,
): void {
  const { nearness, surface } = grid;
  const { width, height, colour, normal } = picture;
  const side = grid.width / width;
  const [[xx, xy, xz], [yx, yy, yz], [zx, zy, zz]] = axesScreen;
  const [sunX, sunY, sunZ] = axesScreen.map(([x, y, z]) => x * SUN_SCREEN[0] + y * SUN_SCREEN[1] + z * SUN_SCREEN[2]);
  const [ambient, direct] = hasSun ? [SUN_AMBIENT, 1 - SUN_AMBIENT] : [1, 0];
  const share = 1 / (side * side);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let sumX = 0;
      let sumY = 0;
      let sumZ = 0;
      let cover = 0;
      for (let row = y * side; row < (y + 1) * side; row++) {
        for (let at = row * grid.width + x * side, end = at + side; at < end; at++) {
          if (nearness[at] === -Infinity) continue;
          const nx = surface.normal[3 * at];
          const ny = surface.normal[3 * at + 1];
          const nz = surface.normal[3 * at + 2];
          const light = ambient + direct * Math.max(0, nx * sunX + ny * sunY + nz * sunZ);
          const unlit = surface.colour[at];
          red += (unlit & 255) * light;
          green += ((unlit >> 8) & 255) * light;
          blue += (unlit >> 16) * light;
          sumX += nx;
          sumY += ny;
          sumZ += nz;
          cover += share;
        }
      }
      const alpha = cover + (1 - cover) * shade[pixel];
      const gain = cover > 0 ? share / alpha : 0;
      colour[4 * pixel] = red * gain;
      colour[4 * pixel + 1] = green * gain;
      colour[4 * pixel + 2] = blue * gain;
      colour[4 * pixel + 3] = 255 * alpha;
      normal[3 * pixel] = (sumX * xx + sumY * yx + sumZ * zx) * share;
      normal[3 * pixel + 1] = (sumX * xy + sumY * yy + sumZ * zy) * share;
      normal[3 * pixel + 2] = (sumX * xz + sumY * yz + sumZ * zz) * share;
    }
  }
}

/** Returns a function that photographs a pose from one direction. Each call overwrites the picture of the last. */
export function createStudio(
  framing: Framing,
  { directions, antialias, sun, shadow }: SpriteBakeSettings,
): (pose: Pose, direction: number) => Picture {
  const { width, height } = framing;
  const side = antialias ? 2 : 1;
  const [pixels, samples] = [width * height, width * height * side * side];
  const surface = { colour: new Uint32Array(samples), normal: new Float32Array(3 * samples) };
  const grid = { width: width * side, height: height * side, nearness: new Float32Array(samples), surface };
  const shadowGrid = { width, height, nearness: new Float32Array(pixels), surface: undefined };
  const shade = new Float32Array(pixels);
  const picture = blankPicture(width, height);
  return (pose, direction) => {
    const axesWorld = modelAxes(direction, directions);
    const axesScreen = axesWorld.map(worldToScreen);
    grid.nearness.fill(-Infinity);
    pose.draw(projection(axesScreen, framing, side), grid);
    if (shadow) castShadow(pose, axesWorld, framing, shadowGrid, shade);
    resolve(grid, axesScreen, sun, shade, picture);
    return picture;
  };
}
