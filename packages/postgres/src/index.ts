export type { PostgresOptions } from './database.js';
export { type PostgresReplayMemory, postgresReplayMemory } from './replay-memory.js';
export { postgresStore } from './store.js';
