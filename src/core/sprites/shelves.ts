export interface Size {
  width: number;
  height: number;
}

export interface Placement {
  page: number;
  x: number;
  y: number;
}

/**
 * Packs rectangles, tallest first, in rows on pages of at most `maxSide`, with `gap` between and around them. A page
 * grows for a rectangle that is larger. A sheet's frames are much of a size, so rows waste little and take linear time.
 */
export function packShelves(sizes: Size[], maxSide: number, gap: number): { placements: Placement[]; pages: Size[] } {
  const area = sizes.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const widest = sizes.reduce((most, { width }) => Math.max(most, width), 0) + 2 * gap;
  // Aims at a square, with a little over for the ragged ends of the rows.
  const rowWidth = Math.max(widest, Math.min(maxSide, Math.sqrt(area) * 1.05 + widest / 2));
  const placements: Placement[] = [];
  const pages: Size[] = [{ width: 0, height: 0 }];
  let [x, y] = [gap, gap];
  for (const index of [...sizes.keys()].sort((a, b) => sizes[b].height - sizes[a].height)) {
    const { width, height } = sizes[index];
    let page = pages[pages.length - 1];
    if (x + width + gap > rowWidth) [x, y] = [gap, page.height];
    if (y > gap && y + height + gap > maxSide) {
      page = { width: 0, height: 0 };
      pages.push(page);
      [x, y] = [gap, gap];
    }
    placements[index] = { page: pages.length - 1, x, y };
    x += width + gap;
    page.width = Math.max(page.width, x);
    page.height = Math.max(page.height, y + height + gap);
  }
  return { placements, pages };
}
