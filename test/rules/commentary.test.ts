import { expect, test } from 'vitest';
import { comment } from '../../commands/race/commentary.ts';
import { FLOCK } from '../../commands/race/flock.ts';
import { finishMoments, momentAt, type Moment } from '../../commands/race/moments.ts';
import {
  LANES,
  MODES,
  lastTick,
  runRace,
  type Lane,
  type Race,
} from '../../commands/race/rules.ts';
import { commentary } from '../../src/words/en/commentary.ts';
import { flock, grounds } from '../../src/words/en/flock.ts';

const say = (race: Race, moment: Moment, variety = 0) =>
  comment(moment, { race, names: ['X', 'Y', 'Z'] }, { commentary, flock, grounds }, variety);

/** Whether what the moment's lines claim is true of the frame, worked out from its figures alone. */
function isTrue(race: Race, tick: number, { kind, subject: a, rival: b, metres }: Moment) {
  const [before, now] = [race.distances[Math.max(0, tick - 1)]!, race.distances[tick]!];
  const others = (lane: Lane, at = now) =>
    LANES.filter((each) => each !== lane).map((each) => at[each]);
  const leadOf = (lane: Lane, at = now) => at[lane] - Math.max(...others(lane, at));
  const isWreck = (lane: Lane) =>
    race.incidents.some(
      (each) => each.kind === 'crash' && each.tick <= tick && each.lanes[0] === lane,
    );
  const incident = race.incidents.find((each) => each.tick === tick);
  const suffers = (what: string) => incident?.kind === what && incident.lanes[0] === a;
  const passed = now[a] > now[b] && before[a] <= before[b] && !isWreck(b);
  const leadsBy = (least: number, most = Infinity) =>
    metres === leadOf(a) && metres === now[a] - now[b] && metres >= least && metres <= most;
  const ground = race.rally?.course[Math.floor(now[a] / 100)];
  const tastes = race.rally && FLOCK[race.rally.field[a]];

  const claims: Record<Moment['kind'], boolean> = {
    start: tick === 0,
    crash: suffers('crash'),
    help: suffers('help') && metres > 0 && metres === before[a] - now[a],
    helpAtStart: suffers('help') && before[a] === 0,
    bump: suffers('bump') && incident?.lanes[1] === b,
    firstAway: tick === 1 && leadsBy(1),
    comeback:
      leadOf(a) > 0 && passed && race.distances.slice(0, tick).some((at) => leadOf(a, at) <= -120),
    newLeader: leadOf(a) > 0 && passed,
    closeFinish: leadsBy(1, 60) && now[a] >= 850 && !isWreck(b),
    homeStraight: leadsBy(61) && now[a] >= 850,
    overtake: passed && leadOf(a) < 0,
    neckAndNeck: leadsBy(0, 12) && !isWreck(b),
    burst: now[a] - before[a] >= 90,
    stall: now[a] - before[a] <= 10,
    runaway: leadsBy(150),
    closingIn:
      metres > 0 &&
      metres === leadOf(b) &&
      metres < leadOf(b, before) &&
      metres === now[b] - now[a],
    leading: leadsBy(1) && leadOf(a, before) > 0 && !isWreck(b),
    chasingWreck: isWreck(b) && metres > 0 && metres === leadOf(b) && metres === now[b] - now[a],
    reachingWreck: isWreck(b) && before[a] <= now[b] && now[a] >= now[b],
    pastWreck: isWreck(b) && leadOf(a) > 0,
    loves: ground === tastes?.loves && ground !== undefined,
    hates: ground === tastes?.hates && ground !== undefined,
    photoFinish: leadsBy(0, 0) && a === race.standings[0],
    closeWin: leadsBy(1, 25) && !isWreck(b),
    clearWin: leadsBy(1),
    tieForSecond: now[a] === metres && now[b] === metres && a === race.standings[1],
  };
  return claims[kind] && (!isWreck(a) || kind === 'crash' || kind === 'tieForSecond');
}

test('commentary is true of its frame, in every mode and for every kind of moment', () => {
  const seen = new Set<string>();
  const lies: object[] = [];
  for (let number = 0; number < 1500; number++) {
    for (const mode of MODES) {
      const race = runRace(`s${number}`, mode);
      for (let tick = 0; tick <= lastTick(race); tick++) {
        for (const moment of tick < lastTick(race) ? [momentAt(race, tick)] : finishMoments(race)) {
          seen.add(moment.kind);
          const figures = say(race, moment, number).match(/\d+/g) ?? [];
          if (!isTrue(race, tick, moment) || figures.some((figure) => +figure !== moment.metres))
            lies.push({ number, mode, tick, ...moment });
        }
      }
    }
  }
  expect(lies.slice(0, 5)).toEqual([]);
  expect(seen).toEqual(new Set([...Object.keys(commentary), 'loves', 'hates']));
});

test('it knows nothing of later ticks', () => {
  for (let number = 0; number < 100; number++) {
    const race = runRace(`s${number}`, 'rally');
    for (let tick = 1; tick < lastTick(race); tick++) {
      const distances = race.distances.slice(0, tick + 1);
      const incidents = race.incidents.filter((each) => each.tick <= tick);
      const soFar: Race = { ...race, distances, incidents, standings: [0, 1, 2] };
      expect(momentAt(soFar, tick)).toEqual(momentAt(race, tick));
    }
  }
});

test('a line names a ground only when its sheep is on it', () => {
  const named = (text: string) => [...new Set(text.toLowerCase().match(/grass|rocks|water|snow/g))];
  for (const [sheep, tastes] of Object.entries(FLOCK)) {
    const race = { rally: { field: [sheep] } } as unknown as Race;
    for (const kind of ['loves', 'hates'] as const) {
      for (const variety of [0, 1, 2])
        expect(named(say(race, { kind, subject: 0, rival: 1, metres: 0 }, variety))).toEqual([
          tastes[kind],
        ]);
    }
  }
  const general = Object.values(commentary)
    .flat()
    .map((line) => line({ a: '', b: '', metres: 0 }));
  expect(named(general.join())).toEqual([]);
});

test('a short way back is told as it was, and a tie for second is explained', () => {
  const short = runRace('s12', 'chaos');
  const { tick } = short.incidents.find(({ kind }) => kind === 'help')!;
  expect(say(short, momentAt(short, tick))).toContain('Back 4 m!');
  const tied = runRace('s760', 'chaos');
  expect(say(tied, finishMoments(tied)[1]!)).toContain('tie on 877 m');
});
