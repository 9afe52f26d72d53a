import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../../scripts/setup.js';
import { driverOf } from './driver.ts';

export async function startChromium() {
  const browser = await chromium.launch(chromiumOptions());
  return driverOf(browser, await browser.newPage());
}
