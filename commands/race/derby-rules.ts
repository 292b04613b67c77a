import { LANES, lastTick, perLane, raceOf, type Lane, type PerLane } from './rules.ts';

export const COUNTDOWN_SECONDS = 20;

export interface DerbyState {
  /** The seed. */
  secret: string;
  mode: 'chaos';
  openedAt: number;
  names: PerLane<string>;
  /** Player ids. They are dropped once the derby is over, and only `backers` remains. */
  picks: PerLane<string[]>;
  backers: PerLane<number>;
}

export function secondOf({ openedAt }: DerbyState, now: number): number {
  return Math.max(0, Math.floor((now - openedAt) / 1000));
}

export function pickOf({ picks }: DerbyState, player: string): Lane | undefined {
  return LANES.find((lane) => picks[lane].includes(player));
}

/** Moves the player's pick to `pick`, or withdraws it. */
export function withPick<State extends DerbyState>(
  state: State,
  player: string,
  pick?: Lane,
): State {
  if (pickOf(state, player) === pick) return state;
  const picks = perLane((lane) =>
    lane === pick
      ? [...state.picks[lane], player]
      : state.picks[lane].filter((id) => id !== player),
  );
  return { ...state, picks, backers: perLane((lane) => picks[lane].length) };
}

export function hasPickers({ backers }: DerbyState): boolean {
  return backers.some((count) => count > 0);
}

/** With nobody to race for, the sheep stay at home. */
export function derbySeconds(state: DerbyState): number {
  return COUNTDOWN_SECONDS + (hasPickers(state) ? lastTick(raceOf(state)) : 0);
}
