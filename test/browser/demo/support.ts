import { expect } from '@playwright/test';

/** Not the server's root, so the tests also show that the build works under any base path. */
export const DEMO = '/build/demo/';

export const root = (page) => page.locator('[data-game]');

/** Presses a button in one row of the page's choices. */
export const pick = (page, row, name) =>
  page
    .locator('.embed')
    .getByRole('group', { name: row, exact: true })
    .getByRole('button', { name, exact: true })
    .click();

/** Presses a button of the game's own. */
export const press = (page, name) => root(page).getByRole('button', { name, exact: true }).click();

export const follow = (page, name) => page.getByRole('link', { name }).click();

export const queryOf = (page) => new URL(page.url()).search;

export const untilStored = (page) =>
  expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
