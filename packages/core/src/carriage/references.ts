// Takes the envelopes out of anything that A2A sends or stores, leaving references behind.
import { isObject, type JsonObject } from '../json.js';
import { claimsEnvelope } from '../schema/documents.js';
import type { Dialect } from './dialect.js';
import { MAX_BODY_DEPTH, TOO_DEEP } from './parse.js';
import { findStray, holdsBlocks, resemblesEnvelope } from './stray.js';

const REFERENCE_TYPE = 'acp-gate.reference';
export const WITHHELD = 'An ACP envelope was withheld.';

/** A part that held an envelope or a reference, and may be given an envelope again. */
export interface Slot {
  envelopeId: string;
  /** Undefined if the part was already a reference. */
  envelope: JsonObject | undefined;
  fill(envelope: unknown): void;
  withhold(): void;
}

export interface Detached<T> {
  /** A copy that holds no envelope, or the value itself if there was nothing to do. */
  value: T;
  /** History has none: it shows only references. */
  slots: Slot[];
  /** An envelope was somewhere other than alone in a DataPart, and a text stands in its place. */
  misplaced: boolean;
}

type Findings = Omit<Detached<unknown>, 'value'> & { dialect: Dialect };

export function detach<T>(value: T, dialect: Dialect): Detached<T> {
  const found: Findings = { slots: [], misplaced: false, dialect };
  const copy = visit(value, false, found, 0) as T;
  return { value: copy, slots: found.slots, misplaced: found.misplaced };
}

function visit(value: unknown, inHistory: boolean, found: Findings, depth: number): unknown {
  if (resemblesEnvelope(value) || value === TOO_DEEP || depth > MAX_BODY_DEPTH) {
    found.misplaced = true;
    return WITHHELD;
  }
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;

  let copy: JsonObject | undefined;
  for (const [name, held] of Object.entries(value)) {
    const next =
      (name === 'parts' || name === found.dialect.parts) && Array.isArray(held)
        ? visitParts(held, inHistory, found)
        : visit(held, inHistory || name === 'history', found, depth + 1);
    if (Object.is(next, held)) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as JsonObject;
    copy[name] = next;
  }
  return copy ?? value;
}

function visitParts(parts: unknown[], inHistory: boolean, found: Findings): unknown[] {
  const { dialect } = found;
  const dataOf = (part: unknown) => isObject(part) && dialect.dataOf(part);
  const carrier = parts.findIndex((part) => claimsEnvelope(dataOf(part)));
  let copy: unknown[] | undefined;

  for (const [index, part] of parts.entries()) {
    const put = (replacement: JsonObject) => {
      copy ??= [...parts];
      copy[index] = replacement;
    };
    const withhold = () => put(dialect.text(WITHHELD));
    const fill = (value: unknown) => put(dialect.data(value, part as JsonObject));

    const data = dataOf(part);
    const envelope = index === carrier ? (data as JsonObject) : undefined;
    const split = carrier >= 0 && !envelope && (claimsEnvelope(data) || holdsBlocks(data));
    if (split || findStray(part, envelope)) {
      found.misplaced = true;
      withhold();
      continue;
    }

    const named = envelope ? envelope.acp : isObject(data) && data.type === REFERENCE_TYPE && data;
    if (!envelope && (!named || inHistory)) continue;
    const id = isObject(named) && named.envelope_id;
    const envelopeId = typeof id === 'string' ? id : '';
    fill({ type: REFERENCE_TYPE, envelope_id: envelopeId });
    if (!inHistory) found.slots.push({ envelopeId, envelope, fill, withhold });
  }
  return copy ?? parts;
}
