import type { Reply } from '../../src/command.ts';
import type { ButtonPress } from '../../src/engine/game-command.ts';
import type { Game, CrowdMove } from '../../src/game.ts';
import { SECOND_MS } from '../../src/rules/calendar.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { answerWithChart, entryOnButton } from './chart.ts';
import { drawings } from './drawings.ts';
import {
  currentIndex,
  meetingSchema,
  nextPhase,
  phaseSeconds,
  withPick,
  type Meeting,
} from './meeting-rules.ts';
import { parseLane } from './rules.ts';

export const pick: CrowdMove<Meeting> = {
  entry(meeting, { by, value }) {
    const lane = parseLane(value);
    if (lane === undefined || meeting.phase !== 'picking') return new Refusal('unknown');
    return withPick(meeting, by, lane).players[by] as Meeting['players'][string];
  },
};

export function chart({ request, press }: ButtonPress<Meeting>): Promise<Reply> {
  return answerWithChart(entryOnButton(press.argument), request);
}

/** What `/derby` and `/cup` have in common. */
export const meetingGame = {
  scope: 'channel',
  audience: 'public',
  drawings,
  schema: meetingSchema,
  phase: (meeting) => ({
    id: `${meeting.phase} ${meeting.results.length}`,
    lastsMs: (phaseSeconds(meeting) ?? 0) * SECOND_MS,
    isAnimated: true,
    isCountdown: meeting.phase === 'picking',
  }),
  nextPhase,
  stageOf: currentIndex,
} satisfies Partial<Game<Meeting>>;
