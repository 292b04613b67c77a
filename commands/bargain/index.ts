import * as z from 'zod';
import {
  BARGAIN_PAR,
  OFFER_RANGE,
  WORST_OVERPAYMENT,
  bargainOutcome,
  makeOffer,
  startBargain,
  type BargainState,
} from './rules.ts';
import { numberMove, type Game } from '../../src/play/game.ts';
import { offerForm, viewBargain } from './view.ts';
import { bargainWords as words } from '../../src/words/en/bargain.ts';

export const bargain: Game<BargainState> = {
  name: 'bargain',
  title: words.title,
  description: words.description,
  audience: 'dm',
  par: BARGAIN_PAR,
  unit: words.unit,
  forfeit: WORST_OVERPAYMENT,
  schema: z.object({
    secret: z.int(),
    stall: z.int(),
    refusals: z.int(),
    recentlyRefused: z.array(z.int()),
    floor: z.int(),
    paid: z.int().optional(),
  }),

  start: ({ seed }) => startBargain(seed),
  moves: { offer: numberMove(offerForm, OFFER_RANGE, makeOffer) },
  outcome: bargainOutcome,
  view: viewBargain,
};
