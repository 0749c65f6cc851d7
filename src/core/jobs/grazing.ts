export { matchDepth, recoverRelief } from '../grazing/recover';
export { prepareRelief } from '../grazing/relief';
export { buildShape } from '../grazing/shapes';
export { toTexels } from '../material/texels';
