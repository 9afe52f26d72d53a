/** Finds a request's address behind the proxies that are trusted. */
import type { Request } from 'express';
import type { Logger } from 'pino';

/** Some proxies add the client's port, as in `192.0.2.1:50123` or `[2001:db8::1]:50123`. */
const withoutPort = (hop: string): string =>
  /^\[(.*)\](?::\d+)?$/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop;

export type AddressReader = (request: Request) => string | undefined;

export function createAddressReader(log: Logger): AddressReader {
  let hasWarned = false;
  return (request) => {
    const { headers } = request;
    const hops = (request.get('X-Forwarded-For')?.match(/[^\s,]+/g) ?? []).map(withoutPort);
    // Express reads the header to find `ip` and `ips`.
    headers['x-forwarded-for'] = hops.join();
    const hasOtherHeader = !!(headers.forwarded ?? headers['x-real-ip']);
    const isUntrusted = hops.length > 0 ? request.ips.length < hops.length : hasOtherHeader;
    if (isUntrusted && !hasWarned) {
      hasWarned = true;
      log.warn(
        'A request came through a proxy that is not in TRUST_PROXY, or sets no X-Forwarded-For. If the proxy is yours, all its players share one rate limit',
      );
    }
    return request.ip;
  };
}
