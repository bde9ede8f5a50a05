export type { Audit, AuditResult } from './audits/audit.js';
export { audits, type CheckOptions, check, type Report } from './audits/check.js';
