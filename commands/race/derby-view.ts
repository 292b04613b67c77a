import type { Scene } from '../../src/game.ts';
import type { Card } from '../../src/ui/card.ts';
import { startButton } from '../../src/ui/custom-id.ts';
import { lines, small } from '../../src/ui/text.ts';
import { COUNTDOWN_SECONDS, backersOf, type DerbyState } from './derby-rules.ts';
import { LANES, type Lane } from './rules.ts';
import { drawFinish, drawFrame, drawGrid, makeTrack, pickButtons } from './track.ts';

const BACKERS_NAMED = 5;
const WINNERS_NAMED = 30;

function roll(players: string[], most: number, { words, nameOf }: Scene): string {
  const named = players.slice(0, most).map(nameOf).join(', ');
  return players.length > most ? words.derby.andMore(named, players.length - most) : named;
}

function viewOwnPick(state: DerbyState, pick: Lane | undefined, scene: Scene): Card {
  const { derby } = scene.words;
  const { names, race } = makeTrack(state, scene);
  const [winner] = race.standings;
  if (pick === undefined) return { body: [lines(derby.didNotPick, derby.picksClosed)] };
  if (!scene.isOver) {
    const status = state.phase === 'picks' ? derby.canSwitch : derby.picksClosed;
    return { body: [lines(derby.backing(names[pick]), status)] };
  }
  const verdict =
    pick === winner
      ? derby.backedWinner(names[pick])
      : derby.backedLoser(names[pick], names[winner]);
  return { body: [verdict] };
}

export function viewDerby(state: DerbyState, scene: Scene): Card {
  const { words, reader, second = 0, seed } = scene;
  if (reader) return viewOwnPick(state, state.players[reader], scene);

  const { derby, race } = words;
  const { title } = words.commands.derby;
  const track = makeTrack(state, scene);
  const backers = backersOf(state);
  const tags = (lane: Lane): string | false =>
    backers[lane].length > 0 && derby.backers(backers[lane].length);
  const rolls = lines(
    ...LANES.filter(tags).map((lane) =>
      small(`${track.names[lane]}: ${roll(backers[lane], BACKERS_NAMED, scene)}`),
    ),
  );
  if (state.phase === 'picks') {
    return {
      title,
      body: [drawGrid(track, tags), rolls, derby.countdown(COUNTDOWN_SECONDS - second)],
      controls: [pickButtons(track)],
      smallPrint: [race.hash(track.hash)],
    };
  }
  if (state.phase === 'race') return { title, body: [...drawFrame(track, second, tags), rolls] };

  const again = startButton(words.common.playAgain, 'derby');
  const pickers = backers.flat().length;
  if (pickers === 0) return { title, body: [derby.nobodyCame], controls: [[again]] };

  const winners = backers[track.race.standings[0]];
  const verdict =
    winners.length > 0
      ? lines(`### ${derby.calledIt(winners.length, pickers)}`, roll(winners, WINNERS_NAMED, scene))
      : lines(`### ${derby.nobodyRight}`, derby.nobodyRightComment);
  return {
    title,
    body: [...drawFinish(track, tags), verdict],
    controls: [
      [again, { label: race.chart, action: 'chart' }, scene.buttons.ownView(derby.myResult)],
    ],
    smallPrint: [seed && race.replay(seed, state.mode)],
  };
}
