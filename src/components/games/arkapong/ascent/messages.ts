import { PERKS } from '../../../../game/arkapong/ascent/perks/index.js';

export const ASCENT_MESSAGES = {
  'ascent.goal':
    'Clear ten floors, with a boss on the fifth and the tenth. After each, take one of three perks: they last for the run, and they add up. A floor without a miss puts a rare perk in the offer, and so does one within its time.',
  'ascent.floor': 'Floor',
  'ascent.floorOf': 'Floor {floor} of 10',
  'ascent.forRare': 'Rare perks for no miss, and under {time}',
  'ascent.perks': 'Perks',
  'ascent.choose': 'Choose a perk',
  'ascent.choose.keys': 'Click a perk, or move to it and press {fire}',
  'ascent.choose.touch': 'Tap a perk',
  'ascent.choose.gamepad': 'Move to a perk, and press A',
  'ascent.rare': 'Rare',
  'ascent.victory': 'You reached the top!',
  'ascent.share': 'Share as a picture',
};

/** Each perk's card, under the names that Help looks for. */
export const PERK_MESSAGES: Record<string, string> = Object.fromEntries(
  PERKS.flatMap(({ name, title, line }) => [
    [`arkapong.perk.${name}`, title],
    [`arkapong.perk.${name}.help`, line],
  ]),
);
