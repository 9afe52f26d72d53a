/** Works out a game's parts from the few fields that a site gives. */
import type { ReactNode } from 'react';
import type { KeyMap } from '../../devices/keys.js';
import { checkFields } from '../../game/core/check.js';
import { CLASSIC, type GameState } from '../../game/core/rules.js';
import { resultOrError } from '../../store/errors.js';
import { useShell, useSummary } from '../../store/hooks/context.js';
import type { GameTypes, Summary } from '../../store/session/model.js';
import type { GameDefinition } from '../definition.js';
import { Best, Lives, Score, Stat } from '../parts/stats.js';
import { buttonsAmong, createButtonControls, keysFor } from './buttonControls.js';
import { createSpecRenderer, posterOf } from './drawing.js';
import { withLimitProps } from './limitProps.js';
import { withDefaults } from './parts.js';
import { checkSpec, type GameSpec } from './spec.js';
import { messagesOfSpec } from './specText.js';
import { TouchButtons } from './TouchButtons.js';

/** The optional fields of a state that the core shows. */
type ShownState = GameState & { readonly lives?: number; readonly level?: number };

interface SpecTypes extends GameTypes {
  state: ShownState;
  summary: Summary & { readonly hasLives: boolean; readonly hasWon: boolean };
}

function Info(): ReactNode {
  const { id } = useShell();
  const level = useSummary((summary: Summary) => summary.level);
  const hasLives = useSummary((summary: SpecTypes['summary']) => summary.hasLives);
  return (
    <>
      <Score />
      <Best />
      {level !== undefined && <Stat name={`${id}.level`}>{level}</Stat>}
      {hasLives && <Lives />}
    </>
  );
}

function gameOfMode(spec: GameSpec, rules: GameSpec['rules']): GameDefinition<SpecTypes> {
  const { id, actions } = rules;
  const buttons = buttonsAmong(actions);
  const allActions = [
    ...new Set([spec.rules, ...Object.values(spec.rules.modes)].flatMap((each) => each.actions)),
  ];
  const keys = keysFor(
    allActions,
    Object.fromEntries(checkFields('keys', spec.keys ?? {}, allActions)) as KeyMap,
  );
  return withDefaults({
    id,
    rules,
    input: {
      keys,
      createControls: () => createButtonControls(actions),
    },
    view: {
      summarize(state, seat) {
        const { score, scores, won } = rules.outcome(state, seat);
        const { lives, level } = state;
        const hasWon = state.over && won;
        return {
          ...spec.size,
          score,
          scores,
          level,
          lives: lives ?? 0,
          hasLives: lives !== undefined,
          hasWon,
        };
      },
      createRenderer: (canvas) => createSpecRenderer(canvas, spec),
      components: {
        Info,
        Overlay: () => buttons.length > 1 && <TouchButtons actions={buttons} />,
      },
    },
    text: {
      messages: messagesOfSpec(spec),
      announce: ({ hasLives, lives }, t) => (hasLives ? t('livesLeft', { lives }) : ''),
      verdict: ({ hasWon }, t) =>
        hasWon
          ? { text: t(`${id}.victory`), color: 'accent', isWin: true }
          : { text: t('gameOver') },
    },
    sound: { tune: spec.music, effects: spec.sounds ?? {} },
    scoring: { board: 'score' },
  });
}

/** Throws an error that names a bad field. */
export function expandSpec(spec: GameSpec): GameDefinition<SpecTypes> {
  checkSpec(spec);
  const modes = Object.entries(spec.rules.modes);
  const names = [CLASSIC, ...modes.map(([name]) => name)];
  const game: GameDefinition<SpecTypes> = {
    ...gameOfMode(spec, spec.rules),
    poster: posterOf(spec),
    modes: {
      loaders: Object.fromEntries(
        modes.map(([name, rules]) => [name, async () => gameOfMode(spec, rules)]),
      ),
      loadPictures: async () =>
        Object.fromEntries(names.map((name) => [name, posterOf(spec, name)])),
    },
  };
  return withLimitProps(game, (mode, limit) => {
    const rules = spec.rules.modes[mode] ?? spec.rules;
    return !(resultOrError(() => rules.create({ [limit]: 1 })) instanceof Error);
  });
}
