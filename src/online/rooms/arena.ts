/** Puts what a room is doing into the session's arena: a still of the coming match, or the match itself. */
import type { EngineTypes } from '../../game/core/engine.js';
import { Recording } from '../../game/replay/recording.js';
import { freeze } from '../../store/freeze.js';
import type { Driver } from '../../store/session/drivers/driver.js';
import type { GameTypes, Run } from '../../store/session/model.js';
import { fetchPacker } from '../../store/session/replayText.js';
import type { Session } from '../../store/session/session.js';
import { createMatchDriver, ROOM_TRAITS, type MatchDriver } from './driver.js';
import type { RoomMode } from './mode.js';
import { packInputs, unpackTicks } from '../roomPackets.js';
import { setupOf, type MatchStart, type RoomSettings } from '../roomProtocol.js';
import type { Heard } from './savedSeats.js';
import { Timeline } from './timeline.js';

/** Pinned and with no slot, so that it is not saved and passes nothing on to the player's own games. */
const runOf = (id: string, setup: Run['setup'] & { mode: string }): Run => ({
  id,
  setup,
  mode: setup.mode,
  seats: ['keyboard'],
  variant: '',
  slot: '',
  isPinned: true,
});

export function showLobby(
  session: Session,
  mode: RoomMode,
  settings: RoomSettings,
  seat: number,
): void {
  const { rules } = mode;
  const setup = setupOf(rules, settings, rules.maxSeats, 0);
  const state = rules.engine.create(setup);
  const driver = { ...ROOM_TRAITS, seat, getState: () => state, advance: () => ({ events: [] }) };
  session.load(driver, 'idle', { game: mode.gameFor(seat), run: runOf('lobby', setup) });
}

export interface ShownMatch {
  receive(bytes: Uint8Array): void;
  isOver(): boolean;
}

export interface MatchChannel {
  /** The site was told of the events up to this tick before the page was loaded. */
  readonly heardTick: number;
  send(bytes: Uint8Array): void;
  /** Called just before the site is told of more. */
  onHeard(heard: Heard): void;
}

export function showMatch(
  session: Session,
  mode: RoomMode,
  start: MatchStart,
  { heardTick, send, onHeard }: MatchChannel,
): ShownMatch {
  const { inputs, site, store } = session;
  const { rules, prediction } = mode;
  const { seat, seats, seed, settings } = start;
  const game = mode.gameFor(seat);
  const setup = setupOf(rules, settings, seats.length, seed);
  const recording = new Recording<EngineTypes>(session.id, rules.engine, setup);
  const controls = game.input.createControls([]);
  let lastEventTick = heardTick;

  const driver: MatchDriver<EngineTypes> = createMatchDriver<EngineTypes>({
    seat,
    prediction,
    timeline: new Timeline(recording, rules.engine, prediction.guess, seat, seats.length),
    now: () => performance.now(),
    readInput(state) {
      const input = controls.read(inputs, state);
      inputs.tapped = [];
      return input;
    },
    // Silence has a bot stand in for a player who has scrolled away.
    send: (packet) => store.getState().onScreen && send(packInputs(packet)),
    onConfirm({ tick, events }) {
      if (tick <= heardTick || events.length === 0) return;
      lastEventTick = tick;
      for (const event of events) site.tell(['onEvent', { tick, event: freeze(event) }]);
    },
  });

  function receive(bytes: Uint8Array): void {
    const before = lastEventTick;
    driver.receive(unpackTicks(bytes, seats.length));
    const isOver = recording.state.over;
    if (isOver || lastEventTick > before) onHeard({ match: start.id, tick: lastEventTick, isOver });
  }

  fetchPacker();
  session.load(driver as Driver<GameTypes>, 'running', {
    game,
    run: runOf(`match ${seed}`, setup),
    sheet: null,
  });
  return {
    isOver: () => recording.state.over,
    receive(bytes) {
      site.tellAfter(() => receive(bytes));
      // A hidden tab gets no frames, and its site should still hear of the end.
      if (recording.state.over && store.getState().driver === driver) session.advance(0, 1);
    },
  };
}
