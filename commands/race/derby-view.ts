import { COUNTDOWN_SECONDS, hasPickers, type DerbyState } from './derby-rules.ts';
import { LANES, type Lane } from './rules.ts';
import { startAgain, type Board } from '../../src/views/board.ts';
import { chartControl, pickControls } from './jeepsheep-view.ts';
import { copyable, lines, mention, small } from '../../src/ui/text.ts';
import { drawFinish, drawFrame, drawGrid, makeTrack, type Track } from './track.ts';
import { derbyWords as words } from '../../src/words/en/derby.ts';
import { raceWords } from '../../src/words/en/race.ts';

const BACKERS_NAMED = 5;
const WINNERS_NAMED = 30;

function roll(players: string[], most: number): string {
  const named = players.slice(0, most).map(mention).join(' ');
  return players.length > most ? `${named} ${words.andMore(players.length - most)}` : named;
}

function drawBackers({ picks }: DerbyState, { names }: Track): string {
  const backed = LANES.filter((lane) => picks[lane].length > 0);
  return lines(
    ...backed.map((lane) => small(`${names[lane]}: ${roll(picks[lane], BACKERS_NAMED)}`)),
  );
}

function backerTags({ backers }: DerbyState): (lane: Lane) => string | false {
  return (lane) => backers[lane] > 0 && words.backers(backers[lane]);
}

export function viewDerby(state: DerbyState, second: number): Board {
  const { title } = words;
  const track = makeTrack(state);
  const backers = drawBackers(state, track);
  if (second >= COUNTDOWN_SECONDS) {
    return {
      title,
      body: [...drawFrame(track, second - COUNTDOWN_SECONDS, backerTags(state)), backers],
    };
  }
  return {
    title,
    body: [
      drawGrid(track, backerTags(state)),
      backers,
      words.countdown(COUNTDOWN_SECONDS - second),
    ],
    controls: [pickControls(state.names)],
    smallPrint: [raceWords.hash(track.hash)],
  };
}

export function viewDerbyResult(state: DerbyState): Board {
  const { title } = words;
  if (!hasPickers(state)) return { title, body: [words.nobodyCame], controls: [[startAgain]] };

  const track = makeTrack(state);
  const [winner] = track.race.standings;
  const pickers = state.backers.reduce((sum, count) => sum + count);
  const verdict =
    state.backers[winner] > 0
      ? lines(
          `### ${words.calledIt(state.backers[winner], pickers)}`,
          roll(state.picks[winner], WINNERS_NAMED),
        )
      : lines(`### ${words.nobodyRight}`, words.nobodyRightComment);
  return {
    title,
    body: [...drawFinish(track, backerTags(state)), verdict],
    controls: [[startAgain, chartControl]],
    smallPrint: [raceWords.replay(copyable(state.secret), state.mode)],
  };
}
