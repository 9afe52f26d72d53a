/** Shares one keyboard, the gamepads and the screen among hunt's players. */
import { CLICK, createInputs, type Inputs } from '../../../../devices/inputs.js';
import { isDirection, type Direction, type KeyMap } from '../../../../devices/keys.js';
import type { Point } from '../../../../game/core/geometry.js';
import { botInput } from '../../../../game/maze-chase/hunt/bots.js';
import {
  READY_TICKS,
  type HuntWorld,
  type Runner,
} from '../../../../game/maze-chase/hunt/world.js';
import type { MazeSeatInput } from '../../../../game/maze-chase/types.js';
import { rebind } from '../../../../store/config/keyMap.js';
import type { Controls, Run } from '../../../../store/session/model.js';
import { createControls as createTurnReader, OTHER_PLAYERS_KEYS } from '../controls.js';
import { controlOf, type HuntTypes } from './model.js';

/** How far a finger goes to count as a swipe, as a share of the field's width. */
const SWIPE_SHARE = 0.03;

export const keysOfMode = (keys: KeyMap): KeyMap =>
  rebind(
    keys,
    Object.fromEntries(
      Object.keys(OTHER_PLAYERS_KEYS).map((action) => [action, keys[action] ?? []]),
    ),
  );

/** Makes a reader of one seat, from the devices that are its own. A new press of the way that it flies is a dash. */
function createSeatReader(seat: number): (own: Inputs, world: HuntWorld) => MazeSeatInput {
  const turns = createTurnReader();
  let onPads: readonly string[] = [];
  let isDragging = false;
  return (own, { layout, runners, tick }) => {
    const player = runners[seat] as Runner;
    const pressed = own.pads.flatMap((pad) => pad.pressed);
    const fresh = [...own.tapped, ...pressed.filter((button) => !onPads.includes(button))];
    onPads = pressed;
    // A finger that lifts after a swipe is no tap.
    const isTap = fresh.includes(CLICK) && !isDragging;
    isDragging = [...own.presses.values()].some(
      ({ x, y, start }) => Math.hypot(x - start.x, y - start.y) > SWIPE_SHARE,
    );
    const dash =
      player.isMoving && (isTap || fresh.includes('confirm') || fresh.includes(player.direction));
    const phase = tick < READY_TICKS ? 'ready' : 'play';
    return { ...turns.read(own, { layout, player, phase, isMoving: player.isMoving }), dash };
  };
}

/** Makes a view of the inputs with only the keys whose actions end in one of `suffixes`, as plain directions. */
function keysFor(
  { held, tapped }: Inputs,
  suffixes: readonly string[],
): Pick<Inputs, 'held' | 'tapped'> {
  const own = (action: string): string[] => {
    const [, way = '', suffix = ''] = /^(\D+)(\d?)$/.exec(action) ?? [];
    return isDirection(way) && suffixes.includes(suffix) ? [way] : [];
  };
  return {
    held: new Map([...held].flatMap(([code, action]) => own(action).map((way) => [code, way]))),
    tapped: tapped.flatMap(own),
  };
}

/** Makes a reader of the swipes that begin in one of the screen's upright strips. A swipe along the way flown is a tap of it. */
function createStripReader(strip: number, strips: number): (inputs: Inputs) => Partial<Inputs> {
  let anchor: (Point & { id: number; way?: Direction }) | undefined;
  let swipe: Direction | undefined;
  return ({ presses }) => {
    const stripOf = ({ x }: Point): number =>
      Math.max(0, Math.min(strips - 1, Math.floor(x * strips)));
    const [id, press] = [...presses].findLast(([, { start }]) => stripOf(start) === strip) ?? [];
    if (!press || id === undefined) return ((anchor = undefined), { swipe });
    if (anchor?.id !== id) anchor = { ...press.start, id };
    const [dx, dy] = [press.x - anchor.x, (press.y - anchor.y) / press.aspect];
    if (Math.hypot(dx, dy) < SWIPE_SHARE) return { swipe };
    const across = dx < 0 ? 'left' : 'right';
    swipe = Math.abs(dx) > Math.abs(dy) ? across : dy < 0 ? 'up' : 'down';
    const tapped = swipe === anchor.way ? [] : [swipe];
    anchor = { x: press.x, y: press.y, id, way: swipe };
    return { swipe, tapped };
  };
}

/** For one who has every device, but for any keys, pads or fingers that other seats have. */
function createFirstReader(
  seat: number,
  taken: readonly string[],
): ReturnType<typeof createSeatReader> {
  const read = createSeatReader(seat);
  const suffixes = taken.includes('keyboard') ? [''] : ['', '2'];
  const hasScreen = !taken.includes('stick');
  return (inputs, world) => {
    const keys = keysFor(inputs, suffixes);
    const own: Inputs = {
      ...createInputs(),
      ...(hasScreen && inputs),
      held: keys.held,
      tapped: [...keys.tapped, ...inputs.tapped.filter((action) => hasScreen && action === CLICK)],
      pads: taken.includes('gamepad') ? [] : inputs.pads,
    };
    const input = read(own, world);
    // The reader forgets a swipe once a key has taken over.
    if (hasScreen) inputs.swipe = own.swipe;
    return input;
  };
}

/** For one seat among other people's, in a room. */
export function createSeatControls(seat: number): Controls<HuntTypes> {
  const read = createFirstReader(seat, []);
  return {
    read: (inputs, world) => ({
      players: world.scores.map((_, at) => (at === seat ? read(inputs, world) : {})),
    }),
  };
}

function readerOf(controls: readonly string[], seat: number): ReturnType<typeof createSeatReader> {
  const control = controls[seat];
  if (control === 'bot') return (_, world) => botInput(world, seat);
  if (control === 'keyboard' && seat === 0) return createFirstReader(0, controls.slice(1));
  const alike = controls.flatMap((each, at) => (each === control ? [at] : []));
  const [read, place] = [createSeatReader(seat), alike.indexOf(seat)];
  const readStrip = createStripReader(place, alike.length);
  function devicesOf(inputs: Inputs): Partial<Inputs> {
    if (control === 'stick') return readStrip(inputs);
    if (control === 'gamepad') return { pads: inputs.pads.slice(place, place + 1) };
    return keysFor(inputs, [String(seat + 1)]);
  }
  return (inputs, world) => read({ ...createInputs(), ...devicesOf(inputs) }, world);
}

export function createControls(seats: Run['seats']): Controls<HuntTypes> {
  let readers: ReturnType<typeof readerOf>[] | undefined;
  return {
    read(inputs, world) {
      readers ??= world.scores
        .map((_, seat) => controlOf(seats, seat))
        .map((_, seat, controls) => readerOf(controls, seat));
      return { players: readers.map((read) => read(inputs, world)) };
    },
    overrule: (own, given) => ({
      players: own.players?.map((input, seat) => given.players?.[seat] ?? input),
    }),
  };
}
