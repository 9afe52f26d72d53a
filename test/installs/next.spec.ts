import { expect } from '@playwright/test';
import { createProject, pinned, REACT_19, writeFiles } from './support/project.ts';
import { seeGameRun, test } from './support/seeGameRun.ts';
import { shell } from './support/shell.ts';
import { guide } from './support/snippets.ts';
import { startServer } from './support/startServer.ts';

let server: Awaited<ReturnType<typeof startServer>>;

test.beforeAll(async () => {
  const tools = pinned('typescript', '@types/node');
  const folder = await createProject({ next: '16.5.3', ...REACT_19, ...tools });
  writeFiles(folder, {
    'app/page.tsx': guide.next,
    'app/layout.tsx': `
      export default function Layout({ children }: { children: React.ReactNode }) {
        return <html lang="en"><body>{children}</body></html>;
      }`,
    'public/favicon.ico': '',
  });
  await shell(folder, 'next build');
  server = await startServer(folder, (port) => `next start --hostname 127.0.0.1 --port ${port}`);
});

test.afterAll(() => server?.stop());

test('a Next.js server component renders the game’s box on the server', async () => {
  expect(await (await fetch(server.url)).text()).toContain('data-game="arkapong"');
});

test('the Next.js page hydrates without a complaint, and the game runs', async ({ page }) => {
  await page.goto(server.url);
  await seeGameRun(page);
  expect(server.output()).not.toMatch(/error|warning/i);
});
