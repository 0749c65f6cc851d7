export { diagnoseImage } from '../diagnose/image';
export { repairImage } from '../diagnose/repair';
