// The contract that the providers and the receiver share.
import type { ContextSchema } from '@acp-gate/context';

export const user_entitlements: ContextSchema<{ roles: string[]; max_discount_usd: number }> = {
  type: 'object',
  required: ['roles', 'max_discount_usd'],
  properties: {
    roles: { type: 'array', items: { type: 'string' } },
    max_discount_usd: { type: 'number', minimum: 0 },
  },
};

export const conversion_results: ContextSchema<Record<'email' | 'sms' | 'phone', number>> = {
  type: 'object',
  required: ['email', 'sms', 'phone'],
  additionalProperties: { type: 'number', minimum: 0, maximum: 1 },
};

export const consent_status: ContextSchema<Record<'email' | 'sms' | 'phone', boolean>> = {
  type: 'object',
  required: ['email', 'sms', 'phone'],
  additionalProperties: { type: 'boolean' },
};

export const active_runs: ContextSchema<{ runs: string[] }> = {
  type: 'object',
  required: ['runs'],
  properties: { runs: { type: 'array', items: { type: 'string' } } },
};
