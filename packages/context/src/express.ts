import type { RequestHandler } from 'express';
import { demand } from './options.js';
import type { Provider } from './provider/provider.js';

/** Serves `GET /acp/v1/context/{context_type}`. Other requests pass. */
export function acpContext(provider: Provider): RequestHandler {
  demand(provider?.handle, 'acpContext takes the result of createProvider');
  return function acpContext(req, res, next) {
    provider
      .handle(req)
      .then((answer) => {
        if (answer) res.status(answer.status).set(answer.headers).end(answer.body);
        else next();
      })
      .catch(next);
  };
}
