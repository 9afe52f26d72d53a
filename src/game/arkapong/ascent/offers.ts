/** The choice of three perks after a floor. */
import { shuffled } from '../../core/shuffle.js';
import { copiesOf, perkNamed, PERKS } from './perks/index.js';
import { OFFER_SIZE, type AscentWorld } from './world.js';

/** One rare perk for a floor without a miss, and one for a floor within its par. */
export function drawOffer(world: AscentWorld): string[] {
  const rareCount = Number(world.isFlawless) + Number(world.levelTicks <= world.parTicks);
  const open = shuffled(
    world,
    PERKS.filter(
      ({ name, most, isOffered }) =>
        copiesOf(world.perks, name) < most && (isOffered?.(world) ?? true),
    ),
  );
  const rare = open.filter(({ isRare }) => isRare).slice(0, rareCount);
  const offer = [...rare, ...open.filter(({ isRare }) => !isRare)].slice(0, OFFER_SIZE);
  return shuffled(world, offer).map(({ name }) => name);
}

/** The autopilot's choice. It goes for points while it has lives to spare, and tires of what it has. */
export function bestPick({ offer, perks, lives }: AscentWorld): number {
  const appeals = offer
    .map(perkNamed)
    .map(
      ({ name, appeal, worth }) => appeal - copiesOf(perks, name) + (worth ? 2 * (lives - 1.5) : 0),
    );
  return appeals.indexOf(Math.max(...appeals));
}
