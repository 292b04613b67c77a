import { RACE_PAR, parseLane } from './rules.ts';
import { note, type ScoredCommand } from '../../src/play/command.ts';
import { isOver, openDerby } from '../../src/play/derbies.ts';
import { answerWithDerby, makeDerbyShow } from '../../src/play/derby-show.ts';
import { DERBY, placePick } from '../../src/play/derby-tickets.ts';
import { viewChart } from './chart.ts';
import { bold, plain } from '../../src/ui/text.ts';
import { derbyWords as words } from '../../src/words/en/derby.ts';
import { raceWords } from '../../src/words/en/race.ts';
import * as records from '../../src/play/records.ts';

export const derby: ScoredCommand = {
  name: DERBY,
  title: words.title,
  description: words.description,
  par: RACE_PAR,
  unit: raceWords.unit,

  async run(request, _options, services) {
    const opened = await openDerby(request, services);
    return opened
      ? answerWithDerby('public', request.channel, opened, services)
      : note(words.alreadyOn);
  },

  async press(request, { action, args: [id = '', argument], shown }, services) {
    if (action === 'chart') {
      const kept = await services.store.get(records.derbies, request.channel);
      if (kept?.id !== id || !kept.closed) return note(raceWords.chartNotKept);
      return { kind: 'private', message: await viewChart(kept) };
    }
    const lane = parseLane(argument);
    if (action !== 'pick' || lane === undefined) return undefined;

    const { derby: kept, isPlaced } = await placePick(request, id, lane, services);
    if (kept && isPlaced) return note(words.picked(bold(plain(kept.names[lane]))));
    // Pick buttons on a derby that is over mean that its playback was cut off. This mends it.
    if (kept && isOver(kept, services.clock.now()) && shown().labels.includes(kept.names[lane]))
      return answerWithDerby('update', request.channel, kept, services);
    return note(words.tooLate);
  },

  async resume([, channel = '', id], services) {
    const kept = await services.store.get(records.derbies, channel);
    return kept && kept.id === id ? makeDerbyShow(channel, kept, services) : undefined;
  },
};
