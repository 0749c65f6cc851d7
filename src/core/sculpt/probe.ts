import { createPacket, enterTriangle, type Packet } from './packet';
import { type Surface, uvArea } from './surface';

/** The R2 sequence, from the plastic number: even cover with no grid to line up with a sculpt's pattern. */
const R2 = [0.7548776662466927, 0.5698402909980532];

/** Visits `count` points spread evenly over the UV layout, each as a packet of ray 0 alone, with X and Y as its UV. */
export function forEachProbe(surface: Surface, count: number, visit: (packet: Packet) => void): void {
  const { uvs } = surface;
  // A face that tiles the texture many times counts for no more than the texture.
  const weightOf = (triangle: number): number => Math.min(1, Math.abs(uvArea(uvs, triangle))) || 0;
  let total = 0;
  for (let triangle = 0; triangle < uvs.length / 6; triangle++) total += weightOf(triangle);
  const packet = createPacket();
  packet.count = 1;
  for (let triangle = 0, probe = 0, passed = 0; triangle < uvs.length / 6; triangle++) {
    passed += weightOf(triangle);
    for (; probe + 0.5 < (passed / total) * count; probe++) {
      if (!enterTriangle(packet, surface, triangle, 1, 1)) continue;
      let [u, v] = R2.map((step) => (0.3 + probe * step) % 1);
      if (u + v > 1) [u, v] = [1 - u, 1 - v];
      const at = triangle * 6;
      packet.x = (1 - u - v) * uvs[at] + u * uvs[at + 2] + v * uvs[at + 4];
      packet.y = (1 - u - v) * uvs[at + 1] + u * uvs[at + 3] + v * uvs[at + 5];
      visit(packet);
    }
  }
}
