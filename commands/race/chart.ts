import { LANES, lastTick, metresAt, type RaceState } from './rules.ts';
import { drawChartSvg, isDrawable } from './chart-svg.ts';
import { card, picture, type Message } from '../../src/views/message.ts';
import { rasterise } from '../../src/ui/rasterise.ts';
import { lines } from '../../src/ui/text.ts';
import { describeIncident, makeTrack } from './track.ts';
import { raceWords as words } from '../../src/words/en/race.ts';

const LONGEST_ALT_TEXT = 1024;

export async function viewChart(state: Omit<RaceState, 'pick'>): Promise<Message> {
  const { race, names } = makeTrack(state);
  const seconds = lastTick(race);
  const data = await rasterise(drawChartSvg(race, state.names));
  const file = { name: 'race-chart.png', contentType: 'image/png', data };
  const altText = words.chartAlt(
    seconds,
    race.standings.map(
      (lane) => `${state.names[lane]} ${words.metres(metresAt(race, seconds)[lane])}`,
    ),
    race.incidents.map((incident) => describeIncident(incident, state.names)),
  );
  const undrawn = LANES.filter((lane) => !isDrawable(state.names[lane]));
  const legend = undrawn.map((lane) => `${words.chartLetters[lane]}: ${names[lane]}`);
  const message = card(
    'open',
    `## ${words.chartTitle}`,
    picture(file, altText.slice(0, LONGEST_ALT_TEXT).replace(/\p{Cs}$/u, '')),
    lines(...legend),
  );
  return { ...message, files: [file] };
}
