export { prepareRelief } from '../grazing/relief';
