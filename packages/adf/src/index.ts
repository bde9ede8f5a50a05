export { type AdfExport, type ToAdfOptions, toAdf, withdrawalToAdf } from './export.js';
export { type FromAdfOptions, fromAdf } from './import.js';
