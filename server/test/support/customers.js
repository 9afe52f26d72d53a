/** The customers of a site that signs its players in. */
import { createHmac } from 'node:crypto';

export const JWT_SECRET = 'a-secret-of-the-site-for-tests-only';
const FAR_FUTURE = Date.parse('2040-01-01') / 1000;

/** Signed without the library that checks it. */
export function tokenOf(claims, secret = JWT_SECRET, alg = 'HS256') {
  const parts = [{ alg }, { exp: FAR_FUTURE, ...claims }].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  );
  const signature = createHmac(`sha${alg.slice(2)}`, secret)
    .update(parts.join('.'))
    .digest('base64url');
  return [...parts, signature].join('.');
}

export const ADA = tokenOf({ sub: 'customer-17', name: 'Ada Lovelace of the Analytical Engine' });
export const BOB = tokenOf({ sub: 'customer-18', name: 'Bob' });
