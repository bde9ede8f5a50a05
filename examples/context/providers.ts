// The specification's four providers. Each would be a service of its own.
import { randomBytes } from 'node:crypto';
import { type ContextSchema, createProvider } from '@acp-gate/context';
import { acpContext } from '@acp-gate/context/express';
import type { Gate } from '@acp-gate/core';
import express from 'express';
import { listen } from './listen.js';
import { active_runs, consent_status, conversion_results, user_entitlements } from './schemas.js';

export const APP_ID = 'runbook-service';

const users = new Map([
  ['user:42', { roles: ['sales'], max_discount_usd: 500 }],
  ['user:43', { roles: ['service'], max_discount_usd: 0 }],
]);

interface Offer<Type, Data> {
  type: Type;
  schema: ContextSchema<Data>;
  ttlSeconds: number;
  find(scope: string): Data | undefined | Promise<Data | undefined>;
}

/** Starts them, and gives what a receiver needs to reach each. */
export async function startProviders(gate: Gate, signal: AbortSignal) {
  async function start<Type extends string, Data extends object>(
    name: string,
    { type, schema, ttlSeconds, find }: Offer<Type, Data>,
  ) {
    const secret = randomBytes(32).toString('hex');
    const provider = createProvider({
      name,
      apps: { [APP_ID]: { secrets: [secret], types: [type] } },
      contexts: {
        [type]: {
          schema,
          schemaVersion: '1.0',
          ttlSeconds,
          resolve: ({ scope }) => (scope ? find(scope) : undefined),
        },
      },
    });
    const url = await listen(express().use(acpContext(provider)), signal);
    return { url, secret, schemas: { [type]: schema } as Record<Type, ContextSchema<Data>> };
  }

  // The scope is a transaction's key, so that no email or phone stands in a URL or a RECORD.
  async function consentOf(key: string) {
    if (!(await gate.transaction(key))) return undefined;
    return {
      email: await gate.consent.mayContact(key, 'email'),
      sms: await gate.consent.mayContact(key, 'sms'),
      phone: await gate.consent.mayContact(key, 'phone'),
    };
  }

  return {
    'identity-service': await start('identity-service', {
      type: 'user_entitlements',
      schema: user_entitlements,
      ttlSeconds: 300,
      find: (user) => users.get(user),
    }),
    'analytics-service': await start('analytics-service', {
      type: 'conversion_results',
      schema: conversion_results,
      ttlSeconds: 3600,
      find: () => ({ phone: 0.31, sms: 0.22, email: 0.09 }),
    }),
    'governance-server': await start('governance-server', {
      type: 'consent_status',
      schema: consent_status,
      // An opt-out must hold from the very next read.
      ttlSeconds: 0,
      find: consentOf,
    }),
    'runbook-service': await start('runbook-service', {
      type: 'active_runs',
      schema: active_runs,
      ttlSeconds: 60,
      find: () => ({ runs: ['trade-in appraisal'] }),
    }),
  };
}
