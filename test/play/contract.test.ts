import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bargain } from '../../commands/bargain/index.ts';
import { daily } from '../../commands/daily/index.ts';
import { guess } from '../../commands/guess/index.ts';
import { commands } from '../../commands/index.ts';
import { jeepsheep } from '../../commands/race/jeepsheep.ts';
import { letter } from '../../commands/letter/index.ts';
import { password } from '../../commands/password/index.ts';
import { makeRandom, drawOne } from '../../src/rules/random.ts';
import { Refusal, type Game } from '../../src/play/game.ts';
import { withoutSecrets } from '../../src/play/personal-data.ts';
import { openArcade } from '../support/arcade.ts';
import { dump } from '../support/databases.ts';
import { begin, enter, labels, solve } from '../support/playing.ts';
import { statsOf } from '../support/scores.ts';
import { anySeed, runs } from '../support/property.ts';

const games = [jeepsheep, daily, guess, password, bargain, letter] as Game<object>[];
const withPractice = games.filter(({ schedule }) => !schedule);

const TYPED = [
  '0',
  '1',
  '2',
  '7',
  '15',
  '50',
  '99',
  '1000000',
  'a',
  'q',
  'sheep',
  ' ',
  '-1',
  '1.5',
  '@everyone',
  '`',
  '👨‍👩‍👧‍👦',
  '\u202e',
  '\ud83d',
  '*'.repeat(20),
  'x'.repeat(200),
  '__proto__',
];
const OPEN = { isOver: false, gaveUp: false, masked: false, streak: 0 };

test('the contract covers every game that has sessions', () => {
  const scored = commands.filter((command) => 'par' in command && command.name !== 'derby');
  expect(games.map(({ name }) => name)).toEqual(scored.map(({ name }) => name));
});

describe.each(games)('the rules and view of /$name', (game) => {
  const start = (seed: string) => game.start({ seed, firstSeed: seed, round: 0, now: 0 });
  const anyMoves = fc.array(
    fc.tuple(
      fc.constantFrom(...Object.keys(game.moves)),
      fc.array(fc.constantFrom(...TYPED), { minLength: 3, maxLength: 3 }),
    ),
  );

  function history(first: object, moves: [string, string[]][]) {
    const states = [first];
    for (const [action, input] of moves) {
      if (game.outcome(states.at(-1)!)) break;
      const next = game.moves[action]!.make(states.at(-1)!, input);
      if (!(next instanceof Refusal)) states.push(next);
    }
    return states;
  }

  test('state survives JSON, and the same seed gives the same game', () => {
    fc.assert(
      fc.property(anySeed, anyMoves, (seed, moves) => {
        const states = history(start(seed), moves);
        expect(states.map((state) => game.schema.parse(JSON.parse(JSON.stringify(state))))).toEqual(
          states,
        );
        expect(history(start(seed), moves)).toEqual(states);
      }),
      runs(100),
    );
  });

  test('the same visible history renders alike, whatever the secret', () => {
    const graft = (state, donor) =>
      'secret' in state
        ? { ...state, secret: donor.secret }
        : Object.fromEntries(
            Object.entries(state).map(([key, part]) => [
              key,
              typeof part === 'object' ? graft(part, donor[key]) : part,
            ]),
          );
    const render = (state) =>
      JSON.stringify(game.view(state, OPEN)).replace(/[0-9a-f]{64}/, 'hash');
    let compared = 0;

    fc.assert(
      fc.property(anySeed, anySeed, anyMoves, (seed, otherSeed, moves) => {
        const twins = history(graft(start(seed), start(otherSeed)), moves);
        for (const [index, state] of history(start(seed), moves).entries()) {
          const twin = twins[index];
          if (!twin || game.outcome(state) || game.outcome(twin)) break;
          if (JSON.stringify(withoutSecrets(state)) !== JSON.stringify(withoutSecrets(twin))) break;
          // An answer is public, but is worked out from the secret, so those must agree too.
          if (answersIn(render(state)) !== answersIn(render(twin))) break;
          expect(render(twin)).toBe(render(state));
          if (JSON.stringify(twin) !== JSON.stringify(state)) compared++;
        }
      }),
      runs(200),
    );
    expect(compared).toBeGreaterThan(150);
  });
});

const answersIn = (rendered: string) => rendered.match(/\d+[↑↓]|\d letters? in place/g)?.join();

describe.each(games)('a session of /$name', (game) => {
  const { name } = game;
  const title = game.title.slice(3, 8);

  test('is brought back by its command, and its buttons outlive a restart and 16 idle minutes', async () => {
    const { player, pass, restart, playOut } = await openArcade();
    // With this seed, the guess below is sure to miss.
    const options = name === 'guess' ? { seed: 'cat' } : {};
    const board = await begin(player, player.dm, name, options);
    if (name === 'guess') await enter(player, board, 'Guess', 50);
    if (name === 'bargain') await enter(player, board, 'Offer', 0);
    const body = (message) => message.text.replace(/-# Picking up.*\n/, '');
    await restart();
    await pass(16 * 60_000);

    expect(body(await begin(player, player.dm, name, options))).toBe(body(board));
    if (name === 'jeepsheep') await player.press(board, board.buttons[0]!);
    else if (name === 'letter') await enter(player, board, 'Pick a letter', 'a');
    else await solve(player, board);
    await playOut(60_000);
    expect(labels(board)).toContain(game.schedule ? 'Share' : 'Play again');
    expect((await statsOf(player, title)).played).toBe(options.seed ? 0 : 1);
  });

  test('is given up as one loss, however often the button is pressed', async () => {
    const { player } = await openArcade();
    const board = await begin(player, player.dm, name);
    const giveUp = board.buttons.at(-1)!;
    await Promise.all([player.press(board, giveUp), player.press(board, giveUp)]);
    expect(board.text).toMatch(
      /would have won|number was|password was|willing to sell|computer had/,
    );
    expect(await statsOf(player, title)).toEqual({ played: 1, wins: 0 });
  });
});

describe.each(withPractice)('practice at /$name', ({ name, title }) => {
  test('is marked, is the same for everyone, and touches neither the ranked game nor the stats', async () => {
    const { player, other } = await openArcade();
    const seed = '@everyone `# x`';
    const friend = await begin(other, other.dm, name, { seed });
    const practice = await begin(player, player.dm, name, { seed });
    const ranked = await begin(player, player.dm, name);
    await other.press(friend, 'Give up');
    await player.press(practice, 'Give up');

    expect(practice.text).toContain('Practice');
    expect(practice.text).toBe(friend.text);
    expect(practice.pinged).toEqual([]);
    expect((await begin(player, player.dm, name)).buttons).toEqual(ranked.buttons);
    expect((await statsOf(player, title.slice(3, 8))).played).toBe(0);
  });
});

describe('buttons', () => {
  test.each(['jeepsheep', 'guess', 'letter'])(
    'of /%s tell anyone else how to start their own',
    async (name) => {
      const { player, other, channel, database } = await openArcade();
      const board = await begin(player, channel, name);
      const before = await dump(database);
      for (const button of board.buttons) {
        expect((await other.press(board, button)).message).toMatchObject({
          privateTo: other,
          text: expect.stringContaining(`/${name}`),
        });
      }
      expect(await dump(database)).toEqual(before);
    },
  );

  test.each([
    '',
    'nonsense',
    'guess',
    'guess:constructor:ME:r:x:0:',
    'guess:giveUp:ME:r:gone:0:',
    'guess:again:ME:p:gone:0:',
    'derby:pick:1:9',
    'derby:chart',
    'stats:x',
    'waves:ride',
    'privacy:x',
  ])('with the unknown id "%s" are answered privately', async (id) => {
    const { player, channel } = await openArcade();
    const board = await begin(player, channel, 'guess');
    const { message } = await player.press(board, {
      ...board.buttons[0]!,
      customId: id.replace('ME', player.id) || ':',
    });
    expect(message!.privateTo).toBe(player);
  });

  test('"Play again" still works when its game has long been replaced', async () => {
    const { player, channel } = await openArcade();
    const old = await begin(player, channel, 'guess');
    await player.press(old, 'Give up');
    await player.press(await begin(player, channel, 'guess'), 'Give up');
    await player.press(old, 'Play again');
    await solve(player, old);
    expect(await statsOf(player, 'Guess')).toEqual({ played: 3, wins: 1 });
  });
});

test.each(commands)(
  'random presses and text on /$name are all answered, and none is refused',
  async ({ name, options = [] }) => {
    const { player, other, channel, pass, logs } = await openArcade({ rateLimits: false });
    const random = makeRandom(name, 'monkey');
    const kinds = new Set<string>();
    const messages = [];

    async function act() {
      const actor = random() < 0.9 ? player : other;
      const message = drawOne(
        random,
        messages
          .filter((each) => actor.canSee(each) && each.buttons.some(({ customId }) => customId))
          .slice(-3),
      );
      if (!message || random() < 0.1) {
        const typed = options
          .filter((option) => option.max_length && random() < 0.3)
          .map((option) => [option.name, drawOne(random, TYPED).slice(0, 100)]);
        return [actor, await actor.command(channel, name, Object.fromEntries(typed))] as const;
      }
      const stale = drawOne(
        random,
        message.revisions.filter(({ buttons }) => buttons.length > 0),
      );
      return [
        actor,
        await actor.press(message, drawOne(random, (random() < 0.2 ? stale : message).buttons)),
      ] as const;
    }

    for (let step = 0; step < 120; step++) {
      let [actor, reaction] = await act();
      if (reaction.form)
        reaction = await actor.submit(
          reaction.form,
          reaction.form.fields.map(() => drawOne(random, TYPED)),
        );
      kinds.add(reaction.kind);
      messages.push(
        ...[reaction.message, ...player.sees(player.dm)].filter(
          (each) => each && !messages.includes(each),
        ),
      );
      if (random() < 0.2) await pass(drawOne(random, [1000, 30_000, 20 * 60_000, 20 * 3_600_000]));
    }
    expect([...kinds].filter((kind) => kind !== 'message' && kind !== 'update')).toEqual([]);
    expect(messages.flatMap(({ pinged }) => pinged)).toEqual([]);
    expect(logs.filter((line) => !line.includes('"info"'))).toEqual([]);
  },
);
