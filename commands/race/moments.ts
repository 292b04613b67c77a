import { feelingAbout, groundAt, type Feeling } from './flock.ts';
import {
  LANES,
  TRACK_METRES,
  lastTick,
  metresAt,
  troubleAt,
  type Lane,
  type Race,
} from './rules.ts';

export type MomentKind =
  | 'start'
  | 'crash'
  | 'help'
  | 'helpAtStart'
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
  | 'leading'
  | 'chasingWreck'
  | 'reachingWreck'
  | 'pastWreck'
  | 'photoFinish'
  | 'closeWin'
  | 'clearWin'
  | 'tieForSecond';

/** Something that the frame shows: who did what, to whom, and by how many metres. */
export interface Moment {
  /** A feeling means that the subject has just reached the ground that it loves or hates. */
  kind: MomentKind | Feeling;
  subject: Lane;
  rival: Lane;
  metres: number;
}

const HOME_STRAIGHT_METRES = TRACK_METRES - 150;
const COMEBACK_METRES = 120;
const CLOSE_WIN_METRES = 25;

/** The most notable thing about a tick. It looks at no later one, so it gives nothing away. */
export function momentAt(race: Race, tick: number): Moment {
  const now = metresAt(race, tick);
  const before = metresAt(race, tick - 1);
  const wreck = LANES.find((lane) => troubleAt(race, tick, lane) === 'crash');
  const racing = LANES.filter((lane) => lane !== wreck).sort((a, b) => now[b] - now[a]);
  const [leader = 0, second = 1, third] = racing;
  const lead = now[leader] - now[second];
  const moment = (
    kind: Moment['kind'],
    subject = leader,
    rival = second,
    metres = lead,
  ): Moment => ({
    kind,
    subject,
    rival,
    metres,
  });
  const passed = (a: Lane, b: Lane): boolean => now[a] > now[b] && before[a] <= before[b];
  const drove = (lane: Lane): number => now[lane] - before[lane];

  /** What can be said of one sheep, wherever the others are. */
  function aside(): Moment | undefined {
    for (const lane of racing) {
      const feeling = newFeeling(race, tick, lane);
      if (feeling) return moment(feeling, lane);
    }
    const fastest = racing.find((lane) => drove(lane) >= 94);
    if (fastest !== undefined) return moment('burst', fastest);
    const slowest = racing.find((lane) => drove(lane) <= 6);
    return slowest === undefined ? undefined : moment('stall', slowest);
  }

  if (tick === 0) return moment('start');
  const incident = race.incidents.find((each) => each.tick === tick);
  if (incident) {
    const [subject, rival] = incident.lanes;
    const isStuck = incident.kind === 'help' && before[subject] === 0;
    return moment(
      isStuck ? 'helpAtStart' : incident.kind,
      subject,
      rival,
      before[subject] - now[subject],
    );
  }
  if (tick === 1 && lead > 0) return moment('firstAway');

  // A wreck keeps its place on the track, so nobody leads, or is second, until they have passed it.
  if (wreck !== undefined && now[wreck] >= now[leader]) {
    const behind = now[wreck] - now[leader];
    return aside() ?? moment(behind > 0 ? 'chasingWreck' : 'reachingWreck', leader, wreck, behind);
  }
  if (wreck !== undefined && passed(leader, wreck)) return moment('reachingWreck', leader, wreck);
  const overtaken = racing.find((lane) => passed(leader, lane));
  if (lead > 0 && overtaken !== undefined)
    return moment(
      hadFallenBehind(race, tick, leader) ? 'comeback' : 'newLeader',
      leader,
      overtaken,
    );
  if (wreck !== undefined && now[wreck] > now[second])
    return aside() ?? moment('pastWreck', leader, wreck);

  if (lead > 0 && now[leader] >= HOME_STRAIGHT_METRES)
    return moment(lead <= 60 ? 'closeFinish' : 'homeStraight');
  if (lead <= 12) return moment('neckAndNeck');
  if (third !== undefined && passed(second, third)) return moment('overtake', second, third);
  const earlierLead =
    before[leader] -
    Math.max(...LANES.filter((lane) => lane !== leader).map((lane) => before[lane]));
  const isClosing = earlierLead - lead >= 30;
  return (
    aside() ??
    (isClosing ? moment('closingIn', second, leader) : moment(lead >= 150 ? 'runaway' : 'leading'))
  );
}

/** How the race was won, and how second place was settled if that took a lot. */
export function finishMoments(race: Race): Moment[] {
  const final = metresAt(race, lastTick(race));
  const [first, second, third] = race.standings;
  const margin = final[first] - final[second];
  const wasChased =
    margin <= CLOSE_WIN_METRES && troubleAt(race, lastTick(race), second) !== 'crash';
  const win = wasChased ? 'closeWin' : 'clearWin';
  const moments: Moment[] = [
    { kind: race.photoFinish ? 'photoFinish' : win, subject: first, rival: second, metres: margin },
  ];
  if (final[second] === final[third])
    moments.push({ kind: 'tieForSecond', subject: second, rival: third, metres: final[second] });
  return moments;
}

function newFeeling(race: Race, tick: number, lane: Lane): Feeling | undefined {
  const { rally } = race;
  if (!rally) return undefined;
  const ground = groundAt(rally, metresAt(race, tick)[lane]);
  const isNew = ground !== groundAt(rally, metresAt(race, tick - 1)[lane]);
  return isNew ? feelingAbout(rally.field[lane], ground) : undefined;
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
