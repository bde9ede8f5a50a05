// Every way to mount the gate. A caller names its party in the x-party header.
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { DefaultRequestHandler, InMemoryTaskStore, ServerCallContext } from '@a2a-js/sdk/server';
import {
  agentCardHandler,
  jsonRpcHandler,
  restHandler,
  UserBuilder,
} from '@a2a-js/sdk/server/express';
import { A2AService, grpcService } from '@a2a-js/sdk/server/grpc';
import { withAcp } from '@acp-gate/a2a';
import * as onExpress from '@acp-gate/express';
import * as onKoa from '@acp-gate/koa';
import { a2a } from '@acp-gate/koa/a2a';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import * as legacy from 'a2a-sdk-0.3/server';
import * as legacyExpress from 'a2a-sdk-0.3/server/express';
import express5 from 'express';
import express4 from 'express4';
import Koa3 from 'koa';
import Koa2 from 'koa2';
import { cardAt, executorOf, Host, later, openGate, serve } from './agent.js';

const CARD = '/.well-known/agent-card.json';
const SCHEMA_URL = 'https://example.com/schema/acp-v1.0.0.json';

export const byHeader = { identify: (caller) => caller.get('x-party') };
export const byContext = { identify: (context) => context.state.get('headers')?.['x-party'] };

const JSON_RPC = ['1.0 JSON-RPC', '0.3 JSON-RPC'];
const HTTP = [...JSON_RPC, '1.0 HTTP+JSON', '0.3 HTTP+JSON'];

/** Every caller is anonymous to the SDK, so that all of them share their tasks: the worst case. */
export function sdkRoutes(app, requestHandler, more = {}) {
  const legacyCompat = { enabled: true };
  const options = {
    requestHandler,
    userBuilder: UserBuilder.noAuthentication,
    legacyCompat,
    ...more,
  };
  app.use(CARD, agentCardHandler({ agentCardProvider: requestHandler, legacyCompat }));
  app.use('/a2a', jsonRpcHandler(options));
  app.use('/rest', restHandler(options));
  return app;
}

export const plainHandler = ({ url, host, tasks = new InMemoryTaskStore() }) =>
  new DefaultRequestHandler(cardAt(url), tasks, executorOf(host));

const gatedHandler = ({ gate, url, host, tasks }, options, card = cardAt(url)) =>
  new DefaultRequestHandler(...withAcp(gate, card, tasks, executorOf(host), options));

export const expressRoute = (host) => (req, res, next) =>
  host.handle(req.acp, req.body).then((data) => res.json(data ?? { noted: true }), next);

export const koaRoute = (host) => async (ctx, next) => {
  if (ctx.path !== '/leads') return next();
  ctx.body = (await host.handle(ctx.state.acp, ctx.request.body)) ?? { noted: true };
};

const expressAgent = (express) => (site) =>
  sdkRoutes(express().use(onExpress.acp(site.gate, byHeader)), plainHandler(site)).post(
    '/leads',
    express.json(),
    expressRoute(site.host),
  );

const koaAgent = (Koa) => (site) =>
  new Koa()
    .use(onKoa.acp(site.gate, byHeader))
    .use(a2a(plainHandler(site)))
    .use(koaRoute(site.host));

function legacyAgent({ gate, url, host }) {
  const executor = {
    async execute({ userMessage, contextId, context }, bus) {
      const data = await host.handle(
        context.user.delivery,
        userMessage.parts.find((part) => part.data)?.data,
      );
      const parts = [data ? { kind: 'data', data } : { kind: 'text', text: 'Noted.' }];
      bus.publish({ kind: 'message', messageId: randomUUID(), role: 'agent', contextId, parts });
      bus.finished();
    },
  };
  const { supportedInterfaces: _, ...shared } = cardAt(url);
  const additionalInterfaces = [{ url: `${url}/rest`, transport: 'HTTP+JSON' }];
  const card = { ...shared, protocolVersion: '0.3.0', url: `${url}/a2a`, additionalInterfaces };
  const requestHandler = new legacy.DefaultRequestHandler(
    card,
    new legacy.InMemoryTaskStore(),
    executor,
  );
  const userBuilder = async (req) => ({ isAuthenticated: false, userName: '', delivery: req.acp });
  return express4()
    .use(onExpress.acp(gate, byHeader))
    .use(CARD, legacyExpress.agentCardHandler({ agentCardProvider: requestHandler }))
    .use('/a2a', legacyExpress.jsonRpcHandler({ requestHandler, userBuilder }))
    .use('/rest', legacyExpress.restHandler({ requestHandler, userBuilder }));
}

async function wrappedAgent(site) {
  const grpc = new Server();
  const port = await promisify(grpc.bindAsync).call(
    grpc,
    '127.0.0.1:0',
    ServerCredentials.createInsecure(),
  );
  later(() => grpc.forceShutdown());
  const card = cardAt(site.url, {}, [
    { url: `127.0.0.1:${port}`, protocolBinding: 'GRPC', protocolVersion: '1.0' },
  ]);
  const requestHandler = gatedHandler(site, byContext, card);
  grpc.addService(
    A2AService,
    grpcService({ requestHandler, userBuilder: UserBuilder.noAuthentication }),
  );
  return sdkRoutes(express5(), requestHandler);
}

const stackedAgent = (more) => (site) => {
  const requestHandler = gatedHandler(site);
  return sdkRoutes(express5().use(onExpress.acp(site.gate, byHeader)), requestHandler, more).post(
    '/leads',
    onExpress.requireAcp(site.gate, byHeader),
    expressRoute(site.host),
  );
};

const ownCard = ({ url }) => ({ ...byHeader, card: cardAt(url) });

export const MOUNTINGS = {
  'Express 5': { wires: [...HTTP, 'HTTPS'], build: expressAgent(express5) },
  'Express 4': { wires: [...HTTP, 'HTTPS'], build: expressAgent(express4) },
  'Express 4 with SDK 0.3': { wires: ['0.3 JSON-RPC', '0.3 HTTP+JSON'], build: legacyAgent },
  'Koa 3': { wires: [...JSON_RPC, 'HTTPS'], build: koaAgent(Koa3) },
  'Koa 2': { wires: [...JSON_RPC, 'HTTPS'], build: koaAgent(Koa2) },
  'requireAcp on Express': {
    wires: ['HTTPS'],
    build: ({ gate, host }) =>
      express5().post('/leads', onExpress.requireAcp(gate, byHeader), expressRoute(host)),
  },
  'requireAcp on Koa': {
    wires: ['HTTPS'],
    build: ({ gate, host }) => new Koa3().use(onKoa.requireAcp(gate, byHeader)).use(koaRoute(host)),
  },
  withAcp: { wires: [...HTTP, 'gRPC'], schemaUrl: SCHEMA_URL, build: wrappedAgent },
  'withAcp on Koa': {
    wires: JSON_RPC,
    schemaUrl: SCHEMA_URL,
    build: (site) => new Koa3().use(a2a(gatedHandler(site, byContext))),
  },
  'stacked on Express': { wires: [...HTTP, 'HTTPS'], build: stackedAgent() },
  'stacked with a contextBuilder': {
    wires: JSON_RPC,
    build: stackedAgent({
      contextBuilder: ({ user, requestedVersion }) =>
        new ServerCallContext({ user, requestedVersion }),
    }),
  },
  'stacked on Koa': {
    wires: JSON_RPC,
    build: (site) => new Koa3().use(onKoa.acp(site.gate, byHeader)).use(a2a(gatedHandler(site))),
  },
  'onEnvelope on Express': {
    wires: [...HTTP, 'HTTPS'],
    onEnvelope: true,
    build: (site) => express5().use(onExpress.acp(site.gate, ownCard(site))),
  },
  'onEnvelope on Koa': {
    wires: [...HTTP, 'HTTPS'],
    onEnvelope: true,
    build: (site) => new Koa3().use(onKoa.acp(site.gate, ownCard(site))),
  },
  'onEnvelope with withAcp': {
    wires: ['1.0 JSON-RPC', 'gRPC'],
    onEnvelope: true,
    schemaUrl: SCHEMA_URL,
    build: wrappedAgent,
  },
};

export async function mount(name, options = {}) {
  const { build, schemaUrl, onEnvelope } = MOUNTINGS[name];
  const host = new Host();
  const handler = onEnvelope && {
    onEnvelope: (delivery) => host.handle(delivery, delivery.envelope),
  };
  const site = {
    host,
    tasks: new InMemoryTaskStore(),
    ...openGate({ schemaUrl, ...handler, ...options }),
  };
  site.url = await serve((url) => build({ ...site, url }));
  return site;
}
