import { animationKey, animations } from '../records/animation.ts';
import { channels, matches } from '../records/match.ts';
import { ifUnreadable } from '../store/table.ts';
import { derbyId, fromFormat1 } from './format-1.ts';
import { upgradeMatch } from './format-2.ts';

const COUNTDOWN_TURN = 1;

/** A derby that was running becomes a shared match. One that had been shown is not needed. */
export const derbiesMigration = fromFormat1('derbies', async (old, channel, transaction) => {
  const { server, openedAt, closed, secret } = old;
  const picks = old.picks.flatMap((ids, lane) => ids.map((id) => [id, lane] as const));
  const hasBeenShown = picks.length === 0 && (closed || old.backers.some((count) => count > 0));
  if (hasBeenShown) return;

  const id = derbyId(old.id);
  const match = upgradeMatch({
    game: 'derby',
    id,
    isPractice: false,
    seed: secret,
    round: 0,
    server,
    channel,
    locale: 'en',
    state: {
      secret,
      mode: 'chaos',
      races: 1,
      phase: closed ? 'over' : 'picking',
      results: [],
      players: Object.fromEntries(picks.map(([player, lane]) => [player, { picks: [lane] }])),
    },
    turn: COUNTDOWN_TURN,
    since: openedAt,
    isBegun: true,
    lastCommand: old.id,
    names: Object.fromEntries(picks.map(([player]) => [player, ''])),
    ending: closed ? { gaveUp: false, payouts: {}, isCounted: false } : undefined,
  });
  transaction.set(matches, id, match);
  if (!(await transaction.get(channels, channel)))
    transaction.set(channels, channel, { match: id });
  // Only a player's own record says whether they have been paid, so those are converted with it.
  transaction.delete({ name: 'derbies' }, channel);
  if (closed)
    for (const [player] of picks) await transaction.migrate('players', player).catch(ifUnreadable);
});

/** A playback's subject was a player, slot and session, or else "derby", a channel and its derby. */
export const playbacksMigration = fromFormat1('playbacks', async (old, _key, transaction) => {
  const { command: game, subject, screen: messageId, token, issuedAt } = old;
  const [first = '', second = '', third = ''] = subject;
  const isDerby = game === 'derby';
  const owner = isDerby ? undefined : first;
  const id = isDerby ? derbyId(third) : third;
  if (isDerby) await transaction.migrate('derbies', second);

  const key = animationKey({ owner, id, game, isPractice: second.endsWith('-practice') });
  if (await transaction.get(animations, key)) return;
  transaction.set(animations, key, { owner, match: id, messageId, token, issuedAt, processId: '' });
});
