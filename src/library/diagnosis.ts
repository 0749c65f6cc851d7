export type {
  Finding,
  FindingCode,
  Fix,
  ImageDiagnosis,
  ModelDiagnosis,
  NormalMapDiagnosis,
} from '../core/diagnose/findings';
export { type DiagnoseOptions, diagnoseImage } from '../core/diagnose/image';
export { convertModel, diagnoseModel } from '../core/diagnose/lazy-model';
export { type RepairOptions, repairImage } from '../core/diagnose/repair';
