import type { Perk } from '../perk.js';
import { bank } from './bank.js';
import { bargain } from './bargain.js';
import { bullseye } from './bullseye.js';
import { clover } from './clover.js';
import { coins } from './coins.js';
import { drill } from './drill.js';
import { dynamite } from './dynamite.js';
import { embers } from './embers.js';
import { feather } from './feather.js';
import { glue } from './glue.js';
import { hammer } from './hammer.js';
import { heart } from './heart.js';
import { homing } from './homing.js';
import { juggler } from './juggler.js';
import { lightning } from './lightning.js';
import { magnet } from './magnet.js';
import { meteor } from './meteor.js';
import { moon } from './moon.js';
import { net } from './net.js';
import { nitro } from './nitro.js';
import { powder } from './powder.js';
import { quake } from './quake.js';
import { razor } from './razor.js';
import { revenge } from './revenge.js';
import { scout } from './scout.js';
import { shrapnel } from './shrapnel.js';
import { spark } from './spark.js';
import { splitter } from './splitter.js';
import { stretch } from './stretch.js';
import { triplets } from './triplets.js';
import { turret } from './turret.js';
import { twin } from './twin.js';
import { volley } from './volley.js';

/** Offers are drawn from this list, so any change to it needs a new version of the rules. */
export const PERKS: readonly Perk[] = [
  bank,
  bargain,
  bullseye,
  clover,
  coins,
  drill,
  dynamite,
  embers,
  feather,
  glue,
  hammer,
  heart,
  homing,
  juggler,
  lightning,
  magnet,
  meteor,
  moon,
  net,
  nitro,
  powder,
  quake,
  razor,
  revenge,
  scout,
  shrapnel,
  spark,
  splitter,
  stretch,
  triplets,
  turret,
  twin,
  volley,
];

export const perkNamed = (name: string): Perk => PERKS.find((perk) => perk.name === name) as Perk;

export const copiesOf = (perks: readonly string[], name: string): number =>
  perks.filter((each) => each === name).length;

type Held = readonly (readonly [perk: Perk, copies: number])[];

/** States share their list of perks until the next is taken, so it is counted once. */
const counted = new WeakMap<readonly string[], Held>();

/** Each perk that the player has, with its copies. */
export function heldIn({ perks }: { readonly perks: readonly string[] }): Held {
  let held = counted.get(perks);
  if (!held) {
    held = [...new Set(perks)].map((name) => [perkNamed(name), copiesOf(perks, name)] as const);
    counted.set(perks, held);
  }
  return held;
}
