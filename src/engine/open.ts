import type { Request } from '../command.ts';
import { LONGEST_SEED, type Game } from '../game.ts';
import { channels, matches, type Match } from '../records/match.ts';
import { players } from '../records/player.ts';
import type { Options } from '../ui/option.ts';
import { Refusal, isRefusal } from '../words/refusal.ts';
import { deal, randomSeed } from './deal.ts';
import { isAnimated, stateOf } from './match.ts';
import { present, type Shown } from './present.ts';
import { settle } from './settle.ts';
import { join, type Context } from './storage.ts';

/** A Discord id is a time, followed by this many bits that have no order. */
const UNORDERED_BITS = 22n;

/**
 * What typing a game's command does: brings back the match that is waiting, or starts one.
 * `rankedSeed` is for a command that chooses the seed itself. Nobody is dealt such a seed twice running.
 */
export async function openMatch(
  game: Game,
  request: Request,
  options: Options,
  context: Context,
  rankedSeed?: string,
): Promise<Shown | Refusal> {
  if (Array.from(options.seed ?? '').length > LONGEST_SEED)
    return new Refusal('seedTooLong', LONGEST_SEED);
  const isPractice = options.seed !== undefined;
  const seed = options.seed ?? rankedSeed;
  const id = BigInt(request.id).toString(36);

  const rivals = await findRivals(game, id, request, context);
  // While a deploy overlaps, two processes hear each command, and one of them may be far behind.
  const answered = rivals.find((match) => hasAnswered(match, request));
  if (answered) return { match: answered, isRepeat: true };

  const show = (match: Match, shown: Partial<Shown> = {}): Promise<Shown> => {
    match.lastCommand = request.id;
    return present({ match, ...shown }, request, context);
  };
  const hasOptions = Object.keys(options).some((name) => name !== 'seed');
  for (const match of rivals) {
    const wasAnimated = isAnimated(match, context);
    if (!match.ending?.isCounted) await settle(match, context);
    if (isAnimated(match, context) && !match.owner)
      return show(match, { isMoving: true, aside: hasOptions ? 'optionsIgnored' : undefined });
    if (isAnimated(match, context)) return show(match, { notice: 'stillPlaying' });
    if (match.owner && (wasAnimated || match.ending?.isUnseen))
      return show(match, { notice: 'finishedUnseen' });
  }

  const waiting = rivals.find((each) => each.isPractice === isPractice && isWaiting(each, seed));
  if (waiting?.ending) return show(waiting);
  if (waiting?.isBegun) {
    return show(waiting, { notice: hasOptions ? 'optionsIgnored' : 'resumed' });
  }

  // The same command must give the same practice match, whatever options came before it.
  const match = waiting
    ? { ...waiting, options: undefined }
    : newMatch(game, id, request, isPractice, seed ?? randomSeed());
  const dealt = await deal(match, request.player, options, context);
  if (isRefusal(dealt)) return dealt;
  match.locale = request.publicWords.locale;
  if (match.server === undefined && request.server !== undefined) {
    match.server = request.server;
    match.channel = request.channel;
  }
  for (const [player, { name }] of request.people)
    await join(match, match.state, [player, name], context);
  if (game.scope === 'channel') context.transaction.set(channels, request.channel, { match: id });
  return show(match, dealt);
}

/** The matches that the command could bring back instead of starting a new one. */
async function findRivals(
  game: Game,
  id: string,
  { player, channel }: Request,
  context: Context,
): Promise<Match[]> {
  const { transaction } = context;
  if (game.scope === 'player') {
    const record = await transaction.get(players, player);
    const own = record?.matches.filter((match) => match.game === game.name) ?? [];
    // A match that cannot be read is reported, and not replaced.
    for (const match of own) stateOf(match, context);
    return own;
  }
  const key = game.scope === 'channel' ? (await transaction.get(channels, channel))?.match : id;
  const match = key === undefined ? undefined : await transaction.get(matches, key);
  return match ? [match] : [];
}

/** This command, or a later one. */
function hasAnswered({ lastCommand }: Match, { id }: Request): boolean {
  if (lastCommand === undefined) return false;
  return lastCommand === id || BigInt(lastCommand) >> UNORDERED_BITS > BigInt(id) >> UNORDERED_BITS;
}

function isWaiting(match: Match, seed: string | undefined): boolean {
  const { isPractice, isBegun, round, ending } = match;
  // A practice seed promises its first round, unless a later one is under way.
  if (isPractice) return !ending && match.seed === seed && (round === 0 || isBegun);
  return match.seed === seed || (!ending && (isBegun || seed === undefined));
}

function newMatch(
  { name, scope }: Game,
  id: string,
  { player, channel, publicWords, at }: Request,
  isPractice: boolean,
  seed: string,
): Match {
  return {
    game: name,
    id,
    ...(scope === 'player' ? { owner: player } : { channel, names: {} }),
    isPractice,
    seed,
    round: 0,
    locale: publicWords.locale,
    state: undefined,
    turn: 0,
    since: at,
    isBegun: false,
  };
}
