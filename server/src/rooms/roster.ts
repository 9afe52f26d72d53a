/** Who is in a room, and what they have agreed on. */
import { MIN_SEATS, type SeatedRules } from '../../../src/game/core/seats.js';
import type { RoomSettings, Seat } from '../../../src/online/rooms/protocol.js';
import { rulesFor } from './modes.js';

export type Member = { -readonly [Key in keyof Seat]: Seat[Key] } & { id: string };

const BOT: Seat = { id: null, name: '', isReady: true, isAway: false };

export class Roster {
  /** In the order in which they came, which is that of their seats. */
  members: Member[] = [];
  settings: RoomSettings;
  rules: SeatedRules;

  constructor(
    readonly game: string,
    settings: RoomSettings,
  ) {
    this.rules = rulesFor(game, settings);
    this.settings = settings;
  }

  /** Whoever has been here longest. One who has only dropped stays host while their seat is kept. */
  get hostId(): string | undefined {
    return this.members[0]?.id;
  }

  /** A person who comes takes a bot's place. */
  get seats(): Seat[] {
    const bots = Array<Seat>(this.settings.bots).fill(BOT);
    return [...this.members, ...bots].slice(0, this.rules.maxSeats);
  }

  get canStart(): boolean {
    const { seats } = this;
    const hasAll = seats.every(({ isReady, isAway }) => isReady && !isAway);
    return this.members.length > 0 && seats.length >= MIN_SEATS && hasAll;
  }

  find(id: string | null): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  add(id: string, name: string): void {
    this.members.push({ id, name, isReady: false, isAway: false });
  }

  remove(id: string): void {
    this.members = this.members.filter((member) => member.id !== id);
  }

  /** The others agreed to the old ones, so they are asked again. Throws on bad settings. */
  choose(settings: RoomSettings): void {
    this.rules = rulesFor(this.game, settings);
    this.settings = settings;
    for (const member of this.members.slice(1)) member.isReady = false;
  }

  unready(): void {
    for (const member of this.members) member.isReady = false;
  }
}
