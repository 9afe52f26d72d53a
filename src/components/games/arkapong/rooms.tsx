/** Versus in a room. Each player has their own paddle on the right. */
import type { ReactNode } from 'react';
import { withoutActions } from '../../../devices/keys.js';
import { checkAllOptions, OPTION_NAMES } from '../../../game/arkapong/options.js';
import { inputOfSeat, versus as rules } from '../../../game/arkapong/seats.js';
import { SEAT_SIDES } from '../../../game/arkapong/versus/index.js';
import type { Side } from '../../../game/arkapong/world.js';
import { nameOf } from '../../../online/rooms/news.js';
import type { RoomSettings } from '../../../online/roomProtocol.js';
import { seatOf } from '../../../online/rooms/state.js';
import { useEmbedState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { Stat } from '../../parts/stats.js';
import { useRoomState } from '../../rooms/hooks.js';
import { Button } from '../../ui/Button.js';
import type { GameDefinition, RoomChoicesProps, RoomModeDefinition } from '../definition.js';
import { createPaddleReader, SECOND_PLAYER_ACTIONS } from './controls.js';
import { ActiveOptions } from './Info.js';
import { SIDE_COLORS } from './symbols.js';
import { allowsToggles, optionsOn } from './toggles.js';
import { mirrorFrame, mirrorWind, mirrorWorld } from './versus/mirror.js';
import { useVersusSummary, type VersusTypes } from './versus/model.js';
import { prediction } from './versus/prediction.js';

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
    useEmbedState(allowsToggles) && (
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
  createRenderer(canvas, session) {
    const renderer = view.createRenderer(canvas, session);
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
