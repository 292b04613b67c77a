import { expect, test } from 'vitest';
import { FLOCK } from '../../commands/race/flock.ts';
import { LANES, perLane, type Lane, type PerLane } from '../../commands/race/lanes.ts';
import {
  canPlay,
  hasEverybodyVoted,
  newMeeting,
  nextPhase,
  withJump,
  withPick,
} from '../../commands/race/meeting-rules.ts';
import { raceAt, sheepOf, type Backer, type Meeting } from '../../commands/race/meeting-state.ts';
import { meetingOutcomes, prizesFor, withScores } from '../../commands/race/prizes.ts';
import { metresAt } from '../../commands/race/rules.ts';
import { TRICKS } from '../../commands/race/tricks.ts';
import { drawOne, makeRandom } from '../../src/rules/random.ts';

const cup = newMeeting('seed', 'rally', 3);

test.each([
  [0, [0, 0, 0], [10, 10, 10]],
  [0, [1, 0, 0], [7, 13, 13]],
  [0, [2, 1, 0], [7, 10, 20]],
  [0, [100, 100, 100], [10, 10, 10]],
  [0, [290, 10, 0], [4, 30, 30]],
  [2, [290, 10, 0], [8, 60, 60]],
])('in race %i + 1 of 3, the picks %j make the prizes %j', (index, pickers, prizes) => {
  expect(prizesFor(cup, index, pickers as PerLane<number>)).toEqual(prizes);
});

// Lane 0 wins the last race, and pays 15. Each row is "score place points".
test.each<[string, Backer[], string[]]>([
  [
    'the podium earns 20, 12 and 6, and the rest 2',
    [1, 2, 3, 4].map((score) => ({ pick: 0, score, place: 5 - score })),
    ['16 4 2', '17 3 6', '18 2 12', '19 1 20 won'],
  ],
  [
    'a jump earns half, rounded up, and jumping off earns nothing',
    [{ pick: 1, jump: 0 }, { pick: 0 }, { pick: 0, jump: 1 }],
    ['8 2 12', '15 1 20 won', '0 3 2'],
  ],
  [
    'a tie goes to whoever settled first, and last to somebody who sat out',
    [
      { score: 15, place: 1 },
      { pick: 0, at: 9 },
      { pick: 0, at: 8 },
    ],
    ['15 3 6', '15 2 12', '15 1 20 won'],
  ],
  [
    'those who sat out keep their order',
    [
      { score: 5, place: 2 },
      { score: 5, place: 1 },
      { pick: 1, at: 1 },
    ],
    ['5 2 12', '5 1 20 won', '0 3 2'],
  ],
  [
    'nobody is on the podium with nothing',
    [{ pick: 1 }, { pick: 1 }, { pick: 2 }],
    ['0 1 2', '0 1 2', '0 1 2'],
  ],
  [
    'two cannot score, and a starter who never picked is not a third',
    [{ pick: 0 }, { pick: 1 }, { isStarter: true }],
    ['15 1 0 won unscored', '0 2 0 unscored'],
  ],
])('%s', (_, backers, expected) => {
  const heat = { pickers: [1, 1, 1], backers: [1, 1, 1], prizes: [15, 9, 9] };
  const before = {
    ...cup,
    heats: [heat],
    players: Object.fromEntries(backers.entries()),
  } as unknown as Meeting;
  const after = withScores(before, 0, [15, 9, 9]);
  const rows = Object.entries(meetingOutcomes({ ...after, phase: 'over' })!).map(
    ([id, { result, points, won, isUnscored }]) =>
      `${after.players[id]!.score} ${result} ${points}${won ? ' won' : ''}${isUnscored ? ' unscored' : ''}`,
  );
  expect(rows).toEqual(expected);
});

test('a cup of three pays the other two, whenever one leaves after the start', () => {
  for (let leavesAt = 1; leavesAt < 18; leavesAt++) {
    let meeting = newMeeting('seed', 'rally', 3);
    for (let step = 0; meeting.phase !== 'over'; step++, meeting = nextPhase(meeting)) {
      const { phase, players } = meeting;
      if (phase === 'picking')
        for (const lane of LANES) players[lane] = withPick(players[lane] ?? {}, lane, step);
      if (step >= leavesAt) delete players[2];
    }
    expect(meeting.entrants).toBe(3);
    expect(Object.values(meetingOutcomes(meeting)!).map(({ points }) => points > 0)).toEqual([
      true,
      true,
    ]);
  }
});

test('only a change of sheep counts as settling, and jumping back restores the prize', () => {
  const picked = withPick({}, 1, 10);
  expect(withPick(picked, 1, 20)).toEqual({ pick: 1, at: 10 });
  expect(withJump(picked, 1, 20)).toEqual({ pick: 1, at: 10 });
  expect(withJump(picked, 2, 20)).toEqual({ pick: 1, jump: 2, at: 20 });
  expect(withJump(withJump(picked, 2, 20), 1, 30)).toEqual({ pick: 1, at: 30 });
});

test('a vote counts for the sheep that its voter ends up with, and prizes stay as they started', () => {
  const racing = nextPhase({ ...cup, players: { a: { pick: 0 }, b: { pick: 1 }, c: { pick: 1 } } });
  const voting = nextPhase(racing);
  for (const vote of TRICKS) {
    const players = { ...voting.players, a: { pick: 0, jump: 2, vote } } as const;
    expect(nextPhase({ ...voting, players }).heats).toMatchObject([
      {
        tricks: [expect.anything(), expect.anything(), vote],
        backers: [0, 2, 1],
        prizes: [10, 7, 20],
      },
    ]);
  }
});

test.each<[Backer[], boolean]>([
  [[{ pick: 0, vote: 'mud' }, { isStarter: true }, { score: 4, place: 1 }], true],
  [[{ pick: 0, vote: 'mud' }, { pick: 0 }], false],
  [[{ pick: 0, vote: 'mud' }, { jump: 1 }], false],
])('with %j, that everybody has voted is %s', (backers, expected) => {
  const meeting = {
    ...cup,
    phase: 'voting',
    players: Object.fromEntries(backers.entries()),
  } as unknown as Meeting;
  expect(hasEverybodyVoted(meeting)).toBe(expected);
});

/** Uses only what the card shows: the course and prizes, and then the metres at the pit stop. */
function think(meeting: Meeting, me: Backer): Backer {
  const race = raceAt(meeting);
  const best = (worth: (lane: Lane) => number) => LANES.toSorted((a, b) => worth(b) - worth(a))[0]!;
  if (meeting.phase === 'picking') {
    const { course, field } = race.rally!;
    const count = (ground: string) => course.filter((each) => each === ground).length;
    const others = Object.values(meeting.players);
    const rivals = perLane((lane) => others.filter(({ pick }) => pick === lane).length);
    const form = perLane(
      (lane) => count(FLOCK[field[lane]].loves) - 2 * count(FLOCK[field[lane]].hates),
    );
    return withPick(
      me,
      best((lane) => form[lane] - 2 * rivals[lane]),
      0,
    );
  }
  const metres = metresAt(race, race.pitStop!.tick);
  const leader = best((lane) => metres[lane]);
  const isHopeless = !canPlay(meeting, me.pick!) || metres[leader] - metres[me.pick!] > 200;
  const moved = isHopeless ? withJump(me, leader, 0) : me;
  return { ...moved, vote: sheepOf(moved) === leader ? 'umbrella' : 'boost' };
}

test('in cups of three, thought scores far more than tapping at random', () => {
  const random = makeRandom('taps', 'test');
  const scores = { thinker: 0, ann: 0, bob: 0 };
  for (let number = 0; number < 100; number++) {
    let meeting = newMeeting(`cup ${number}`, 'rally', 5);
    for (; meeting.phase !== 'over'; meeting = nextPhase(meeting)) {
      const { phase, players } = meeting;
      if (phase !== 'picking' && phase !== 'voting') continue;
      for (const id of ['ann', 'bob']) {
        const tap =
          phase === 'picking'
            ? { pick: drawOne(random, LANES) }
            : { vote: drawOne(random, TRICKS) };
        players[id] = { ...players[id], ...tap };
      }
      players.thinker = think(meeting, players.thinker ?? {});
    }
    for (const id of Object.keys(scores)) scores[id] += meeting.players[id]!.score;
  }
  expect(scores.thinker / ((scores.ann + scores.bob) / 2)).toBeGreaterThan(1.4);
});
