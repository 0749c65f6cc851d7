export { diagnoseFile, repairFile } from '../diagnose/file';
export { diagnoseImage } from '../diagnose/image';
export { convertModel, diagnoseModel } from '../diagnose/lazy-model';
export { repairImage } from '../diagnose/repair';
