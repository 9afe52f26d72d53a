import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../../scripts/setup.js';
import { driverOf } from './driver.ts';

const OFFLINE = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  // Stops any service that is not named above. The tests' server has no name to look up.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

/** Playwright drives only its own build of Firefox; Puppeteer drives a stock one. */
export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findOnPath('firefox-esr', 'firefox'),
    headless: false,
    extraPrefsFirefox: OFFLINE,
    env: { ...process.env, MOZ_ENABLE_WAYLAND: '0', MOZ_CRASHREPORTER_DISABLE: '1' },
    timeout: 180_000,
  });
  return driverOf(browser, await browser.newPage());
}
