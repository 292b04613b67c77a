import { LINE_WIDTH, MEDALS, dotted, lines, personName, shorten, widthOf } from '../ui/text.ts';
import type { Words } from '../words/index.ts';
import type { Entrant, Standing, Step } from './standings.ts';

/** A page has room for this many lines, and a row with a long name can take four. */
const LINES_ON_A_PAGE = 10;
const WIDEST_ON_A_PODIUM = 11;

/** Ready to print, and at most `ems` wide. */
export function nameOnBoard(entrant: Entrant, words: Words, ems = Infinity): string {
  const name = entrant.isNameless ? words.leaderboard.nameless : entrant.name;
  return personName(entrant.player, name && shorten(name, ems));
}

/** A page of a board. Long names are cut to one line, unless there is room for them all. */
export function drawRows(standings: Standing[], words: Words): string {
  const rows = standings.map((standing) => {
    const { place, points, isCrowned, name = '' } = standing;
    const before = `${MEDALS[place - 1] ?? `${place}\\.`} `;
    const after = `${isCrowned ? ' 👑' : ''} · ${points.toLocaleString(words.locale)}`;
    const room = LINE_WIDTH - widthOf(before + after);
    return { standing, before, after, room, height: widthOf(name) > room ? 4 : 1 };
  });
  const isTight = rows.reduce((sum, { height }) => sum + height, 0) > LINES_ON_A_PAGE;
  return lines(
    ...rows.map(
      ({ standing, before, after, room }) =>
        before + nameOnBoard(standing, words, isTight ? room : Infinity) + after,
    ),
  );
}

/** Each place, with as many of its names as `mostLines` of a phone hold, and a count of the rest. */
export function drawPodium(steps: Step[], words: Words, mostLines = 4): string {
  const { others, points: pointsText } = words.leaderboard;
  // Lines break between names, which wastes about a third of them.
  let room = (mostLines * LINE_WIDTH * 2) / 3;
  const drawn = steps.map(({ place, points, count, entrants }) => {
    const names: string[] = [];
    for (const entrant of entrants) {
      room -= Math.min(widthOf(entrant.name ?? words.leaderboard.nameless), WIDEST_ON_A_PODIUM);
      if (room < 0 && names.length > 0) break;
      names.push(nameOnBoard(entrant, words, WIDEST_ON_A_PODIUM));
    }
    if (count > names.length) names.push(others(count - names.length));
    return dotted(`${MEDALS[place - 1]} ${words.list(names)}`, pointsText(points));
  });
  return lines(...drawn);
}
