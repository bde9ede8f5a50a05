export type { Range, Reader, Row, Store, Write } from './store/contract.js';
