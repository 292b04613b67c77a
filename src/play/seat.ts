import type { ZodType } from 'zod';
import { dayOf } from '../rules/calendar.ts';
import type { Outcome } from '../rules/outcome.ts';
import { seedOfRound } from '../rules/random.ts';
import { newPlayer, type Player, type Session } from './records.ts';
import { parseStored } from '../store/table.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Request, Services } from './command.ts';
import type { Game } from './game.ts';
import { FRAME_MS, playbackKey } from './playback.ts';
import { currentStreak, score } from './scores.ts';
import * as records from './records.ts';

export type Round = Pick<
  Session,
  'id' | 'practice' | 'turn' | 'round' | 'seed' | 'server' | 'lastCommand'
>;

/** A session as it was saved, with all that is needed to draw it. */
export interface Snapshot<State> {
  playerId: string;
  session: Session;
  state: State;
  streak: number;
}

export function slotOf({ kind, practice }: Pick<Session, 'kind' | 'practice'>): string {
  return practice ? `${kind}-practice` : kind;
}

export function subjectOf(playerId: string, session: Session): string[] {
  return [playerId, slotOf(session), session.id, String(session.turn)];
}

export function isPlayingOut(session: Session): boolean {
  return session.playbackFrom !== undefined && !session.ending;
}

export function parseState<State>(
  schema: ZodType<State>,
  playerId: string,
  session: Session,
): State {
  return parseStored(schema, session.state, `The ${session.kind} game of ${playerId}`);
}

/** One player's place at one game, for the length of a transaction. */
export class Seat<State> {
  readonly game: Game<State>;
  readonly now: number;
  readonly #playerId: string;
  readonly #player: Player;
  readonly #transaction: Transaction;
  readonly #services: Services;

  static async take<State>(
    transaction: Transaction,
    game: Game<State>,
    playerId: string,
    services: Services,
  ): Promise<Seat<State>> {
    const player = (await transaction.get(records.players, playerId)) ?? newPlayer();
    return new Seat(transaction, game, playerId, player, services);
  }

  private constructor(
    transaction: Transaction,
    game: Game<State>,
    playerId: string,
    player: Player,
    services: Services,
  ) {
    this.game = game;
    this.now = services.clock.now();
    this.#playerId = playerId;
    this.#player = player;
    this.#transaction = transaction;
    this.#services = services;
  }

  /** The ranked one and the practice one, where they exist. The one played last comes last. */
  get sessions(): Session[] {
    return this.#player.sessions.filter(({ kind }) => kind === this.game.name);
  }

  stateOf(session: Session): State {
    return parseState(this.game.schema, this.#playerId, session);
  }

  hasExpired(session: Session, now = this.now): boolean {
    const { schedule } = this.game;
    return !!schedule && now >= schedule.expiresAt(this.stateOf(session), !!session.ending);
  }

  isDueToEnd(session: Session): boolean {
    if (session.playbackFrom === undefined || session.ending) return false;
    const seconds = this.game.playbackSeconds?.(this.stateOf(session)) ?? 0;
    return this.now >= session.playbackFrom + seconds * FRAME_MS;
  }

  /** A new game. It replaces the one in its slot only when it is kept. */
  deal(round: Round, now: number, follows?: Session): Session {
    const latest = this.sessions.at(-1);
    const state = this.game.start({
      seed: seedOfRound(round.seed, round.round),
      firstSeed: round.seed,
      round: round.round,
      now,
      follows: follows && this.stateOf(follows),
      latest: latest && this.stateOf(latest),
    });
    return { kind: this.game.name, ...round, moved: false, state };
  }

  /** Takes the game to its next state, and starts its playback or ends it if that is due. */
  async advance(session: Session, state: State): Promise<void> {
    session.state = state;
    session.turn++;
    const outcome = this.game.outcome(state);
    if (this.game.playbackSeconds?.(state) !== undefined) {
      session.moved = true;
      session.playbackFrom = this.now;
    } else if (outcome) {
      await this.#end(session, outcome, false);
    }
  }

  async giveUp(session: Session): Promise<void> {
    session.turn++;
    await this.#end(session, { won: false, points: 0, result: this.game.forfeit }, true);
  }

  async endPlayback(session: Session): Promise<void> {
    const outcome = this.game.outcome(this.stateOf(session));
    if (outcome && !session.ending) await this.#end(session, outcome, false);
  }

  async #end(session: Session, outcome: Outcome, gaveUp: boolean): Promise<void> {
    const { kind, server, practice } = session;
    const result = { playerId: this.#playerId, player: this.#player, kind, server, outcome };
    const points = practice ? undefined : await score(this.#transaction, result, this.#services);
    session.ending = { gaveUp, points };
  }

  keep(session: Session): void {
    const others = this.#player.sessions.filter((other) => slotOf(other) !== slotOf(session));
    this.#player.sessions = [...others, session];
    this.#transaction.set(records.players, this.#playerId, this.#player);
  }

  /** Keeps the session as one that is about to be shown in answer to `request`. */
  async present(session: Session, request: Request): Promise<Snapshot<State>> {
    if (this.isDueToEnd(session)) await this.endPlayback(session);
    delete session.ending?.unseen;
    this.keep(session);
    if (isPlayingOut(session)) {
      const subject = subjectOf(this.#playerId, session);
      const playback = { command: this.game.name, subject, ...request.outlet };
      this.#transaction.set(records.playbacks, playbackKey(...subject), playback);
    }
    return this.snapshot(session);
  }

  snapshot(session: Session): Snapshot<State> {
    const streak = currentStreak(this.#player.stats[session.kind], dayOf(this.now));
    return { playerId: this.#playerId, session, state: this.stateOf(session), streak };
  }
}
