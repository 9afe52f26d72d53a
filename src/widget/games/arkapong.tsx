import { useEffect, type ReactNode } from 'react';
import type { ArkapongHandle, ArkapongProps } from '../../components/arkapong/Arkapong.js';
import { ARKAPONG } from '../../components/arkapong/definition.js';
import { GameRoot } from '../../components/GameRoot.js';
import { checkAllOptions, OPTION_NAMES, optionsWhere } from '../../game/arkapong/options.js';
import type { ArkapongOptions } from '../../game/arkapong/types.js';
import { checkChoice } from '../../game/core/check.js';
import { mountOf, type AdapterProps } from '../mount.js';

interface Site extends ArkapongProps {
  options?: unknown;
  /** How many times each setting has been written. */
  writes: { options?: number };
}

/** Takes names in any letter case, with or without hyphens, between commas or spaces. */
function readOptions(value: unknown): ArkapongOptions {
  if (typeof value !== 'string' && !Array.isArray(value)) return checkAllOptions(value);
  const words = String(value).match(/[^\s,;]+/g) ?? [];
  const on = words.map((word) =>
    checkChoice('A name in options', word.replace(/[-_]/g, ''), OPTION_NAMES),
  );
  return optionsWhere((name) => on.includes(name));
}

const GAME: typeof ARKAPONG = {
  ...ARKAPONG,
  readSetup: ({ columns, rows, options }: Site) => ({
    columns,
    rows,
    options: readOptions(options),
  }),
};

function Adapter({ site, handleRef }: AdapterProps<Site>): ReactNode {
  const { options, writes } = site;
  // Unlike `defaultOptions`, the attribute is live. Writing it again undoes the player's toggles.
  useEffect(() => {
    try {
      (handleRef.current as unknown as ArkapongHandle).setOptions(readOptions(options));
    } catch {
      // The game's box already names the cause.
    }
  }, [handleRef, options, writes.options]);
  return <GameRoot game={GAME} site={site} handleRef={handleRef} />;
}

export const mount = mountOf(Adapter);
