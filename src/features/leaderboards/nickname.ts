/** Keeps the device's nickname the same as the public one, which is stored even when scores are not. */
import type { Cleanup } from '../../devices/listen.js';
import type { Profile } from '../scores/index.js';
import type { Account } from './account.js';

export function followPublicName(account: Account, profile: Profile): Cleanup {
  function adopt(name: string | undefined): void {
    if (name !== undefined && name !== profile.store.getState().nickname) profile.rename('', name);
  }

  if (!profile.store.getState().nickname) adopt(account.read().name?.text);
  return account.store.subscribe(
    ({ name }, before) => name?.text !== before.name?.text && adopt(name?.text),
  );
}
