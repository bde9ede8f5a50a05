import type { Middleware } from 'koa';
import { demand } from './options.js';
import type { Provider } from './provider/provider.js';

/** Serves `GET /acp/v1/context/{context_type}`. Other requests pass. */
export function acpContext(provider: Provider): Middleware {
  demand(provider?.handle, 'acpContext takes the result of createProvider');
  return async function acpContext(ctx, next) {
    const answer = await provider.handle(ctx);
    if (!answer) return next();
    ctx.status = answer.status;
    ctx.set(answer.headers);
    ctx.body = answer.body;
  };
}
