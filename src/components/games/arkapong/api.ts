import type { ArkapongEvent } from '../../../game/arkapong/events.js';
import {
  checkAllOptions,
  checkOptions,
  OPTION_NAMES,
  optionsWhere,
} from '../../../game/arkapong/options.js';
import type {
  ArkapongInput,
  ArkapongOptions,
  ArkapongState,
} from '../../../game/arkapong/types.js';
import { checkChoice } from '../../../game/core/check.js';
import type { ModeOf } from '../../../games.js';
import { keepAsJson } from '../../../store/config/config.js';
import { isShallowEqual } from '../../../store/isShallowEqual.js';
import type { GameResult } from '../../../store/types.js';
import type { GameApi } from '../../definition.js';
import type { PlayProps } from '../../root/props.js';
import type { PresetHandle, PresetProps } from '../preset.js';
import type { ASCENT_MESSAGES } from './ascent/messages.js';
import type { CAMPAIGN_MESSAGES } from './campaign/messages.js';
import type { ARKAPONG_KEYS } from './controls.js';
import { changeOptions, followOptionProps, imposeOptions, isControlled } from './hostOptions.js';
import type { ArkapongMessageName } from './messages.js';
import type { ArkapongTypes } from './model.js';
import type { SURVIVAL_MESSAGES } from './survival/messages.js';
import type { VERSUS_MESSAGES } from './versus/messages.js';

type ModeMessageName =
  | `arkapong.perk.${string}`
  | keyof (typeof ASCENT_MESSAGES &
      typeof CAMPAIGN_MESSAGES &
      typeof SURVIVAL_MESSAGES &
      typeof VERSUS_MESSAGES);

export interface ArkapongProps
  extends
    PresetProps<
      ArkapongMessageName | ModeMessageName,
      keyof typeof ARKAPONG_KEYS,
      GameResult,
      ModeOf<'arkapong'>
    >,
    PlayProps<ArkapongState, ArkapongInput, ArkapongEvent> {
  /** The options that are on at first. Read once; `setOptions` changes them later. */
  defaultOptions?: Partial<ArkapongOptions>;
  /** The options that are on, controlled: a switch only calls `onOptionsChange`, until this changes. */
  options?: Partial<ArkapongOptions>;
  /** The arena's width in cells, 32 to 200. 48 if left out. Applies from the next game. */
  columns?: number;
  /** The arena's height in cells, 18 to 120. 27 if left out. Applies from the next game. */
  rows?: number;
  /** The campaign's first level. 1 if left out. */
  level?: number;
  /** A campaign of your own, as text. */
  levels?: string;
  onOptionsChange?(detail: { game: string; options: ArkapongOptions }): void;
}

/** What Arkapong's `ref` holds. */
export interface ArkapongHandle extends PresetHandle<ArkapongState> {
  readonly options: ArkapongOptions;
  /** Changes the named options at once, and leaves the others. */
  setOptions(options: Partial<ArkapongOptions>): void;
}

/** Takes names in any letter case, with or without hyphens, between commas or spaces. */
function readOptionsAttribute(value: unknown): ArkapongOptions {
  if (typeof value !== 'string' && !Array.isArray(value)) return checkAllOptions(value);
  const words = String(value).match(/[^\s,;]+/g) ?? [];
  const on = words.map((word) =>
    checkChoice('A name in options', word.replace(/[-_]/g, ''), OPTION_NAMES),
  );
  return optionsWhere((name) => on.includes(name));
}

const isGiven = (prop: unknown): boolean => prop !== undefined && prop !== null;

export const api: GameApi<ArkapongTypes> = {
  autoStart: true,
  readSetup: ({ columns, rows, defaultOptions, options }: ArkapongProps) => ({
    columns,
    rows,
    options: isGiven(options)
      ? checkOptions('options', options)
      : checkOptions('defaultOptions', defaultOptions ?? {}),
  }),
  controlled: ({ options }: ArkapongProps) => (isGiven(options) ? ['options'] : []),
  followProps: followOptionProps,
  readModeSetups: ({ level, levels, ...props }: ArkapongProps, { options }) => ({
    campaign: { level: keepAsJson(level), levels: keepAsJson(levels) },
    // Flat paddles cannot aim, so versus has curved ones unless the site sets its own options.
    versus: {
      options: (props.defaultOptions ?? props.options) ? options : { curvedPaddles: true },
    },
  }),

  extendHandle: (shell) => ({
    get options() {
      return Object.freeze(shell.frames.getState().state.options);
    },
    setOptions(changes: unknown) {
      try {
        changeOptions(shell, checkOptions('options', changes));
      } catch (error) {
        // An error thrown inside a site's effect would unmount the site's React tree.
        shell.warn(error);
      }
    },
  }),

  callbacks: ({ config, summary: { options } }, before) =>
    isControlled(config) || isShallowEqual(options, before.summary.options)
      ? []
      : [['onOptionsChange', { options: Object.freeze(options) }]],

  element: {
    readSetup: ({ columns, rows, options }: ArkapongProps) => ({
      columns,
      rows,
      options: readOptionsAttribute(options),
    }),
    // Writing the attribute again undoes the player's toggles.
    live: ['options'],
    applySetup: (shell, { options }) => imposeOptions(shell, options),
  },
};
