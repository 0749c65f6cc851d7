import { jitter, wrap } from './noise';

export interface Cell {
  id: number;
  /** From the cell's site to the point, in cells. */
  x: number;
  y: number;
}

export interface CellGrid {
  columns: number;
  rows: number;
  /** How far a site may stray from its place in the grid: up to 0.5 cells. */
  scatter: number;
  seed: number;
  /** Shifts every other row by this much of a cell. It needs an even number of rows. */
  stagger?: number;
}

function sitesAround(u: number, v: number, grid: CellGrid, reach: number): Cell[] {
  const { columns, rows, scatter, seed, stagger = 0 } = grid;
  const sites: Cell[] = [];
  for (let j = -reach; j <= reach; j++) {
    const row = Math.floor(v * rows) + j;
    const x = u * columns - stagger * wrap(row, 2);
    for (let i = -reach; i <= reach; i++) {
      const column = Math.floor(x) + i;
      const id = wrap(row, rows) * columns + wrap(column, columns);
      sites.push({
        id,
        x: x - column - 0.5 - scatter * jitter(id, 0, seed),
        y: v * rows - row - 0.5 - scatter * jitter(id, 1, seed),
      });
    }
  }
  return sites;
}

const squared = ({ x, y }: Cell): number => x * x + y * y;
const closest = (sites: Cell[]): Cell => sites.reduce((best, site) => (squared(site) < squared(best) ? site : best));

/** The Voronoi cell under a point, with the distance in cells to its border, whose corners are rounded by `rounding`. */
export function voronoi(u: number, v: number, grid: CellGrid, rounding: number): Cell & { inset: number } {
  const sites = sitesAround(u, v, grid, 2);
  const own = closest(sites);
  let nearness = 0;
  for (const site of sites) {
    if (site === own) continue;
    const toBisector = (squared(site) - squared(own)) / (2 * Math.sqrt((site.x - own.x) ** 2 + (site.y - own.y) ** 2));
    nearness += Math.exp(-toBisector / rounding);
  }
  return { id: own.id, x: own.x, y: own.y, inset: -rounding * Math.log(nearness) };
}

/** Round spots of many sizes in a `share` of the cells: 1 at the middle of the largest, and 0 between them. */
export function spots(u: number, v: number, cells: number, share: number, seed: number): number {
  let strongest = 0;
  for (const site of sitesAround(u, v, { columns: cells, rows: cells, scatter: 0.5, seed }, 1)) {
    const size = 1 - (jitter(site.id, 2, seed) + 1) / (2 * share);
    if (size <= 0) continue;
    const radius = 0.2 + 0.3 * size * size;
    strongest = Math.max(strongest, 2 * radius * Math.max(0, 1 - squared(site) / radius ** 2) ** 2);
  }
  return strongest;
}

/** The piece under a point in rows of rectangles, each row shifted by `shift(row)` of a piece. Offsets are in tiles. */
export function courses(u: number, v: number, columns: number, rows: number, shift: (row: number) => number): Cell {
  const row = Math.floor(wrap(v, 1) * rows);
  const x = wrap(u * columns + shift(row), columns);
  return { id: row * columns + Math.floor(x), x: (wrap(x, 1) - 0.5) / columns, y: (wrap(v * rows, 1) - 0.5) / rows };
}
