import { useEffect } from 'react';
import { combineCleanups } from '../../devices/listen.js';
import { profileFor, type Profile } from '../profile/profile.js';
import type { Embed } from '../session/embed.js';
import { useEmbed, useEmbedState } from './context.js';

/** The actions on the player's stored scores and preferences. */
export const useProfile = (): Profile =>
  profileFor(useEmbedState((state) => state.config.storageKey));

/** Keeps an embed in step with a profile, and with what other tabs do to it. */
export function useProfileSync(embed: Embed, storageKey: string | null): void {
  useEffect(() => {
    const profile = profileFor(storageKey);
    return combineCleanups(profile.store.subscribe(embed.setProfile), profile.watch());
  }, [embed, storageKey]);
}

/** Stores the player's choices, and tells the site. */
export function useSetPreferences(): Profile['setPreferences'] {
  const { changeSettings } = useEmbed();
  return (preferences) => changeSettings((profile) => profile.setPreferences(preferences));
}
