/** What a room shows in the arena: a still of the coming match, or the match itself. */
import type { EngineTypes } from '../../game/core/engine.js';
import { Recording } from '../../game/replay/recording.js';
import { packInputs, unpackTicks } from '../../online/roomPackets.js';
import { setupOf, type MatchStart, type RoomSettings } from '../../online/roomProtocol.js';
import { freeze } from '../../store/freeze.js';
import { fetchPacker } from '../../store/recordings/text.js';
import type { Driver } from '../../store/session/drivers/driver.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { GameTypes, Run } from '../../store/session/model.js';
import type { SessionContent } from '../../store/session/session.js';
import { createMatchDriver, ROOM_TRAITS, type MatchDriver } from './driver.js';
import type { RoomMode } from './mode.js';
import type { Heard } from './savedSeats.js';
import { Timeline } from './timeline.js';

const runOf = (id: string, setup: Run['setup'] & { mode: string }): Run => ({
  id,
  setup,
  mode: setup.mode,
  seats: ['keyboard'],
  variant: '',
  isPinned: true,
});

export function lobbyContent(mode: RoomMode, settings: RoomSettings, seat: number): SessionContent {
  const { rules } = mode;
  const setup = setupOf(rules, settings, rules.maxSeats, 0);
  const state = rules.engine.create(setup);
  const driver = { ...ROOM_TRAITS, seat, getState: () => state, advance: () => ({ events: [] }) };
  return { game: mode.gameFor(seat), run: runOf('lobby', setup), driver, phase: 'idle' };
}

export interface ShownMatch {
  readonly content: SessionContent;
  receive(bytes: Uint8Array): void;
  isOver(): boolean;
}

export interface MatchChannel {
  /** Events up to this tick were emitted before the page reloaded, and must not be repeated. */
  readonly heardTick: number;
  send(bytes: Uint8Array): void;
  /** Called just before more events are emitted to the host page. */
  onHeard(heard: Heard): void;
}

export function createMatch(
  shell: GameShell,
  mode: RoomMode,
  start: MatchStart,
  { heardTick, send, onHeard }: MatchChannel,
): ShownMatch {
  const { inputs, host, store } = shell;
  const { rules, prediction } = mode;
  const { seat, seats, seed, settings } = start;
  const game = mode.gameFor(seat);
  const setup = setupOf(rules, settings, seats.length, seed);
  const recording = new Recording<EngineTypes>(shell.id, rules.engine, setup);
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
    // Send nothing while off screen, so that the server has a bot stand in.
    send: (packet) => store.getState().onScreen && send(packInputs(packet)),
    onConfirm({ tick, events = [] }) {
      if (tick <= heardTick || events.length === 0) return;
      lastEventTick = tick;
      for (const event of events) host.emit(['onEvent', { tick, event: freeze(event) }]);
    },
  });

  function receive(bytes: Uint8Array): void {
    const before = lastEventTick;
    driver.receive(unpackTicks(bytes, seats.length));
    const isOver = recording.state.over;
    if (isOver || lastEventTick > before) onHeard({ match: start.id, tick: lastEventTick, isOver });
  }

  fetchPacker();
  return {
    content: {
      game,
      run: runOf(`match ${seed}`, setup),
      driver: driver as Driver<GameTypes>,
      phase: 'running',
    },
    isOver: () => recording.state.over,
    receive(bytes) {
      host.batch(() => receive(bytes));
      // A hidden tab gets no frames, but the host page must still get the game-over event.
      if (recording.state.over && store.getState().driver === driver) shell.advance(0, 1);
    },
  };
}
