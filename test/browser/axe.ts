import AxeBuilder from '@axe-core/playwright';

/** Axe, within the page. Otherwise it opens a second page for each check, to join up frames. */
export const axeIn = (page) => new AxeBuilder({ page }).setLegacyMode();
