/** Whether this process can take another room, judged by how its matches are running. */

const DEFAULT_MAX_ROOMS = 300;
/** This many rooms are always allowed: they are too few to be the cause of late ticks. */
const MIN_ROOMS = 25;
const WINDOW_MS = 5000;
const MAX_LATE_SHARE = 0.1;

export interface Capacity {
  countTicks(count: number, isLate: boolean): void;
  isFull(rooms: number): boolean;
}

/** With `maxRooms`, that is the only limit. */
export function createCapacity(maxRooms: number | undefined): Capacity {
  /** The ticks of each recent second, the oldest first. */
  let seconds: { startedAt: number; all: number; late: number }[] = [];
  const recent = (): typeof seconds =>
    seconds.filter(({ startedAt }) => performance.now() - startedAt < WINDOW_MS);
  const total = (kind: 'all' | 'late'): number =>
    recent().reduce((sum, second) => sum + second[kind], 0);

  return {
    countTicks(count, isLate) {
      let second = seconds.at(-1);
      if (!second || performance.now() - second.startedAt >= 1000) {
        second = { startedAt: performance.now(), all: 0, late: 0 };
        seconds = [...recent(), second];
      }
      second.all += count;
      if (isLate) second.late += count;
    },
    isFull(rooms) {
      if (maxRooms !== undefined) return rooms >= maxRooms;
      const isRunningLate = total('late') > total('all') * MAX_LATE_SHARE;
      return rooms >= (isRunningLate ? MIN_ROOMS : DEFAULT_MAX_ROOMS);
    },
  };
}
