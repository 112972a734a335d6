import type { RequestListener } from 'node:http';
import { extname } from 'node:path';
import express, { type RequestHandler } from 'express';
import helmet from 'helmet';
import { say } from '../words/message.ts';
import { dispatch } from './http/dispatch.ts';
import { explainFailure } from './http/failure.ts';
import { found, HttpError } from './http/http-error.ts';
import { isOurHost } from './http/origin.ts';
import { pageKey } from './http/page-cache.ts';
import { Prepared } from './http/prepared.ts';
import type { Route } from './http/route.ts';
import { allAssets } from './rendering/assets.ts';
import type { Services } from './services.ts';

// Plain HTTP is the normal case, so nothing here may ask for HTTPS.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: { policy: 'same-origin' },
});

export function createApp(services: Services, routes: readonly Route[]): RequestListener {
  const app = express();
  app.set('query parser', false);
  app.set('etag', false);
  app.set('trust proxy', services.proxies.named);
  app.use(securityHeaders);
  app.use((request, response, next) => {
    // This header tells our answer from a hotel's Wi-Fi login page, which also says 200.
    response.set('X-Topboard', '1');
    services.proxies.watch(request, response);
    if (isOurHost(request, services.publicUrl)) return next();
    throw new HttpError(
      421,
      say(
        'Topboard does not answer to this name. Use the laptop’s own address, or start it with --public-url.',
      ),
    );
  });
  // A broadcaster's overlay is a page of its own. The API takes no cookie, so any page may read it.
  app.get('/api/*path', (_request, response, next) => {
    response.set({ 'Access-Control-Allow-Origin': '*', 'Cross-Origin-Resource-Policy': 'cross-origin' });
    next();
  });
  app.get('/assets/:name', serveAssets());
  for (const route of routes) app[route.method](route.path, dispatch(services, route));
  app.use(() => found(null, 'page'));
  app.use(explainFailure(services));

  // Nearly every request in a full room is for a page that is ready, and need not pass through Express.
  return (request, response) => {
    const ready =
      request.method === 'GET' && !request.url?.includes('notice=')
        ? services.pages.find(pageKey(request))
        : undefined;
    if (ready && isOurHost(request, services.publicUrl)) ready.send(request, response);
    else app(request, response);
  };
}

function serveAssets(): RequestHandler<{ name: string }> {
  const ready = new Map<string, Prepared>();
  return (request, response) => {
    const { name } = request.params;
    const { bytes } = found(allAssets().get(name), 'file');
    response.type(extname(name)).set('Cache-Control', 'public, max-age=31536000, immutable');
    const asset = ready.get(name) ?? new Prepared(response.getHeaders(), bytes);
    ready.set(name, asset);
    asset.send(request, response);
  };
}
