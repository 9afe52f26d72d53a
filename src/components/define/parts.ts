import type { GameScoring, GameTypes } from '../../store/session/model.js';
import type { GameDefinition, GameView } from '../definition.js';
import { DefaultLayout } from '../screens/DefaultLayout.js';

type Optional<Whole, Names extends keyof Whole> = Omit<Whole, Names> & Partial<Pick<Whole, Names>>;

/** A game with its own controls, renderer and panels. */
export interface GameParts<T extends GameTypes> extends Optional<
  Omit<GameDefinition<T>, 'view' | 'scoring'>,
  'api'
> {
  readonly view: Optional<Omit<GameView<T>, 'components'>, 'loadHelp'> & {
    readonly components: Optional<GameView<T>['components'], 'Layout'>;
  };
  readonly scoring?: Partial<GameScoring<T>>;
}

export const withDefaults = <T extends GameTypes>({
  view,
  scoring,
  ...parts
}: GameParts<T>): GameDefinition<T> => ({
  api: { readSetup: () => ({}) },
  ...parts,
  view: {
    loadHelp: async () => ({ legend: {} }),
    ...view,
    components: { Layout: DefaultLayout, ...view.components },
  },
  scoring: { entry: () => ({ tiebreak: 0, notes: [] }), ...scoring },
});
