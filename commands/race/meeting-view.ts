import type { Scene } from '../../src/game.ts';
import type { Button, Card } from '../../src/ui/card.ts';
import { lines, small } from '../../src/ui/text.ts';
import { chartButton } from './chart.ts';
import {
  backers,
  currentIndex,
  phaseSeconds,
  pickOf,
  entryAt,
  type Meeting,
} from './meeting-rules.ts';
import { LANES } from './rules.ts';
import {
  BADGES,
  badged,
  drawFrame,
  drawGrid,
  makeTrack,
  pickButtons,
  type Track,
} from './track.ts';

const BACKERS_NAMED = 3;

export function trackOf(meeting: Meeting, scene: Scene): Track {
  return makeTrack(entryAt(meeting, currentIndex(meeting)), scene);
}

export function rollCall(players: string[], most: number, { words, nameOf }: Scene): string {
  const more = players.length > most ? [words.derby.others(players.length - most)] : [];
  return words.list([...players.slice(0, most).map(nameOf), ...more]);
}

function drawBackers(meeting: Meeting, scene: Scene): string {
  return lines(
    ...LANES.map((lane) => {
      const players = backers(meeting, currentIndex(meeting), lane);
      return (
        players.length > 0 && small(`${BADGES[lane]} ${rollCall(players, BACKERS_NAMED, scene)}`)
      );
    }),
  );
}

/** The countdown, or a frame of the race. */
export function viewUnderWay(
  meeting: Meeting,
  scene: Scene,
): Required<Pick<Card, 'body' | 'controls'>> {
  const { words, second = 0, buttons } = scene;
  const track = trackOf(meeting, scene);
  if (meeting.phase === 'racing') {
    return {
      body: [...drawFrame(track, second), drawBackers(meeting, scene)],
      // It is on every frame, in case that frame is the last to arrive.
      controls: [[buttons.ownView(words.derby.myResult)]],
    };
  }
  const countdown = words.derby.countdown((phaseSeconds(meeting) ?? 0) - second);
  return {
    body: [...drawGrid(track), lines(countdown, drawBackers(meeting, scene))],
    controls: [pickButtons(track)],
  };
}

/** What the winners were really paid, which may be less than they won: a line for each amount. */
export function drawPayouts(winners: string[], most: number, scene: Scene): string[] {
  const { paid, unpaid } = scene.words.derby;
  const pointsOf = (player: string): number => scene.payoutOf(player)?.points ?? 0;
  const amounts = [...new Set(winners.map(pointsOf))].sort((a, b) => b - a);
  return amounts.map((points) => {
    const names = rollCall(
      winners.filter((player) => pointsOf(player) === points),
      most,
      scene,
    );
    return points > 0 ? paid(points, names) : unpaid(names);
  });
}

export function resultButtons(meeting: Meeting, { words, buttons }: Scene): Button[] {
  const entry = entryAt(meeting, currentIndex(meeting));
  return [chartButton(words, entry), buttons.ownView(words.derby.myResult)];
}

/** Tells one player about their pick, and lets them change it while they can. */
export function viewOwnPick(meeting: Meeting, reader: string, scene: Scene): Card {
  const { words, buttons } = scene;
  const { phase } = meeting;
  const track = trackOf(meeting, scene);
  const pick = pickOf(meeting, reader, currentIndex(meeting));
  const controls = [phase === 'picking' && pickButtons(track)];
  if (phase === 'racing' || phase === 'result')
    controls.push([buttons.ownView(words.derby.checkAgain)]);

  const { derby } = words;
  if (pick === undefined)
    return { body: [phase === 'picking' ? derby.notPickedYet : derby.didNotPick], controls };
  const sheep = badged(track, pick);
  if (phase === 'picking' || phase === 'racing') {
    const status = phase === 'picking' ? derby.canSwitch : derby.picksClosed;
    return { body: [lines(derby.backing(sheep), status)], controls };
  }
  const [winner] = track.race.standings;
  const verdict =
    pick === winner ? derby.backedWinner(sheep) : derby.backedLoser(sheep, badged(track, winner));
  return { body: [verdict], controls };
}
