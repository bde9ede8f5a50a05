// The outbound gate over HTTP: what the host answers is checked, and ends the delivery.
import type { ServerResponse } from 'node:http';
import { HOST_FAILED } from '../carriage/answer.js';
import { V1 } from '../carriage/dialect.js';
import { emit, release } from '../carriage/outbound.js';
import { parseJson } from '../carriage/parse.js';
import { detach, WITHHELD } from '../carriage/references.js';
import type { Exchange } from '../carriage/stacking.js';
import { findStray } from '../carriage/stray.js';
import { claimsEnvelope, claimsError } from '../schema/documents.js';
import { Authorship } from './authorship.js';
import { JSON_TYPE } from './body.js';
import type { Call } from './call.js';
import type { Filter, Revision } from './intercept.js';
import {
  hideException,
  isFailureStatus,
  MAY_HAVE_FAILED,
  reportsFailure,
  taskIdOf,
} from './outcome.js';
import { answerReply, type Reply } from './reply.js';

/** Only a text that matches can hold an envelope or a reference, so no other needs parsing. */
const MAY_HOLD_ENVELOPE = /envelope_id|"acp\\*"/;

const DATA_LINE = /^data:(.*)\r?\n?/gm;

export class ResponseGate implements Filter {
  readonly anyType: boolean;
  readonly #res: ServerResponse;
  readonly #exchange: Exchange;
  readonly #call: Call | undefined;
  readonly #unrouted: Reply | undefined;
  readonly #authorship: Authorship;
  #patience: NodeJS.Timeout | undefined;
  #ended = false;

  /** `unrouted` answers in place of the framework's own 404. */
  constructor(res: ServerResponse, exchange: Exchange, call?: Call, unrouted?: Reply) {
    this.#res = res;
    this.#exchange = exchange;
    this.#call = call;
    this.#unrouted = unrouted;
    this.#authorship = new Authorship(call, exchange.admission?.delivery);
    this.anyType = !!exchange.admission;
    if (!exchange.admission) return;

    // A host goes on working after its caller has left, but it may never end the response.
    const onClose = () => {
      if (this.#ended) return;
      const { leaseMs } = exchange.boundary.settings.limits;
      this.#patience = setTimeout(() => this.#finish('failed'), leaseMs).unref();
    };
    if (res.destroyed) onClose();
    else res.on('close', onClose);
  }

  body(text: string): Revision {
    const res = this.#res;
    if (this.#exchange.delegated) return this.#finish('handled');
    if (this.#unrouted && res.statusCode === 404) {
      if (!JSON_TYPE.test(`${res.getHeader('content-type')}`)) return this.#replace(this.#unrouted);
    }
    if (this.#exchange.admission && res.statusCode >= 500) {
      return this.#replace(answerReply(HOST_FAILED, this.#call));
    }

    // Koa drops the body once the caller has left, so there is no telling what it said.
    const failed = isFailureStatus(res.statusCode) || (res.destroyed && text === '');
    if (!failed && !this.#isOfInterest(text)) return this.#finish('handled');
    return this.#revise(text, failed).then((revised) => {
      if (revised !== undefined) {
        res.removeHeader('etag');
        res.setHeader('Cache-Control', 'no-store');
      }
      void this.#finish('handled');
      return revised;
    });
  }

  event(text: string): Revision {
    const failed = /^event: ?error/m.test(text);
    if (this.#exchange.delegated || (!failed && !this.#isOfInterest(text))) return undefined;
    const data = Array.from(text.matchAll(DATA_LINE), (line) => line[1]).join('\n');
    return this.#revise(data, failed).then((revised) => {
      const fields = text.replace(DATA_LINE, '').trim();
      return revised && `${fields && `${fields}\n`}data: ${revised}\n\n`;
    });
  }

  end(): Promise<undefined> | undefined {
    return this.#finish(isFailureStatus(this.#res.statusCode) ? 'failed' : 'handled');
  }

  #isOfInterest(text: string): boolean {
    return (
      MAY_HOLD_ENVELOPE.test(text) || (!!this.#exchange.admission && MAY_HAVE_FAILED.test(text))
    );
  }

  async #revise(text: string, failed: boolean): Promise<string | undefined> {
    const { admission } = this.#exchange;
    const dialect = this.#call?.dialect;
    const response = parseJson(text);
    const unhandled = failed || reportsFailure(response, dialect);
    const hidden = unhandled && admission && dialect && hideException(response, dialect);
    const released = await this.#release(response);
    if (!dialect && released !== response && claimsError(released)) this.#res.statusCode = 503;
    if (unhandled) await this.#finish('failed');
    return hidden || released !== response ? JSON.stringify(released) : undefined;
  }

  async #release(response: unknown): Promise<unknown> {
    // Over HTTPS the body is a document, so the receipt stands in for one that is withheld.
    const standIn = this.#exchange.admission?.receipt ?? WITHHELD;
    if (!this.#call && claimsEnvelope(response) && !findStray(response, response)) {
      return (await emit(response, await this.#exchange.recipient(), 'https')) ?? standIn;
    }
    const detached = detach(response, this.#call?.dialect ?? V1);
    if (detached.value === response) return response;
    const to = await this.#exchange.recipient();
    const taskId = taskIdOf(response);
    const released = await release(detached, to, (slot) => this.#authorship.isNew(slot, taskId));
    return released === WITHHELD ? standIn : released;
  }

  async #replace({ status, headers, body }: Reply): Promise<string> {
    await this.#finish('failed');
    this.#res.statusMessage = '';
    this.#res.removeHeader('etag');
    this.#res.writeHead(status, headers);
    return body;
  }

  /** A failure is awaited, so that a retry finds it. Only the first outcome counts. */
  #finish(outcome: 'handled' | 'failed'): Promise<undefined> | undefined {
    const { admission, delegated } = this.#exchange;
    this.#ended = true;
    this.#exchange.close();
    clearTimeout(this.#patience);
    const recorded = delegated ? undefined : admission?.finish(outcome);
    return outcome === 'failed' ? recorded?.then(() => undefined) : undefined;
  }
}
