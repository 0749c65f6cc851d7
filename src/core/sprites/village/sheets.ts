import { bakeSprites } from '../bake';
import type { BakedSheet } from '../pages';
import type { SpriteBakeOptions } from '../schema';
import { modelFromShapes, type Shape } from '../shapes';
import { chapel, cottage, inn, litWindows } from './houses';
import { paintGround, paintPuffs } from './painted';
import type { VillageSheetName } from './plan';
import { campfire, oak, pine, sandbags, supplies } from './props';
import { hull, PAINTS, turret } from './tanks';

const HULL = { directions: 48 };
/** Its shadow would fall on the hull, which is not flat ground. */
const TURRET = { directions: 48, shadow: false };
const WINDOWS = { directions: 4, sun: false, shadow: false };

const MODELS = {
  hull: [() => hull(PAINTS.olive), HULL],
  turret: [() => turret(PAINTS.olive), TURRET],
  sandHull: [() => hull(PAINTS.sand), {}],
  sandTurret: [() => turret(PAINTS.sand), TURRET],
  wreck: [() => hull(PAINTS.burnt), {}],
  cottage: [cottage, {}],
  inn: [inn, {}],
  chapel: [chapel, {}],
  cottageWindows: [() => litWindows(cottage()), WINDOWS],
  innWindows: [() => litWindows(inn()), WINDOWS],
  chapelWindows: [() => litWindows(chapel()), WINDOWS],
  oak: [oak, {}],
  pine: [pine, { directions: 1 }],
  supplies: [supplies, {}],
  sandbags: [sandbags, {}],
  campfire: [campfire, { directions: 1 }],
} satisfies Partial<Record<VillageSheetName, [() => Shape[], SpriteBakeOptions]>>;

/** One of the sheets of the playground's night scene. `unlit` leaves out the sun and the ground shadow. */
export function bakeVillageSheet(name: VillageSheetName, unlit: boolean): BakedSheet {
  if (name === 'ground') return paintGround();
  if (name === 'puffs') return paintPuffs();
  const [shapes, options] = MODELS[name];
  const model = modelFromShapes({ shapes: shapes(), grain: 0.05 });
  return bakeSprites(model, name, { ...options, ...(unlit && { sun: false, shadow: false }) });
}
