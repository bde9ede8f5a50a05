import type { AgentCard } from '@a2a-js/sdk';
import { withLegacyMembers } from '@acp-gate/core/http';
import { digest } from '@acp-gate/core/internal';
import type { ParameterizedContext as Context } from 'koa';

export function serveCard(ctx: Context, card: AgentCard): void {
  const isLegacy = (ctx.get('A2A-Version') || '0.3').startsWith('0.');
  const body = JSON.stringify(isLegacy ? withLegacyMembers({ ...card }) : card);
  ctx.status = 200;
  ctx.type = 'json';
  ctx.etag = `W/"${digest(body)}"`;
  ctx.vary('A2A-Version');
  ctx.set('Cache-Control', 'public, max-age=3600');
  if (ctx.fresh) ctx.status = 304;
  else ctx.body = body;
}
