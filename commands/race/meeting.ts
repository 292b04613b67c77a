import type { Reply } from '../../src/command.ts';
import type { ExtraPress } from '../../src/engine/game-command.ts';
import type { Game, PlayMove } from '../../src/game.ts';
import { SECOND_MS } from '../../src/rules/calendar.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { answerWithChart, entryOnButton } from './chart.ts';
import { drawings } from './drawings.ts';
import { meetingSchema, nextPhase, phaseSeconds, withPick, type Meeting } from './meeting-rules.ts';
import { parseLane } from './rules.ts';

export const pick: PlayMove<Meeting> = {
  isSimultaneous: true,
  make(meeting, { by, value }) {
    const lane = parseLane(value);
    if (lane === undefined || meeting.phase !== 'picking') return new Refusal('unknown');
    return withPick(meeting, by, lane);
  },
};

export function chart({ request, press }: ExtraPress<Meeting>): Promise<Reply> {
  return answerWithChart(entryOnButton(press.argument), request);
}

/** What `/derby` and `/cup` have in common. */
export const meetingGame = {
  scope: 'channel',
  audience: 'public',
  drawings,
  schema: meetingSchema,
  timer: {
    isAnimated: true,
    at(meeting, since) {
      const seconds = phaseSeconds(meeting);
      return seconds === undefined ? undefined : since + seconds * SECOND_MS;
    },
    fire: nextPhase,
  },
} satisfies Partial<Game<Meeting>>;
