/** Watches each call that `checkRules` makes to a game's rules. */
import type { GameRules } from './gameRules.js';
import { findDifference, findNonJson } from './plainJson.js';
import type { GameState, SharedSetup } from './rules.js';
import { isRulesError } from './rulesError.js';

/** A state, and its JSON at the time that it was made. */
export interface Snapshot {
  readonly state: GameState;
  readonly json: string;
}

const whereChanged = (a: string, b: string): string =>
  findDifference(JSON.parse(a), JSON.parse(b), 'state');

/** Calls one game's rules, and throws at the first fault. */
export class Inspector {
  #impureCall: string | undefined;

  constructor(
    readonly rules: GameRules,
    readonly setup: SharedSetup,
  ) {}

  readonly noteImpureCall = (description: string): void => {
    this.#impureCall ??= description;
  };

  fail(fault: string, options?: ErrorOptions): never {
    const setup = JSON.stringify(this.setup);
    throw new Error(
      `The rules of ${this.rules.id} fail the check with ${setup}: ${fault}`,
      options,
    );
  }

  /** `given` is the state that `call` reads. Only a pure call must avoid the impure globals. */
  call<T>(place: string, given: Snapshot | undefined, call: () => T, isPure = true): T {
    this.#impureCall = undefined;
    let result: T;
    try {
      result = call();
    } catch (error) {
      const cause = isRulesError(error) ? error.cause : error;
      this.fail(`${place} failed: ${(cause as Error | undefined)?.message ?? cause}`, { cause });
    }
    if (isPure && this.#impureCall) this.fail(`${place} calls ${this.#impureCall}.`);
    if (!given) return result;
    const nonJson = findNonJson(given.state, 'state');
    const json = nonJson ? '' : JSON.stringify(given.state);
    if (json === given.json) return result;
    const where = nonJson ?? whereChanged(given.json, json);
    this.fail(`${place} mutates the state that it is given: ${where}. Change a copy instead.`);
  }

  #snapshot(place: string, state: GameState): Snapshot {
    const fault = findNonJson(state, 'state');
    if (fault) this.fail(`${place} returns a state that is not plain JSON: ${fault}.`);
    return { state, json: JSON.stringify(state) };
  }

  create(setup = this.setup): Snapshot {
    const state = this.call('create', undefined, () => this.rules.create(setup));
    return this.#snapshot('create', state);
  }

  step(before: Snapshot, bytes: Uint8Array): Snapshot {
    const { rules } = this;
    const place = `step at tick ${before.state.tick}`;
    const state = this.call(place, before, () =>
      rules.step(before.state, rules.codec.unpack(bytes)),
    );
    return this.#snapshot(place, state);
  }

  expectSame(place: string, expected: string, { json }: Snapshot): void {
    if (json === expected) return;
    this.fail(
      `${place} is not deterministic: ${whereChanged(expected, json)} differs between two runs. ` +
        'Keep all that changes in the state, and do not rely on -0 or on the identity of objects.',
    );
  }
}
