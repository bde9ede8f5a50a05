// Reads from a host's answer whether it handled an envelope.
import { HOST_FAILED } from '../carriage/answer.js';
import type { Dialect } from '../carriage/dialect.js';
import { isObject, type JsonObject } from '../json.js';
import { claimsError } from '../schema/documents.js';

/** Only a text that matches can report a failure, so no other needs parsing. */
export const MAY_HAVE_FAILED = /error"|failed"|rejected"|auth.required"/i;

const UNHANDLED_STATE = /^(task_state_)?(failed|rejected|auth.required)$/i;

/** A 307 or a 308 asks for the same request again, which must not count as a duplicate. */
export const isFailureStatus = (status: number): boolean =>
  status >= 400 || status === 307 || status === 308;

/** The message, task or update in a response, on any wire. */
function resultOf(response: JsonObject): JsonObject {
  const result = isObject(response.result) ? response.result : response;
  const inner = result.message ?? result.task ?? result.statusUpdate ?? result.artifactUpdate;
  return isObject(inner) ? inner : result;
}

export function taskIdOf(response: unknown): string {
  const result = isObject(response) ? resultOf(response) : {};
  const id = result.taskId ?? result.id;
  return typeof id === 'string' ? id : '';
}

function partsOf(message: unknown, dialect: Dialect): JsonObject[] {
  const parts = isObject(message) && message[dialect.parts];
  return Array.isArray(parts) ? parts.filter(isObject) : [];
}

export function reportsFailure(response: unknown, dialect: Dialect | undefined): boolean {
  if (!isObject(response)) return false;
  if (claimsError(response) || ('jsonrpc' in response && response.error)) return true;
  if (!dialect) return false;
  const result = resultOf(response);
  const status = isObject(result.status) ? result.status : undefined;
  return (
    UNHANDLED_STATE.test(String(status?.state)) ||
    partsOf(status?.message ?? result, dialect).some((part) => claimsError(dialect.dataOf(part)))
  );
}

/** The SDK shows a caller the text of an executor's exception. This puts ACP's error there. */
export function hideException(response: unknown, dialect: Dialect): boolean {
  if (!isObject(response)) return false;
  const { status, history } = resultOf(response);
  const thrown = [isObject(status) && status.message, history]
    .flat()
    .filter((message) => /^Agent execution error/.test(`${partsOf(message, dialect)[0]?.text}`));
  for (const message of thrown)
    (message as JsonObject)[dialect.parts] = [dialect.data(HOST_FAILED)];
  return thrown.length > 0;
}
