import { podiumOf } from '../../src/boards/index.ts';
import type { Reply } from '../../src/command.ts';
import type { ExtraPress } from '../../src/engine/game-command.ts';
import { amendState, withMatch } from '../../src/engine/storage.ts';
import { clearMarker, hasMarker, setMarker } from '../../src/records/marker.ts';
import type { Match } from '../../src/records/match.ts';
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

  const marker = { day: state.day, what: `podium ${server}` };
  const mayBeFirst = server !== undefined && !(await hasMarker(services.store, marker));
  const podium = mayBeFirst
    ? await podiumOf(services.store, { server, game: 'daily', day: state.day - 1 })
    : [];

  const isFirst = await withMatch(kept.match, { now: at }, services, async (match, context) => {
    if (!match) return new Refusal('notKept', 'daily');
    if (channelsOf(match).includes(channel)) return new Refusal('alreadyShared');
    await amendState<DailyState>(match, { sharedIn: [...channelsOf(match), channel] }, context);
    if (!mayBeFirst || (await hasMarker(context.transaction, marker))) return false;
    await setMarker(context.transaction, marker);
    return true;
  });
  if (isRefusal(isFirst)) return isFirst;

  const undo = (): Promise<void> =>
    withMatch(kept.match, { now: at }, services, async (match, context) => {
      if (match) {
        const sharedIn = channelsOf(match).filter((id) => id !== channel);
        await amendState<DailyState>(match, { sharedIn }, context);
      }
      if (isFirst) await clearMarker(context.transaction, marker);
    });
  const result = { state, gaveUp, streak: payouts[player]?.streak };
  const name = personName(player, people.get(player)?.name);
  const card = viewShare({ ...result, name, podium: isFirst ? podium : [] }, publicWords);
  card.masked = () => viewShare({ ...result, name: mention(player), podium: [] }, publicWords);
  return { kind: 'public', card, undo };
}

function channelsOf({ state }: Match): string[] {
  return (state as DailyState).sharedIn ?? [];
}
