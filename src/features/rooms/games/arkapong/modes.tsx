/** Versus in a room. Each player has their own paddle on the right. */
import type { ReactNode } from 'react';
import type { GameDefinition } from '../../../../components/definition.js';
import {
  createPaddleReader,
  SECOND_PLAYER_ACTIONS,
} from '../../../../components/games/arkapong/controls.js';
import { ActiveOptions } from '../../../../components/games/arkapong/Info.js';
import { SIDE_COLORS } from '../../../../components/games/arkapong/symbols.js';
import { allowsToggles, optionsOn } from '../../../../components/games/arkapong/toggles.js';
import {
  useVersusSummary,
  type VersusTypes,
} from '../../../../components/games/arkapong/versus/model.js';
import { Stat } from '../../../../components/parts/stats.js';
import { Button } from '../../../../components/ui/Button.js';
import { withoutActions } from '../../../../devices/keys.js';
import { checkAllOptions, OPTION_NAMES } from '../../../../game/arkapong/options.js';
import { inputOfSeat, versus as rules } from '../../../../game/arkapong/seats.js';
import { SEAT_SIDES } from '../../../../game/arkapong/versus/index.js';
import type { Side } from '../../../../game/arkapong/world.js';
import type { RoomSettings } from '../../../../online/roomProtocol.js';
import { useShellState } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import type { RoomChoicesProps, RoomModeDefinition } from '../../definition.js';
import { useRoomState } from '../../hooks.js';
import { nameOf } from '../../news.js';
import { seatOf } from '../../state.js';
import { mirrorFrame, mirrorWind, mirrorWorld } from './mirror.js';
import { prediction } from './prediction.js';

type View = GameDefinition<VersusTypes>['view'];

const CHOOSABLE = OPTION_NAMES.filter((name) => name !== 'aiPaddle');

function Info(): ReactNode {
  const scores = useVersusSummary((summary) => summary.scores);
  const seat = useRoomState(seatOf);
  const rival = useRoomState(({ match, lobby }) => (match ?? lobby)?.seats[1 - seat]);
  const t = useTranslate();
  return (
    <>
      <Stat name="versus.player2" label={rival && <bdi>{nameOf(rival, 1 - seat, t)}</bdi>}>
        <span data-akp-color={SIDE_COLORS.left}>{scores?.[1 - seat]}</span>
      </Stat>
      <ActiveOptions />
      <Stat name="versus.you">
        <span data-akp-color={SIDE_COLORS.right}>{scores?.[seat]}</span>
      </Stat>
    </>
  );
}

const optionsOf = ({ options }: RoomSettings): ReturnType<typeof checkAllOptions> =>
  checkAllOptions({ ...options, aiPaddle: false });

function Choices({ settings, onChoose }: RoomChoicesProps): ReactNode {
  const options = optionsOf(settings);
  const t = useTranslate();
  return (
    useShellState(allowsToggles) && (
      <div className="akp-row">
        {CHOOSABLE.map((name) => (
          <Button
            key={name}
            aria-pressed={options[name]}
            onClick={() => onChoose({ options: { ...options, [name]: !options[name] } })}
          >
            {t(`arkapong.${name}`)}
          </Button>
        ))}
      </div>
    )
  );
}

const mirrored = (view: View): View => ({
  ...view,
  summarize: (world, seat) => ({ ...view.summarize(world, seat), wind: mirrorWind(world.wind) }),
  async loadTextPainter() {
    const painter = await view.loadTextPainter?.();
    return { drawText: (world, grid) => painter?.drawText(mirrorWorld(world), grid) };
  },
  createRenderer(canvas, shell) {
    const renderer = view.createRenderer(canvas, shell);
    return { ...renderer, draw: (frame, options) => renderer.draw(mirrorFrame(frame), options) };
  },
});

const versus: RoomModeDefinition<VersusTypes> = {
  rules,
  prediction,
  Choices,
  describe: (settings, t) => optionsOn(optionsOf(settings)).map((name) => t(`arkapong.${name}`)),
  colorOf: (seat, ownSeat) => SIDE_COLORS[seat === ownSeat ? 'right' : 'left'],
  adapt(game, seat) {
    const view = seat === 0 ? game.view : mirrored(game.view);
    return {
      ...game,
      input: {
        ...game.input,
        keysOfMode: (keys) => withoutActions(keys, ['fire', ...SECOND_PLAYER_ACTIONS]),
        createControls() {
          const read = createPaddleReader(SEAT_SIDES[seat] as Side);
          return { read: (inputs, world) => inputOfSeat(seat, read(inputs, world)) };
        },
      },
      view: {
        ...view,
        summarize: (world) => ({ ...view.summarize(world, seat), fixedOptions: OPTION_NAMES }),
        components: { ...view.components, Info },
      },
      text: {
        ...game.text,
        announce: ({ scores }, t) =>
          t('versus.standing', { first: scores[seat] ?? 0, second: scores[1 - seat] ?? 0 }),
        controlsMessage: ({ device }) => (device === 'keys' ? 'arkapong.moveKeys' : undefined),
      },
    };
  },
};

export const ROOM_MODES = { versus };
