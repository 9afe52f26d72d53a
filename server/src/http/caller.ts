/** Finds out who sent a request, and whether they may call its route. */
import type { Request } from 'express';
import { isJwt, type Customer } from '../customers.js';
import { hashOf, isSameSecret } from '../hash.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';

/** `optional` takes any token, `bearer` needs one, and `metrics` its own or the admin's. A `probe` is outside the rate limit. */
export type Access = 'optional' | 'bearer' | 'metrics' | 'admin' | 'probe';

export interface Caller {
  readonly address: string | undefined;
  /** The id of the player whose secret or JWT is the bearer token. */
  readonly player?: string;
  readonly customer?: Customer;
  readonly isAdmin: boolean;
}

export const tokenOf = (request: Request): string | undefined =>
  /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];

export const isToken = (given: string | undefined, wanted: string | undefined): boolean =>
  !!given && !!wanted && isSameSecret(given, wanted);

const wrongToken = (): Refusal =>
  new Refusal('unauthorized', 'The token in Authorization: Bearer is missing or wrong.');

export async function callerOf(
  request: Request,
  services: Services,
  access?: Access,
): Promise<Caller> {
  const { config, limits, customers } = services;
  const address = services.addressOf(request);
  const token = tokenOf(request);
  const isAdmin = isToken(token, config.adminToken);
  if (access === 'admin' || access === 'metrics') {
    if (access === 'metrics' && !config.metricsToken && !config.adminToken)
      throw new Refusal('unauthorized', 'Metrics are off. Set METRICS_TOKEN to turn them on.');
    // The right token is refused too, or the answer would still tell which guess was right.
    await limits.guesses.check(address);
    if (isAdmin || (access === 'metrics' && isToken(token, config.metricsToken)))
      return { address, isAdmin };
    if (token) await limits.guesses.count(address);
    throw wrongToken();
  }
  if (access === 'bearer' && !token) throw wrongToken();
  if (!token || !access || access === 'probe') return { address, isAdmin: false };
  if (isAdmin) await limits.guesses.check(address);
  if (isAdmin || !isJwt(token)) return { address, isAdmin, player: hashOf(token) };
  const customer = await customers.verify(token);
  return { address, isAdmin, customer, player: customers.playerOf(customer.subject) };
}

/** A body may name the player by their secret. The site's token wins over that. */
export const withSecret = (caller: Caller, secret: string | undefined): Caller =>
  secret && !caller.customer ? { ...caller, player: hashOf(secret) } : caller;
