import { gameCommand } from '../../src/engine/game-command.ts';
import type { Scene } from '../../src/game.ts';
import type { Card } from '../../src/ui/card.ts';
import { startButton } from '../../src/ui/custom-id.ts';
import { copyable, lines } from '../../src/ui/text.ts';
import { chart, meetingGame, pick } from './meeting.ts';
import { backers, newMeeting, raceAt, type Meeting } from './meeting-rules.ts';
import { drawPayouts, resultButtons, trackOf, viewOwnPick, viewUnderWay } from './meeting-view.ts';
import { MODES, RACE_PAR, parseMode, pickOutcome } from './rules.ts';
import { drawFinish } from './track.ts';

const WINNERS_NAMED = 15;

export const derby = gameCommand<Meeting>(
  {
    ...meetingGame,
    name: 'derby',
    options: [{ name: 'mode', type: 'text', choices: MODES }],
    par: RACE_PAR,

    start: ({ seed, options }) => newMeeting(seed, parseMode(options.mode) ?? 'chaos', 1),
    moves: { pick },
    outcomes(meeting) {
      if (meeting.phase !== 'over') return undefined;
      const race = raceAt(meeting, 0);
      return Object.fromEntries(
        Object.entries(meeting.players).flatMap(([player, { picks }]) =>
          typeof picks[0] === 'number' ? [[player, pickOutcome(race, picks[0])]] : [],
        ),
      );
    },
    view: viewDerby,
  },
  { buttons: { chart } },
);

function viewDerby(meeting: Meeting, scene: Scene): Card {
  const { words, reader, isOver } = scene;
  const { title } = words.commands.derby;
  const { mode, phase, secret } = meeting;
  if (reader) return viewOwnPick(meeting, reader, scene);
  const track = trackOf(meeting, scene);
  if (!isOver) {
    const smallPrint =
      phase === 'picking' ? [words.race.modes[mode], words.race.hash(track.hash)] : [];
    return { title, ...viewUnderWay(meeting, scene), smallPrint };
  }

  const again = startButton(words.common.playAgain, 'derby', { mode });
  if (backers(meeting, 0).length === 0)
    return { title, body: [words.derby.nobodyCame], controls: [[again]] };
  return {
    title,
    body: [
      ...drawFinish(track),
      drawVerdict(meeting, backers(meeting, 0, track.race.standings[0]), scene),
    ],
    controls: [[again, ...resultButtons(meeting, scene)]],
    smallPrint: [words.race.replay(copyable(secret), mode)],
  };
}

function drawVerdict(meeting: Meeting, winners: string[], scene: Scene): string {
  const { derby: words } = scene.words;
  if (winners.length === 0) return lines(`### ${words.nobodyRight}`, words.nobodyRightComment);
  const heading = words.calledIt(winners.length, backers(meeting, 0).length);
  return lines(`### ${heading}`, ...drawPayouts(winners, WINNERS_NAMED, scene));
}
