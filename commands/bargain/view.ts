import type { Scene } from '../../src/game.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Card } from '../../src/ui/card.ts';
import { question, type Form } from '../../src/ui/form.ts';
import { dotted, lines, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { BARGAIN_PAR, currentPrice, possiblePrices, type BargainState } from './rules.ts';

const FACES = ['🙂', '😐', '😒', '😠', '😡', '🤬'];

export function offerForm({ commands, bargain }: Words): Form {
  return question(commands.bargain.title, bargain.formLabel, bargain.formHint);
}

function quote(face: string, saying: string): string {
  return `> ${face} *${saying}*`;
}

function drawDeal(state: BargainState, paid: number, { bargain }: Words): string[] {
  const seller = cycle(bargain.sellers, state.stall);
  const price = currentPrice(state);
  const overpaid = paid - state.secret;
  const reaction =
    overpaid > BARGAIN_PAR.result ? quote('🤑', seller.delighted) : quote('😤', seller.grudging);
  return [
    lines(
      `### 🤝 ${bargain.deal(price)}`,
      paid > price && bargain.paidMore(paid),
      overpaid === 0 ? bargain.perfect(price) : bargain.overpaid(overpaid, state.secret),
    ),
    overpaid === 0 ? quote('😳', seller.robbed) : reaction,
  ];
}

export function viewBargain(state: BargainState, { words, gaveUp, buttons }: Scene): Card {
  const { bargain } = words;
  const { title } = words.commands.bargain;
  const { refusals, recentlyRefused, paid } = state;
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
      stall,
      lines(
        refusals > 0 && `### ${bargain.nope}`,
        quote(cycle(FACES, temper), seller.tempers[temper - 1] ?? seller.greeting),
      ),
      lines(
        bargain.priceNow(possiblePrices(state)),
        `${bargain.temper} ${'▰'.repeat(temper)}${'▱'.repeat(hottest - temper)}`,
        refusals > 0 && small(`${bargain.refused} ${dotted(...offers)}`),
      ),
    ],
    controls: [[{ label: bargain.offer, action: 'offer', weight: 'main' }, buttons.giveUp]],
    smallPrint: [bargain.rules],
  };
}
