/** What the tests of Roll a Ball share, on top of the embedding suite's host page. */
import { expect } from '../embedding/fixture.ts';

/** The dark theme's colours of players 1, 2 and 3. */
export const COLOURS = ['rgb(110, 231, 135)', 'rgb(92, 184, 255)', 'rgb(255, 217, 94)'];

export const ballsOf = async (embed) => (await embed.state()).players;

export const airborne = async (embed) => (await ballsOf(embed)).map((ball) => !ball.isGrounded);

export const seatButton = (embed, player) =>
  embed.root.getByRole('button', { name: `Player ${player}:` });

/** Mounts the game, and chooses on its title screen what each player plays with. */
export async function seat(site, controls, props = {}) {
  const embed = await site.mount({ autoStart: false, ...props });
  await embed.button(String(controls.length)).click();
  for (const [index, control] of controls.entries()) {
    const button = seatButton(embed, index + 1);
    for (let press = 0; press < 3 && !(await button.innerText()).includes(control); press++) {
      await button.click();
    }
    await expect(button).toContainText(control);
  }
  return embed;
}

export async function start(site, controls, props = {}) {
  const embed = await seat(site, controls, props);
  await embed.button('Start').click();
  await site.untilMovable(embed);
  return embed;
}

/** Call before loading the page. The test then works the pads through `window.pads`. */
export const plugInPads = (page, count) =>
  page.addInitScript((count) => {
    window.pads = Array.from({ length: count }, (_, index) => ({
      index,
      mapping: 'standard',
      axes: [0, 0],
      buttons: [{ pressed: false }],
    }));
    navigator.getGamepads = () => window.pads;
  }, count);

/** Plays player 1 to the end on the first pad, as well as a hard bot would. */
export async function gatherByPad(embed) {
  await embed.evaluate(async (embed) => {
    const { rollABall } = await import('/dist/engine.js');
    const pastDeadZone = (push) => Math.sign(push) * 0.2 + push * 0.8;
    for (let state; !(state = embed.handle().getState()).over; window.heldFrames.run(1, 15)) {
      const [{ x = 0, z = 0 }] = rollABall.autopilot({ ...state, difficulty: 'hard' }).players;
      window.pads[0].axes = [x, z].map(pastDeadZone);
    }
    window.pads[0].axes = [0, 0];
  });
  await embed.expectStatus('over');
}

/** Runs frames until `isDone(state)`, which is called in the page. */
export async function runUntil(embed, isDone) {
  await embed.evaluate(`(embed) => {
    const isDone = (state) => state.over || (${isDone})(state);
    while (!isDone(embed.handle().getState())) window.heldFrames.run(1, 15);
  }`);
  await embed.site.settle();
}
