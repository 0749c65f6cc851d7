export { prepareRelief } from '../grazing/relief';
export { buildShape } from '../grazing/shapes';
