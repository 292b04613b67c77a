import { describe, expect, test } from 'vitest';
import { step } from '../../src/engine/step.ts';
import { Refusal } from '../../src/words/refusal.ts';

const HOUR = 3_600_000;

/** People vote for 10 s or until two have, a drum rolls for 3 s, and then it is over. */
const poll = {
  start: () => ({ phase: 'vote', players: {} }),
  moves: {
    vote: { entry: (_, { value }) => (value ? { value } : new Refusal('unknown')) },
    hurry: { make: (state) => ({ ...state, phase: 'drum' }) },
    cough: { make: (state) => ({ ...state, coughed: true }) },
    shrug: { make: (state) => state },
  },
  phase: ({ phase }) => ({
    id: phase,
    lastsMs: phase === 'vote' ? 10_000 : 3000,
    isAnimated: true,
    isCountdown: phase === 'vote',
  }),
  isReady: ({ phase, players }) => phase === 'vote' && Object.keys(players).length === 2,
  nextPhase: (state) => ({ ...state, phase: state.phase === 'vote' ? 'drum' : 'over' }),
  outcomes: ({ phase }) => (phase === 'over' ? {} : undefined),
};
const stillPoll = { ...poll, phase: ({ phase }) => ({ id: phase, lastsMs: 10_000 }) };
const counter = {
  start: ({ options }) => ({ count: Number(options.from ?? 0) }),
  moves: { add: { make: ({ count }) => ({ count: count + 1 }) } },
  outcomes: ({ count }) => (count === 2 ? {} : undefined),
};

const blank = { id: 'm', seed: 's', round: 0, servers: [], turn: 0, since: 0, isBegun: false };
const move = (action, by = 'a', value = 'yes', isOwn = false) => ({
  type: 'move',
  action,
  input: { by, value },
  name: by.toUpperCase(),
  isOwn,
  press: '1',
});
const typedIn = (server) => ({ type: 'command', id: '1', server, channel: 'c', locale: 'en' });
const watched = { type: 'tick', isWatched: true };
const unwatched = { type: 'tick' };

function freeze(value) {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** Deals at time 0, and then takes each event at its time. Changing a match in place would throw. */
function run(game, known, events) {
  let match = { ...blank, ...known };
  for (const [event, now = 0] of [[{ type: 'deal', options: {} }], ...events])
    match = step(game, freeze(match), event, now);
  return match;
}

describe('a shared match', () => {
  test.each([
    ['is dealt with no player', [], { turn: 1, names: {}, isBegun: false, ending: undefined }],
    [
      'takes moves from many in one turn, and notes their names',
      [
        [move('vote', 'a'), 1],
        [move('vote', 'b'), 2],
        [move('cough'), 3],
      ],
      { turn: 1, since: 0, names: { a: 'A', b: 'B' }, state: { phase: 'vote', coughed: true } },
    ],
    ['keeps no name of a mover who is not in its state', [[move('cough')]], { names: {} }],
    ['begins a turn when a move changes the phase', [[move('hurry'), 7]], { turn: 2, since: 7 }],
    ['waits for its deadline', [[watched, 9999]], { turn: 1 }],
    ['moves on at its deadline', [[watched, 10_000]], { turn: 2, state: { phase: 'drum' } }],
    [
      'moves on at the next frame when everybody has chosen, and gives the next phase its whole time',
      [[move('vote', 'a')], [move('vote', 'b')], [watched, 1000], [watched, 3999]],
      { turn: 2, since: 1000, state: { phase: 'drum' } },
    ],
    ['skips no phase, however late it is', [[watched, HOUR]], { since: HOUR, ending: undefined }],
    ['lets no countdown run out unseen', [[unwatched, HOUR - 1]], { turn: 1, ending: undefined }],
    [
      'is called off after an hour unseen',
      [[unwatched, HOUR]],
      { ending: { cancelled: 'calledOff' } },
    ],
    [
      'gives a countdown again when it is resumed',
      [
        [{ type: 'resume' }, 30_000],
        [watched, 39_999],
      ],
      { turn: 1, since: 30_000 },
    ],
    [
      'gives back only the time that was lost, if that is known',
      [[{ type: 'resume', lostMs: 4000 }, 9000]],
      { since: 4000 },
    ],
    [
      'ends at its deadline, even unseen and weeks late',
      [
        [move('hurry'), 5],
        [{ type: 'resume' }, 500 * HOUR],
        [unwatched, 500 * HOUR],
      ],
      { since: 3005, ending: { isCounted: false } },
    ],
    [
      'moves on if its turn began in the future',
      [
        [move('hurry'), HOUR],
        [watched, 0],
      ],
      { since: 0, turn: 3 },
    ],
    [
      'is called off if its message is lost before any move',
      [[{ type: 'callOffIfUnplayed' }]],
      { ending: { cancelled: 'calledOff' } },
    ],
    [
      'waits if its message is lost after a move',
      [[move('vote')], [{ type: 'callOffIfUnplayed' }]],
      { ending: undefined },
    ],
    [
      'is stopped for good',
      [[{ type: 'stop' }], [move('vote')], [{ type: 'callOffIfUnplayed' }], [watched, HOUR]],
      { turn: 2, names: {}, ending: { cancelled: 'stopped', isCounted: true } },
    ],
    [
      'keeps a player’s token when the bot’s own post is noted late',
      [[{ type: 'show', message: { token: 't' } }], [{ type: 'show', message: {} }]],
      { message: { token: 't' } },
    ],
    [
      'counts moves on own views',
      [[move('cough', 'a', '', true)], [move('cough', 'b')]],
      { ownMoves: { a: 1 } },
    ],
  ])('%s', (_, events, expected) => {
    const { names, ending, ...match } = run(poll, { names: {} }, events);
    expect({ ...match, names, ending }).toMatchObject(expected);
    expect(Object.keys(names)).toEqual(Object.keys(match.state.players));
  });

  test('with no frames to wait for moves on with the last choice', () => {
    const events = [
      [move('vote', 'a'), 1],
      [move('vote', 'b'), 2],
    ];
    expect(run(stillPoll, { names: {} }, events)).toMatchObject({ turn: 2, since: 2 });
  });

  test.each([[move('shrug')], [move('constructor')], [unwatched]])(
    'is left as it is by %j',
    (event) => {
      const match = run(poll, { names: {} }, []);
      expect(step(poll, match, event, 1)).toBe(match);
    },
  );

  test('passes on a move’s refusal', () => {
    expect(run(poll, { names: {} }, [[move('vote', 'a', '')]])).toMatchObject({ name: 'unknown' });
  });
});

describe('a one-player match', () => {
  const giveUp = { type: 'giveUp', press: '2' };
  const dealAgain = (from) => ({ type: 'deal', options: { from }, press: '2' });

  test.each([
    ['begins a turn at every move', {}, [[move('add'), 5]], { turn: 2, since: 5, isBegun: true }],
    [
      'ends when it has outcomes',
      {},
      [[move('add')], [move('add')]],
      { turn: 3, ending: { gaveUp: false } },
    ],
    ['cannot be given up before a move', {}, [[giveUp]], { name: 'nothingToGiveUp' }],
    [
      'can be given up after one',
      {},
      [[move('add')], [giveUp]],
      { turn: 3, ending: { gaveUp: true } },
    ],
    ['is dealt again by new options', {}, [[dealAgain('1')]], { turn: 2, state: { count: 1 } }],
    ['says if new options change nothing', {}, [[dealAgain('0')]], { name: 'nothingChanged' }],
    [
      'counts where it was last typed',
      {},
      [[typedIn('x')], [typedIn('y')], [typedIn()]],
      { servers: ['y'] },
    ],
    [
      'stays there after a move',
      {},
      [[typedIn('x')], [move('add')], [typedIn('y')]],
      { servers: ['x'] },
    ],
    [
      'counts in each server where it is typed, if it is daily',
      { day: 1 },
      [[typedIn('x')], [move('add')], [typedIn('y')], [typedIn('x')]],
      { servers: ['y', 'x'] },
    ],
    [
      'notes an ending that was missed, until it is shown',
      {},
      [[move('add')], [giveUp], [{ type: 'endingUnseen' }], [{ type: 'show', message: {} }]],
      { ending: { isUnseen: false } },
    ],
  ])('%s', (_, known, events, expected) => {
    expect(run(counter, { owner: 'a', ...known }, events)).toMatchObject(expected);
  });
});
