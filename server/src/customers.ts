/** The site's own signed-in players, who prove who they are with its JWT. */
import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { LONG_NAME_LENGTH } from '../../src/online/contestProtocol.js';
import { cutName } from '../../src/store/names.js';
import type { JwtConfig } from './config.js';
import { hashOf } from './hash.js';
import { Refusal } from './refusal.js';

const MAX_SUBJECT_LENGTH = 255;
const RETRY_SECONDS = 5;

export interface Customer {
  /** The site's id for them. It is never public. */
  readonly subject: string;
  readonly name: string | undefined;
}

export interface Customers {
  /** Throws `token-expired` or `unauthorized`. */
  verify(token: string): Promise<Customer>;
  playerOf(subject: string): string;
}

/** A JWT's header is a JSON object in base64url. A player's secret is never one. */
export const isJwt = (token: string): boolean => /^ey[\w-]+\.[\w-]+\.[\w-]*$/.test(token);

const unauthorized = (why: string): Refusal =>
  new Refusal('unauthorized', `The token is refused: ${why}`);

/** A key set that cannot be fetched is no fault of the token's. */
function keySetAt(url: URL): JWTVerifyGetKey {
  const keySet = createRemoteJWKSet(url);
  const { JWKSNoMatchingKey, JWKSMultipleMatchingKeys, JOSENotSupported } = errors;
  return (...given) =>
    keySet(...given).catch((error: unknown) => {
      if (
        [JWKSNoMatchingKey, JWKSMultipleMatchingKeys, JOSENotSupported].some(
          (type) => error instanceof type,
        )
      )
        throw error;
      throw new Refusal('unavailable', 'The keys at JWKS_URL cannot be fetched.', RETRY_SECONDS);
    });
}

function customerOf({ sub, name }: JWTPayload): Customer {
  const subject = Number.isSafeInteger(sub) ? String(sub) : sub;
  if (
    typeof subject !== 'string' ||
    !/^\P{Cc}+$/u.test(subject) ||
    subject.length > MAX_SUBJECT_LENGTH
  )
    throw unauthorized(`its sub must be text of 1 to ${MAX_SUBJECT_LENGTH} characters.`);
  const shown = typeof name === 'string' && cutName(name, LONG_NAME_LENGTH).trim().toWellFormed();
  return { subject, name: shown || undefined };
}

/** `salt` is secret, so that nobody can work out a customer's player id. */
export function createCustomers(config: JwtConfig | undefined, salt: string): Customers {
  const { key, issuer, audience } = config ?? {};
  const isShared = typeof key === 'string';
  const getKey = isShared ? () => new TextEncoder().encode(key) : key && keySetAt(key);
  return {
    playerOf: (subject) => hashOf(salt, subject),
    async verify(token) {
      if (!getKey) throw unauthorized('this server has no JWT_SECRET or JWKS_URL.');
      const { payload } = await jwtVerify(token, getKey, {
        ...{ issuer, audience, requiredClaims: ['sub', 'exp'], currentDate: new Date(Date.now()) },
        // A key set has public keys only, and jose refuses to use one as a shared secret.
        algorithms: isShared ? ['HS256'] : undefined,
      }).catch((error: unknown) => {
        if (error instanceof errors.JWTExpired)
          throw new Refusal('token-expired', 'The token has expired.');
        throw error instanceof errors.JOSEError ? unauthorized(`${error.message}.`) : error;
      });
      return customerOf(payload);
    },
  };
}
