import { BARGAIN_PAR, currentPrice, possiblePrices, type BargainState } from './rules.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Board, Scene } from '../../src/views/board.ts';
import type { Form } from '../../src/views/form.ts';
import { dotted, lines, small } from '../../src/ui/text.ts';
import { bargainWords as words, type Seller } from '../../src/words/en/bargain.ts';
import { commonWords } from '../../src/words/en/common.ts';

const FACES = ['🙂', '😐', '😒', '😠', '😡', '🤬'];

export const offerForm: Form = {
  title: words.title,
  fields: [{ label: words.formLabel, hint: words.formHint }],
};

function quote(face: string, saying: string): string {
  return `> ${face} *${saying}*`;
}

function drawDeal(state: BargainState, paid: number, seller: Seller): string[] {
  const price = currentPrice(state);
  const overpaid = paid - state.secret;
  const reaction =
    overpaid > BARGAIN_PAR.result ? quote('🤑', seller.delighted) : quote('😤', seller.grudging);
  return [
    lines(
      `### 🤝 ${words.deal(price)}`,
      paid > price && words.paidMore(paid),
      overpaid === 0 ? words.perfect(price) : words.overpaid(overpaid, state.secret),
    ),
    overpaid === 0 ? quote('😳', seller.robbed) : reaction,
  ];
}

export function viewBargain(state: BargainState, { gaveUp }: Scene): Board {
  const { title } = words;
  const { refusals, recentlyRefused, paid } = state;
  const seller = cycle(words.sellers, state.stall);
  const stall = words.selling(seller.name, cycle(words.products, state.stall));
  if (paid !== undefined) {
    return {
      title,
      body: [stall, ...drawDeal(state, paid, seller)],
      smallPrint: [words.par(BARGAIN_PAR.result)],
    };
  }
  if (gaveUp) {
    const ending = `### ${commonWords.gaveUp}\n${words.noDeal(state.secret)}`;
    return { title, body: [stall, ending, quote('🙄', seller.abandoned)] };
  }

  const hottest = seller.tempers.length;
  const temper = Math.min(refusals, hottest);
  const offers = recentlyRefused.map(words.dollars);
  if (refusals > offers.length) offers.unshift('…');
  return {
    title,
    body: [
      stall,
      lines(
        refusals > 0 && `### ${words.nope}`,
        quote(cycle(FACES, temper), seller.tempers[temper - 1] ?? seller.greeting),
      ),
      lines(
        words.priceNow(possiblePrices(state)),
        `${words.temper} ${'▰'.repeat(temper)}${'▱'.repeat(hottest - temper)}`,
        refusals > 0 && small(`${words.refused} ${dotted(...offers)}`),
      ),
    ],
    controls: [[{ label: words.offer, action: 'offer', weight: 'main' }]],
    smallPrint: [words.rules],
  };
}
