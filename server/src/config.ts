/** The server's settings, from the environment. docs/reference/server-api.md explains each. */
import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { checkChoice, checkEntries, checkWholeNumber, refuse } from '../../src/game/core/check.js';

export interface JwtConfig {
  /** A shared secret, or the address of a key set. */
  readonly key: string | URL;
  readonly issuer: string | undefined;
  readonly audience: string | undefined;
}

export interface Config {
  readonly host: string;
  readonly port: number;
  readonly databaseUrl: string;
  readonly redisUrl: string | undefined;
  /** It has no scheme: a client takes the scheme from the server's address. */
  readonly publicAddress: string | undefined;
  /** Empty for loopback only. */
  readonly allowedOrigins: readonly string[];
  readonly adminToken: string | undefined;
  /** Undefined if the site signs nobody in. */
  readonly jwt: JwtConfig | undefined;
  readonly webhook: { readonly url: string; readonly secret: string } | undefined;
  readonly metricsToken: string | undefined;
  /** The number of proxies in front, or their addresses. */
  readonly trustProxy: number | string[];
  readonly rateLimit: number;
  /** 0 for no limit. */
  readonly maxDatabaseBytes: number;
  readonly retentionDays: number | undefined;
  readonly filtersNames: boolean;
  readonly workers: number;
  readonly maxQueue: number;
  readonly verifyTimeoutMs: number;
  readonly maxRooms: number | undefined;
  readonly shutdownSeconds: number;
  readonly logLevel: string;
}

export const MAX_PORT = 65_535;
export const DEFAULT_RATE_LIMIT = 600;

const ON = ['on', 'true', 'yes', '1'];
const OFF = ['off', 'false', 'no', '0'];
const WEB_SCHEMES = ['https://', 'http://'];
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const DEFAULT_MAX_WORKERS = 4;
const QUEUED_PER_WORKER = 32;

const wordsOf = (text = ''): string[] => text.match(/[^\s,;]+/g) ?? [];

/** Returns the origin as a browser sends it. A page's full URL is accepted too. */
function checkOrigin(word: string): string {
  if (word === '*' || word.toLowerCase() === 'null') return word.toLowerCase();
  return /^https?:\/\/[^*]+$/i.test(word) && URL.canParse(word)
    ? new URL(word).origin
    : refuse('An origin in ALLOWED_ORIGINS', word, 'like https://example.com, or null, or *');
}

/** "On" trusts one proxy. If it trusted any number, a client could forge its address. */
function readTrustProxy(text = 'loopback'): Config['trustProxy'] {
  const word = text.toLowerCase();
  if (ON.includes(word) || OFF.includes(word)) return ON.includes(word) ? 1 : 0;
  if (/^\d+$/.test(word)) return Number(word);
  const isNetwork = (each: string): boolean =>
    each === 'loopback' || isIP(each.split('/')[0] ?? '') > 0;
  return wordsOf(word).every(isNetwork)
    ? wordsOf(word)
    : refuse('TRUST_PROXY', text, 'loopback, on, off, a number of proxies, or their addresses');
}

function readJwt(text: (name: string) => string | undefined, keySet?: string): Config['jwt'] {
  const [secret, issuer, audience] = ['JWT_SECRET', 'JWT_ISSUER', 'JWT_AUDIENCE'].map(text);
  if (secret && keySet) throw new Error('Set JWT_SECRET or JWKS_URL, not both.');
  if (!keySet) return secret ? { key: secret, issuer, audience } : undefined;
  // Otherwise a token that the same provider made for any other site would pass.
  if (!issuer || !audience) throw new Error('JWKS_URL needs JWT_ISSUER and JWT_AUDIENCE.');
  return { key: new URL(keySet), issuer, audience };
}

function readWebhook(url?: string, secret?: string): Config['webhook'] {
  if (!url) return;
  if (!secret || !/^(whsec_)?[A-Za-z\d+/]{16,}={0,2}$/.test(secret))
    throw new Error(
      'WEBHOOK_URL needs a WEBHOOK_SECRET in base64, such as `openssl rand -base64 32` makes.',
    );
  return { url, secret };
}

/** `overrides` is the `env` option of `createServer`. */
export function withOverrides(env: NodeJS.ProcessEnv, overrides: object): NodeJS.ProcessEnv {
  const given = checkEntries('env', overrides).map(([name, value]) =>
    ['string', 'number'].includes(typeof value)
      ? [name, String(value)]
      : refuse(`env.${name}`, value, 'text or a number'),
  );
  return { ...env, ...overrides, ...Object.fromEntries(given) };
}

/** Throws an error that names a bad value and what is allowed. An empty variable counts as unset. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const text = (name: string): string | undefined => env[name]?.trim() || undefined;

  function whole(name: string, fallback: number, min: number, max: number): number {
    const given = text(name) ?? String(fallback);
    return checkWholeNumber(name, /^\d+$/.test(given) ? Number(given) : given, min, max);
  }

  // The value is not quoted, since it may hold a password.
  function address(name: string, schemes: string[]): string | undefined {
    const given = text(name);
    if (!given || schemes.some((scheme) => given.toLowerCase().startsWith(scheme))) return given;
    throw new Error(`${name} must begin with ${schemes.join(' or ')}.`);
  }

  const cores = Math.min(availableParallelism(), DEFAULT_MAX_WORKERS);
  const workers = whole('WORKERS', cores, 1, 256);
  return {
    host: text('HOST') ?? '127.0.0.1',
    port: whole('PORT', 2567, 0, MAX_PORT),
    databaseUrl:
      address('DATABASE_URL', ['file:', 'postgres://', 'postgresql://']) ?? 'file:arkapong.db',
    redisUrl: address('REDIS_URL', ['redis://', 'rediss://']),
    publicAddress: text('PUBLIC_ADDRESS')?.replace(/^\w+:\/\/|\/+$/g, ''),
    allowedOrigins: wordsOf(text('ALLOWED_ORIGINS')).map(checkOrigin),
    adminToken: text('ADMIN_TOKEN'),
    jwt: readJwt(text, address('JWKS_URL', WEB_SCHEMES)),
    webhook: readWebhook(address('WEBHOOK_URL', WEB_SCHEMES), text('WEBHOOK_SECRET')),
    metricsToken: text('METRICS_TOKEN'),
    trustProxy: readTrustProxy(text('TRUST_PROXY')),
    rateLimit: whole('RATE_LIMIT', DEFAULT_RATE_LIMIT, 0, 1_000_000),
    maxDatabaseBytes: whole('MAX_DATABASE_MB', 4000, 0, 100_000_000) * 1e6,
    retentionDays: text('RETENTION_DAYS') ? whole('RETENTION_DAYS', 0, 1, 36_500) : undefined,
    filtersNames: ON.includes(
      checkChoice('NAME_FILTER', text('NAME_FILTER') ?? 'on', [...ON, ...OFF]),
    ),
    workers,
    maxQueue: whole('MAX_QUEUE', workers * QUEUED_PER_WORKER, 1, 100_000),
    verifyTimeoutMs: whole('VERIFY_TIMEOUT_MS', 20_000, 1, 600_000),
    maxRooms: text('MAX_ROOMS') ? whole('MAX_ROOMS', 0, 0, 100_000) : undefined,
    shutdownSeconds: whole('SHUTDOWN_SECONDS', 300, 0, 3600),
    logLevel: checkChoice('LOG_LEVEL', text('LOG_LEVEL') ?? 'info', LOG_LEVELS),
  };
}
