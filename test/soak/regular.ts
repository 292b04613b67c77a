import type { Button, Channel, Message, Player, Server } from '../../src/sandbox/stand-in/index.ts';
import { boardOf, nextEntry } from '../support/playing.ts';
import { isFinished } from '../support/scripts.ts';
import type { Dice } from './dice.ts';
import { Rivalry } from './duels.ts';
import { BLOCKED_NAME } from './faults.ts';
import type { Ledger } from './ledger.ts';
import { attend } from './meetings.ts';
import { SOLO_KINDS, type SoloKind } from './sighting.ts';
import type { Stage } from './stage.ts';

export const KINDS = [...SOLO_KINDS, 'derby', 'cup'] as const;
export type Kind = (typeof KINDS)[number];

const MOST_STEPS = 60;
const LONGEST_PLAYBACK_SECONDS = 45;

/** A player who goes by what the messages show, and has every bad habit. */
export class Regular {
  readonly player: Player;
  /** One place for each game (none: the DM), so that it is known which board the points are for. */
  readonly haunts: Record<Kind, Server | undefined>;
  readonly rivalry: Rivalry;
  readonly #stage: Stage;
  readonly #ledger: Ledger;
  readonly #dice: Dice;
  readonly #typesOptions: boolean;
  /** Off once the faults are over, when all that is left to do is to finish. */
  isFickle = true;

  constructor(stage: Stage, ledger: Ledger, dice: Dice) {
    this.#stage = stage;
    this.#ledger = ledger;
    this.#dice = dice;
    this.#typesOptions = dice.chance(0.3);
    this.player = stage.discord.addPlayer({ dmsOpen: dice.chance(0.8) });
    this.rivalry = new Rivalry(stage, ledger, this.player);
    const haunt = () => (dice.chance(0.1) ? undefined : dice.oneOf(stage.servers));
    // Either command brings back whichever of the two is on.
    const racetrack = dice.oneOf(stage.servers);
    this.haunts = {
      ...(Object.fromEntries(SOLO_KINDS.map((kind) => [kind, haunt()])) as typeof this.haunts),
      derby: racetrack,
      cup: racetrack,
    };
  }

  async playSomething() {
    const [stage, ledger, dice] = [this.#stage, this.#ledger, this.#dice];
    const kind = dice.oneOf([...KINDS, 'duel'] as const);
    if (kind === 'derby' || kind === 'cup' || kind === 'duel') {
      const channel = this.#channelFor('derby');
      if (channel && kind === 'duel') await this.rivalry.duel(channel);
      else if (channel) await attend({ stage, ledger, dice }, this.player, channel, kind);
    } else await this.play(kind, kind !== 'daily' && dice.chance(0.2));
    await stage.wait(1);
  }

  /** Types the command and plays on until the game ends or stops answering. Returns its board. */
  async play(kind: SoloKind, isPractice: boolean, wantsToGiveUp = false) {
    const board = await this.#open(kind, isPractice);
    for (let step = 0; board && step < MOST_STEPS; step++) {
      const isReady = () => board.buttons.length > 0 || !this.player.canSee(board);
      await this.#stage.waitFor(isReady, LONGEST_PLAYBACK_SECONDS);
      if (!this.player.canSee(board) || board.buttons.length === 0) break;
      if (this.#does('walked away', 0.02)) break;

      const before = board.buttons;
      if (board.text.includes('has lapsed')) break;
      const isOpen = !isFinished(board);
      if (isOpen) await this.#takeTurn(board, wantsToGiveUp || this.#does('gave up', 0.04));
      else if (!(await this.#goAgain(board))) break;
      if (!(await this.#stage.waitFor(() => board.buttons !== before, 7))) break;
      if (isOpen && this.#does('pressed an old button', 0.04))
        await this.#press(board, before.at(-1)!);
    }
    return board;
  }

  #does(habit: string, probability: number) {
    const does = this.isFickle && this.#dice.chance(probability);
    if (does) this.#stage.report.count('habits', habit);
    return does;
  }

  #delivery() {
    return { times: this.#does('had an event repeated', 0.05) ? 2 : 1 };
  }

  #channelFor(kind: Kind): Channel | undefined {
    const channel = this.#dice.oneOf(this.haunts[kind]?.channels ?? [this.player.dm]);
    return channel.state === 'deleted' ? undefined : channel;
  }

  async #open(kind: SoloKind, isPractice: boolean) {
    const { player } = this;
    const channel = this.#channelFor(kind);
    if (!channel) return undefined;
    const setup =
      this.#typesOptions && this.isFickle && this.#dice.chance(0.5)
        ? this.#setupFor(kind)
        : undefined;
    if (setup) this.#ledger.noteOptions(player, kind);
    const options = { ...setup, ...(isPractice && { seed: player.name }) };

    const answer = await this.#ledger.follow(player, () =>
      player.command(channel, kind, options, this.#delivery()),
    );
    if (setup && kind === 'letter' && !isPractice) {
      const hasBegun = answer.message?.text.includes('thinking');
      this.#ledger.blindLetters.push({
        player: player.id,
        playsOn: hasBegun ? answer.message : undefined,
      });
    }
    // DMs queue for the global rate limit, which runs in real time and so is slow by this clock.
    await this.#stage.waitFor(() => !answer.message?.loading, this.isFickle ? 20 : 600);
    if (!this.isFickle && answer.message?.text.includes('Easy there')) await this.#stage.wait(60);
    const board = answer.message && boardOf(player, answer);
    return board?.text.startsWith('## ') ? board : undefined;
  }

  #setupFor(kind: SoloKind) {
    if (kind === 'letter') return { letter: this.#dice.oneOf(['a', 'm', 'z']) };
    return kind === 'jeepsheep' ? { mode: this.#dice.oneOf(['classic', 'chaos']) } : undefined;
  }

  async #takeTurn(board: Message, givesUp: boolean) {
    const dice = this.#dice;
    const button = (label: string) => board.buttons.find((each) => each.label === label)!;
    const entry = nextEntry(board);
    const giveUp = button('Yes, give up') ?? (givesUp && button('Give up'));
    if (giveUp) return this.#press(board, giveUp);
    if (entry) {
      const secondThought = typeof entry.value === 'number' ? entry.value + 1 : 'typo';
      return this.#enter(board, button(entry.label), entry.value, secondThought);
    }
    if (button('Pick a letter')) return this.#enter(board, button('Pick a letter'), 'e', 'q');
    if (this.#does('renamed a sheep', 0.2)) {
      // Names reach the player's other race too, when that is next brought up.
      this.#ledger.noteOptions(this.player, 'jeepsheep');
      return this.#enter(board, button('Rename'), BLOCKED_NAME, 'Dolly');
    }
    const [pick, secondThought] = dice.shuffled(board.buttons.slice(0, 3));
    return this.#press(board, pick!, secondThought);
  }

  async #goAgain(board: Message) {
    const [first, extra] = board.buttons;
    if (first?.label === 'Play again' && this.#does('played again', 0.35)) {
      await this.#press(board, first);
      return true;
    }
    const button = first?.label === 'Share' ? first : extra;
    if (button && this.#does('pressed an extra', 0.1)) {
      await this.#ledger.follow(this.player, () => this.player.press(board, button));
    }
    return false;
  }

  async #press(board: Message, button: Button, secondButton = button) {
    if (!this.player.canSee(board)) return;
    const buttons = this.#does('pressed twice', 0.15) ? [button, secondButton] : [button];
    await Promise.all(
      buttons.map((each) =>
        this.#ledger.followMove(this.player, each, () =>
          this.player.press(board, each, this.#delivery()),
        ),
      ),
    );
  }

  async #enter(board: Message, button: Button, value: unknown, secondValue: unknown) {
    const { player } = this;
    const { form } = await this.#ledger.follow(player, () => player.press(board, button));
    if (!form) return;
    const values = this.#does('submitted twice', 0.15) ? [value, secondValue] : [value];
    await Promise.all(
      values.map((each) =>
        this.#ledger.followMove(player, button, () =>
          player.submit(form, [String(each)], this.#delivery()),
        ),
      ),
    );
  }
}
