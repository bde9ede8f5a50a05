export type { Guess, Range, Read, Reader, Row, Store, Write } from './store/contract.js';
export { copyStore } from './store/copy.js';
export { newerFormat, STORE_FORMAT } from './store/format.js';
export { type StoreCase, storeSuite } from './store/suite.js';
