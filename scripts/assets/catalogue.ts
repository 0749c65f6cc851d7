import { brick } from './materials/brick';
import { wall } from './models/wall';

// In the order the playground shows them. It opens on the first of each.
export const MATERIALS = [brick];
export const MODELS = [wall];
