import type { Reply } from '../../src/command.ts';
import type { ExtraPress } from '../../src/engine/game-command.ts';
import { rasterise } from '../../src/ui/rasterise.ts';
import { lines } from '../../src/ui/text.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { drawChartSvg, isDrawable } from './chart-svg.ts';
import { LANES, lastTick, metresAt } from './rules.ts';
import { describeIncident, makeTrack, type Entry } from './track.ts';

const LONGEST_ALT_TEXT = 1024;

export async function chart({ request, kept }: ExtraPress<Entry>): Promise<Reply> {
  if (!kept?.match.ending) return new Refusal('chartNotKept');
  const words = request.words.race;
  const track = makeTrack(kept.state, { words: request.words, hidesText: false });
  const { race, names, labels } = track;
  const seconds = lastTick(race);
  const data = await rasterise(drawChartSvg(race, labels, words), request.player);
  const altText = words.chartAlt(
    seconds,
    race.standings.map((lane) => `${labels[lane]} ${words.metres(metresAt(race, seconds)[lane])}`),
    race.incidents.map((incident) => describeIncident(incident, labels, request.words)),
  );
  const undrawn = LANES.filter((lane) => !isDrawable(labels[lane]));
  const body = [
    {
      picture: { name: 'race-chart.png', contentType: 'image/png', data },
      altText: altText.slice(0, LONGEST_ALT_TEXT).replace(/\p{Cs}$/u, ''),
    },
    lines(...undrawn.map((lane) => `${words.chartLetters[lane]}: ${names[lane]}`)),
  ];
  return { kind: 'private', card: { title: words.chartTitle, body } };
}
