export type { Audit, AuditResult, Exchange, Rule } from './audits/audit.js';
export { audits, type CheckOptions, check, type Report } from './audits/check.js';
