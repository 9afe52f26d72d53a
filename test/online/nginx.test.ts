/** The manual's sample for nginx, in front of a server with its default settings. */
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findNginx, findOpenSsl } from '../../scripts/programs.js';
import { startNginx } from '../../server/test/support/nginx.js';
import { enter, expectRefusal, idsOn, MAZE, send } from '../../server/test/support/play.js';
import { ADMIN_TOKEN, clientOf } from '../../server/test/support/server.js';
import { onSqlite, serverForTest } from '../../server/test/support/suite.js';
import { expectToGoOn, meet } from './roomSupport.ts';

describe.skipIf(!findNginx() || !findOpenSsl())('behind nginx', () =>
  onSqlite((engine) => {
    test('a score and a room go through TLS, and no visitor is logged', async () => {
      const server = await serverForTest({ DATABASE_URL: (await engine.create()).url });
      const nginx = await startNginx(server.url);
      // Its certificate was made just now, and nobody has signed it.
      vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
      onTestFinished(() => (vi.unstubAllEnvs(), nginx.remove()));
      const front = { call: clientOf(nginx.url) };

      const { id, rank, request } = await enter(front, MAZE);
      expect([rank, await idsOn(front, MAZE)]).toEqual([1, [id]]);
      // The largest that the server takes must reach it.
      expectRefusal(
        await send(front, { ...request, replay: 'x'.repeat(2_200_000) }),
        413,
        'too-large',
      );
      for (const player of await meet(nginx.url)) await expectToGoOn(player);

      for (const path of ['/metrics', '/metrics/', '/METRICS', '/%6detrics', '//metrics'])
        expect((await front.call('GET', path)).body).toMatchObject({ error: {} });
      expect((await front.call('GET', '/metrics', { token: ADMIN_TOKEN })).status).toBe(200);

      expect(server.output()).not.toContain('TRUST_PROXY');
      await server.stop();
      expect((await front.call('GET', '/v1/boards')).status).toBe(502);
      expect(nginx.logs()).not.toMatch(/127\.0\.0\.1|\/v1\//);
    });
  }),
);
