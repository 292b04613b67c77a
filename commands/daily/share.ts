import { podiumOf } from '../../src/boards/index.ts';
import type { Reply } from '../../src/command.ts';
import type { ExtraPress } from '../../src/engine/game-command.ts';
import { saveMatch, withMatch } from '../../src/engine/storage.ts';
import { hasMarker, setMarker } from '../../src/records/marker.ts';
import { mention, personName } from '../../src/ui/text.ts';
import { Refusal, isRefusal } from '../../src/words/refusal.ts';
import type { DailyState } from './rules.ts';
import { viewShare } from './view.ts';

/** Posts a result once in each channel. A server's first share of a day adds yesterday's podium. */
export async function share({ request, services, kept }: ExtraPress<DailyState>): Promise<Reply> {
  const { player, people, server, channel, at, publicWords } = request;
  if (kept?.match.owner !== player || !kept.match.ending) return new Refusal('notKept', 'daily');
  const { state } = kept;
  const { gaveUp, payouts } = kept.match.ending;

  const podium = await withMatch(kept.match, { now: at }, services, async (match, context) => {
    if (!match) return new Refusal('notKept', 'daily');
    const { sharedIn = [] } = match.state as DailyState;
    if (sharedIn.includes(channel)) return new Refusal('alreadyShared');
    await saveMatch({ ...match, state: { ...state, sharedIn: [...sharedIn, channel] } }, context);

    const marker = { day: state.day, what: `podium ${server}` };
    if (server === undefined || (await hasMarker(context.transaction, marker))) return [];
    await setMarker(context.transaction, marker);
    return podiumOf(services.store, { server, game: match.game, day: state.day - 1 }, at);
  });
  if (isRefusal(podium)) return podium;

  const result = { state, gaveUp, streak: payouts[player]?.streak };
  const name = personName(player, people.get(player)?.name);
  const card = viewShare({ ...result, name, podium }, publicWords);
  card.masked = () => viewShare({ ...result, name: mention(player), podium: [] }, publicWords);
  return { kind: 'public', card };
}
