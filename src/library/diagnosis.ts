export type { Finding, FindingCode, Fix, ImageDiagnosis, NormalMapDiagnosis } from '../core/diagnose/findings';
export { type DiagnoseOptions, diagnoseImage } from '../core/diagnose/image';
export { type RepairOptions, repairImage } from '../core/diagnose/repair';
