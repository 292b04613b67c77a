import type { Scene } from '../../src/game.ts';
import type { Card } from '../../src/ui/card.ts';
import { startButton } from '../../src/ui/custom-id.ts';
import { MEDALS, bold, lines, small } from '../../src/ui/text.ts';
import { FEWEST_PLAYERS_FOR_POINTS, cupOutcome, cupTable, type Row } from './cup-table.ts';
import { backers, currentIndex, type Meeting } from './meeting-rules.ts';
import {
  drawPayouts,
  resultButtons,
  rollCall,
  trackOf,
  viewOwnPick,
  viewUnderWay,
} from './meeting-view.ts';
import { drawFinish } from './track.ts';

/** A countdown's table is short, so that the course and the buttons share a phone's screen. */
const ROWS = { countdown: 3, result: 10 };
/** Few enough that the longest names keep the last card within Discord's 4,000 characters. */
const NAMED_IN_A_TIE = 4;

export function viewCup(meeting: Meeting, scene: Scene): Card {
  const { words, reader, isOver } = scene;
  const { phase, races, results, players } = meeting;
  const index = currentIndex(meeting);
  const table = phase === 'racing' && !reader ? [] : cupTable(players, results);
  if (reader) {
    const card = viewOwnPick(meeting, reader, scene);
    const row = table.find(({ player }) => player === reader);
    const standing =
      row && results.length > 0 && words.cup.yourPlace(row.place, table.length, row.score);
    return { ...card, body: [...card.body, standing] };
  }
  if (isOver) return viewEnd(meeting, table, scene);

  const title = words.cup.title(index + 1, races);
  if (phase === 'result') {
    const body = [...drawResult(meeting, scene), drawTable(table, ROWS.result, scene)];
    return { title, body, controls: [resultButtons(meeting, scene)] };
  }
  const { body, controls } = viewUnderWay(meeting, scene);
  if (phase === 'racing') return { title, body, controls };
  const second =
    index === 0
      ? { label: words.cup.startNow, action: 'go' }
      : scene.buttons.ownView(words.derby.myResult);
  return {
    title,
    body: [index > 0 && drawTable(table, ROWS.countdown, scene), ...body],
    controls: [...controls, [second]],
    smallPrint: [
      index === 0 && words.race.modes[meeting.mode],
      index === races - 1 ? words.cup.lastRace : words.cup.scoring,
    ],
  };
}

function viewEnd(meeting: Meeting, table: Row[], scene: Scene): Card {
  const { words } = scene;
  const { mode, races, results } = meeting;
  const { title } = words.commands.cup;
  const again = startButton(words.common.playAgain, 'cup', { races: String(races), mode });
  if (results.length === 0) return { title, body: [words.derby.nobodyCame], controls: [[again]] };

  const champions = table
    .filter((row) => cupOutcome(row, table.length).won)
    .map(({ player }) => player);
  const podium = table
    .filter((row) => cupOutcome(row, table.length).points > 0)
    .map(({ player }) => player);
  const crowning =
    champions.length > 0
      ? lines(
          `### ${words.cup.champions(champions.length)}`,
          rollCall(champions, NAMED_IN_A_TIE, scene),
        )
      : `### ${words.cup.noChampion}`;
  return {
    title,
    body: [
      ...(results.length < races
        ? [words.cup.endedEarly(results.length + 1)]
        : drawResult(meeting, scene)),
      crowning,
      drawTable(table, ROWS.result, scene),
    ],
    controls: [[again, ...resultButtons(meeting, scene)]],
    smallPrint:
      table.length < FEWEST_PLAYERS_FOR_POINTS
        ? [words.cup.tooFew(FEWEST_PLAYERS_FOR_POINTS)]
        : drawPayouts(podium, NAMED_IN_A_TIE, scene),
  };
}

function drawResult(meeting: Meeting, scene: Scene): string[] {
  const { words } = scene;
  const index = currentIndex(meeting);
  const { winner, prize = 0 } = meeting.results[index] ?? {};
  const right = backers(meeting, index, winner).length;
  const verdict =
    right > 0
      ? words.cup.scored(right, backers(meeting, index).length, prize)
      : words.derby.nobodyRight;
  return [...drawFinish(trackOf(meeting, scene)), bold(verdict)];
}

function drawTable(table: Row[], most: number, { words, nameOf }: Scene): string {
  return lines(
    ...table.slice(0, most).map(({ player, place, score }) => {
      const rank = (score > 0 && MEDALS[place - 1]) || `${place}\\.`;
      return `${rank} ${nameOf(player)} · ${bold(String(score))}`;
    }),
    table.length > most && small(words.cup.moreRows(table.length - most)),
  );
}
