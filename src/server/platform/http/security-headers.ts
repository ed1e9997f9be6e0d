import { randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import helmet, { contentSecurityPolicy } from 'helmet';
import type { Config } from '../config.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];
const DIRECTIVES = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  fontSrc: SELF,
  imgSrc: [...SELF, 'blob:'],
  connectSrc: SELF,
  formAction: SELF,
  baseUri: NONE,
  frameAncestors: NONE,
};

/** Fastify's plugin would build helmet anew for every request. */
export function addSecurityHeaders(app: FastifyInstance, config: Config): void {
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: DIRECTIVES },
    frameguard: { action: 'deny' },
    hsts: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  app.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
}

export interface Nonces {
  script: string;
  style: string;
}

/** Lets one page run the inline scripts and styles that carry the returned nonces. */
export function allowNonces(reply: FastifyReply): Nonces {
  const [script, style] = [randomBytes(16).toString('hex'), randomBytes(16).toString('hex')];
  const directives = {
    ...DIRECTIVES,
    scriptSrc: [...SELF, `'nonce-${script}'`],
    styleSrc: [...SELF, `'nonce-${style}'`],
  };
  contentSecurityPolicy({ useDefaults: false, directives })(reply.request.raw, reply.raw, () => {});
  return { script, style };
}
