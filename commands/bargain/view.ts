import type { Scene } from '../../src/game.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Card } from '../../src/ui/card.ts';
import { question, type Form } from '../../src/ui/form.ts';
import { bold, dotted, lines, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { numberMenu } from '../number-move.ts';
import {
  BARGAIN_PAR,
  bargainRules,
  currentPrice,
  possiblePrices,
  type BargainState,
} from './rules.ts';
import { bargainPar } from './twists.ts';

const FACES = ['🙂', '😐', '😒', '😠', '😡', '🤬'];

export function offerForm({ commands, bargain }: Words): Form {
  return question(commands.bargain.title, bargain.formLabel, bargain.formHint);
}

/** What earns full marks under a twist. */
export function describeBargainPar(state: BargainState, { bargain }: Words): string | undefined {
  return state.twist && bargain.fullMarks(bargainPar(bargainRules(state)));
}

function quote(face: string, saying: string): string {
  return `> ${face} *${saying}*`;
}

function drawDeal(state: BargainState, paid: number, { bargain }: Words): string[] {
  const seller = cycle(bargain.sellers, state.stall);
  const { receipt } = bargain;
  const price = currentPrice(state);
  const overpaid = paid - state.secret;
  const reaction =
    overpaid > BARGAIN_PAR.result ? quote('🤑', seller.delighted) : quote('😤', seller.grudging);
  return [
    lines(
      `### 🤝 ${bargain.deal(price)}`,
      overpaid === 0 ? bargain.perfect(price) : bargain.overpaid(overpaid, state.secret),
    ),
    lines(
      `🏷️ ${receipt.first(state.secret)}`,
      price > state.secret && `😠 ${receipt.risen(price - state.secret)}`,
      paid > price && `💸 ${receipt.extra(paid - price)}`,
      `🧾 ${bold(receipt.paid(paid))}`,
    ),
    overpaid === 0 ? quote('😳', seller.robbed) : reaction,
  ];
}

export function viewBargain(state: BargainState, { words, gaveUp, buttons }: Scene): Card {
  const { bargain } = words;
  const { title } = words.commands.bargain;
  const { twist, refusals, recentlyRefused, twitched, paid } = state;
  const seller = cycle(bargain.sellers, state.stall);
  const stall = bargain.selling(seller.name, cycle(bargain.products, state.stall));
  if (paid !== undefined) {
    return {
      title,
      body: [stall, ...drawDeal(state, paid, words)],
      controls: [[buttons.playAgain]],
      smallPrint: [bargain.par(BARGAIN_PAR.result)],
    };
  }
  if (gaveUp) {
    const ending = `### ${words.common.gaveUp}\n${bargain.noDeal(state.secret)}`;
    return {
      title,
      body: [stall, ending, quote('🙄', seller.abandoned)],
      controls: [[buttons.playAgain]],
    };
  }

  const hottest = seller.tempers.length;
  const temper = Math.min(refusals, hottest);
  const offers = recentlyRefused.map(bargain.dollars);
  if (refusals > offers.length) offers.unshift('…');
  return {
    title,
    body: [
      twist &&
        lines(`🌀 ${bold(bargain.twists[twist])}`, small(describeBargainPar(state, words) ?? '')),
      stall,
      lines(
        refusals > 0 && `### ${bargain.nope}`,
        quote(cycle(FACES, temper), seller.tempers[temper - 1] ?? seller.greeting),
        twitched && `👀 ${bargain.twitched}`,
      ),
      lines(
        bargain.priceNow(possiblePrices(state)),
        `${bargain.temper} ${'▰'.repeat(temper)}${'▱'.repeat(hottest - temper)}`,
        refusals > 0 && small(`${bargain.refused} ${dotted(...offers)}`),
      ),
    ],
    controls: [
      numberMenu('offer', bargain.menu, possiblePrices(state), bargain.dollars),
      [{ label: bargain.offer, action: 'offer', weight: 'main' }, buttons.giveUp],
    ],
    smallPrint: [!twist && bargain.rises, bargain.paysOffer],
  };
}
