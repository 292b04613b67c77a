import { LANES, TRACK_METRES, metresAt, troubleAt, type Lane, type Race } from './rules.ts';

export type MomentKind =
  | 'start'
  | 'crash'
  | 'help'
  | 'bump'
  | 'firstAway'
  | 'comeback'
  | 'newLeader'
  | 'closeFinish'
  | 'homeStraight'
  | 'overtake'
  | 'neckAndNeck'
  | 'burst'
  | 'stall'
  | 'runaway'
  | 'closingIn'
  | 'leading';

/** The most notable thing about one tick: who did what, and to whom. */
export interface Moment {
  kind: MomentKind;
  subject: Lane;
  rival: Lane;
  /** Metres between the first two sheep that are still racing. */
  gap: number;
}

const HOME_STRAIGHT_METRES = TRACK_METRES - 150;
const COMEBACK_METRES = 120;

/** Looks at nothing later than `tick`, so commentary cannot give the result away. */
export function momentAt(race: Race, tick: number): Moment {
  const now = metresAt(race, tick);
  const before = metresAt(race, tick - 1);
  const [leader = 0, second = 1, third] = LANES.filter(
    (lane) => troubleAt(race, tick, lane) !== 'crash',
  ).sort((a, b) => now[b] - now[a]);
  const gap = now[leader] - now[second];
  const moment = (kind: MomentKind, subject = leader, rival = second): Moment => ({
    kind,
    subject,
    rival,
    gap,
  });
  const passed = (a: Lane, b: Lane): boolean => now[a] > now[b] && before[a] <= before[b];
  const drove = (lane: Lane): number => now[lane] - before[lane];

  if (tick === 0) return moment('start');
  const incident = race.incidents.find((each) => each.tick === tick);
  if (incident) return moment(incident.kind, ...incident.lanes);
  if (tick === 1 && gap > 0) return moment('firstAway');

  const isInFront = now[leader] === Math.max(...now);
  if (isInFront && passed(leader, second)) {
    return moment(hadFallenBehind(race, tick, leader) ? 'comeback' : 'newLeader');
  }
  if (now[leader] >= HOME_STRAIGHT_METRES)
    return moment(gap <= 60 ? 'closeFinish' : 'homeStraight');
  if (gap <= 12) return moment('neckAndNeck');
  if (third !== undefined && passed(second, third)) return moment('overtake', second, third);

  const racing = third === undefined ? [leader, second] : [leader, second, third];
  const fastest = racing.find((lane) => drove(lane) >= 94);
  if (fastest !== undefined) return moment('burst', fastest);
  const slowest = racing.find((lane) => drove(lane) <= 6);
  if (slowest !== undefined) return moment('stall', slowest);
  if (drove(second) - drove(leader) >= 30) return moment('closingIn', second, leader);
  return moment(gap >= 150 ? 'runaway' : 'leading');
}

/** Whether the sheep has trailed badly since it last led. */
function hadFallenBehind(race: Race, tick: number, lane: Lane): boolean {
  for (let earlier = tick - 1; earlier > 0; earlier--) {
    const metres = metresAt(race, earlier);
    const deficit = Math.max(...metres) - metres[lane];
    if (deficit === 0) return false;
    if (deficit >= COMEBACK_METRES) return true;
  }
  return false;
}
