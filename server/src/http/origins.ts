const LOOPBACK = /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/;

/** A request with no origin is allowed, since it does not come from another site's page. */
export const isAllowedOrigin = (
  allowed: readonly string[],
  origin: string | null | undefined,
): boolean =>
  !origin ||
  (allowed.length === 0
    ? LOOPBACK.test(origin)
    : allowed.includes('*') || allowed.includes(origin));
