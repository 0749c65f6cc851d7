import { brick } from './materials/brick';
import { cloth } from './materials/cloth';
import { cobbles } from './materials/cobbles';
import { leather } from './materials/leather';
import { planks } from './materials/planks';
import { rivets } from './materials/rivets';
import { rock } from './materials/rock';
import { tiles } from './materials/tiles';
import { cube } from './models/cube';
import { cylinder } from './models/cylinder';
import { knot } from './models/knot';
import { mirrored } from './models/mirrored';
import { sphere } from './models/sphere';
import { vase } from './models/vase';
import { wall } from './models/wall';

// In the order the playground shows them. It opens on the first of each.
export const MATERIALS = [brick, cobbles, rivets, tiles, leather, planks, cloth, rock];
export const MODELS = [wall, sphere, cube, cylinder, knot, vase, mirrored];
