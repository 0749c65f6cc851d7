export { type BreakdownPoint, breakdownToCsv, describeBreakdown, holdsToDeg } from '../core/grazing/curve';
export { type BreakdownOptions, measureBreakdown } from '../render/grazing/breakdown';
