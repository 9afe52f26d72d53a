import { useStore } from 'zustand';
import { useShellState } from '../../store/hooks/context.js';
import { profileFor, type Profile, type ProfileData } from './profile.js';

export const useProfile = (): Profile =>
  profileFor(useShellState((state) => state.config.storageKey));

export const useProfileState = <Value>(selector: (profile: ProfileData) => Value): Value =>
  useStore(useProfile().store, selector);
