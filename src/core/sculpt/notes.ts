import { counted } from '../counted';
import type { TexelCounts } from './finish';

/** Nearly every real layout has a few triangles that fold over. */
const NEGLIGIBLE_OVERLAP = 0.001;

/** "1,234 texels (0.5%)". */
function describeShare(count: number, total: number): string {
  const percent = (100 * count) / total;
  return `${counted(count, 'texel')} (${percent < 0.1 ? 'under 0.1' : percent.toFixed(1)}%)`;
}

/** What the user should know about a bake, and what to do about it. */
export function notesOn({ covered, missed, reversed, overlapped }: TexelCounts, materials: string[]): string[] {
  const notes: string[] = [];
  if (missed > 0) {
    notes.push(
      `Rays missed the sculpt at ${describeShare(missed, covered)}, which keep the simple mesh's normal. The sculpt has holes there, is smaller than the simple mesh, or is beyond the ray distance.`,
    );
  }
  if (reversed > 0) {
    notes.push(
      `Rays met only the back of the sculpt at ${describeShare(reversed, covered)}, where its normals were turned round. Check it for flipped faces.`,
    );
  }
  if (overlapped > NEGLIGIBLE_OVERLAP * covered) {
    const advice =
      materials.length > 1
        ? ` If each material has its own textures, bake one material at a time: ${materials.map((name) => `"${name}"`).join(', ')}.`
        : '';
    notes.push(
      `UVs overlap at ${describeShare(overlapped, covered)}; unmirrored faces inside 0..1 were preferred.${advice}`,
    );
  }
  return notes;
}
