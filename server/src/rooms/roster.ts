/** Who is in a room, and what they have agreed on. */
import { MIN_SEATS, type SeatedRules } from '../../../src/game/core/seats.js';
import { AWAY_MS, type RoomSettings, type Seat } from '../../../src/online/roomProtocol.js';
import { rulesFor } from './modes.js';

/** How long an absent player's seat is kept while others wait. The host may be away sending invitations. */
const WAIT_MS = { guest: 60_000, host: 120_000 };

export type Member = { -readonly [Key in keyof Seat]: Seat[Key] } & {
  readonly id: string;
  /** The secret that takes the seat back. */
  readonly token: string;
  /** When they last came or dropped, or a match ended. */
  since: number;
};

const BOT: Seat = { id: null, name: '', isReady: true, isAway: false };

/** The fields that other players may see. */
const seatOf = ({ id, name, isReady, isAway, isNameRefused }: Member): Seat => ({
  id,
  name,
  isReady,
  isAway,
  ...(isNameRefused && { isNameRefused }),
});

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

  /** A player who joins replaces a bot. */
  get seats(): Seat[] {
    const bots = Array<Seat>(this.settings.bots).fill(BOT);
    return [...this.members.map(seatOf), ...bots].slice(0, this.rules.maxSeats);
  }

  get canStart(): boolean {
    const { seats } = this;
    const hasAll = seats.every(({ isReady, isAway }) => isReady && !isAway);
    return this.members.length > 0 && seats.length >= MIN_SEATS && hasAll;
  }

  find(id: string | null): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  add(id: string, token: string): Member {
    const member = { id, token, name: '', isReady: false, isAway: false, since: Date.now() };
    this.members.push(member);
    return member;
  }

  setAway(member: Member, isAway: boolean): void {
    [member.isAway, member.since] = [isAway, Date.now()];
  }

  /** Time away in a match does not count afterwards, so that a player can come back to its result. */
  restartWaits(): void {
    for (const member of this.members) member.since = Date.now();
  }

  /** Frees the seats of those who have been away too long. A match's seats are kept while any of its players is connected. */
  expireSeats(playing: readonly Seat[] = []): void {
    const present = this.members.filter(({ isAway }) => !isAway);
    const isPlaying = (member: Member): boolean => playing.some(({ id }) => id === member.id);
    const [now, waitingSince] = [Date.now(), Math.min(...present.map(({ since }) => since))];
    this.members = this.members.filter((member) => {
      if (!member.isAway || (isPlaying(member) && present.some(isPlaying))) return true;
      const waited = now - Math.max(member.since, waitingSince);
      const patience = member.id === this.hostId ? WAIT_MS.host : WAIT_MS.guest;
      return waited <= patience && now - member.since <= AWAY_MS;
    });
  }

  remove(id: string): void {
    this.members = this.members.filter((member) => member.id !== id);
  }

  /** New settings clear the others' ready state, since they agreed to the old ones. Throws on bad settings. */
  choose(settings: RoomSettings): void {
    this.rules = rulesFor(this.game, settings);
    this.settings = settings;
    for (const member of this.members.slice(1)) member.isReady = false;
  }

  unready(): void {
    for (const member of this.members) member.isReady = false;
  }
}
