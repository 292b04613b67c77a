import { countBackers, countVotes, surveyCrowd } from './crowd.ts';
import { perLane, total, type Lane } from './lanes.ts';
import {
  currentHeat,
  currentIndex,
  entryAt,
  isCup,
  raceAt,
  sheepOf,
  type Backer,
  type Heat,
  type Meeting,
} from './meeting-state.ts';
import { countEntrants, gainOf, prizesFor, withScores } from './prizes.ts';
import { lastTick, type Mode } from './rules.ts';
import { chooseTricks, noVotes } from './tricks.ts';

const SECONDS = { picking: 20, cupOpening: 60, gameNight: 300, voting: 12, tricks: 6, result: 7 };

export function newMeeting(secret: string, mode: Mode, races: number): Meeting {
  return { secret, mode, races, phase: 'picking', heats: [], entrants: 0, players: {} };
}

/** Tapping the sheep that one has already changes nothing, so it costs no place in a tie. */
export function withPick(backer: Backer, lane: Lane, at: number): Backer {
  return sheepOf(backer) === lane ? backer : { ...backer, pick: lane, at };
}

/** Jumping back to one's own pick restores the whole prize. */
export function withJump(backer: Backer, lane: Lane, at: number): Backer {
  if (sheepOf(backer) === lane) return backer;
  return { ...backer, jump: lane === backer.pick ? undefined : lane, at };
}

/** Whether the sheep reached the pit stop in one piece. */
export function canPlay(meeting: Meeting, lane: Lane): boolean {
  return raceAt(meeting).pitStop?.plays[lane] !== undefined;
}

export function hasEverybodyVoted({ phase, players }: Meeting): boolean {
  return (
    phase === 'voting' &&
    Object.values(players).every((backer) => backer.vote || sheepOf(backer) === undefined)
  );
}

/** How long the present phase lasts. */
export function phaseSeconds(meeting: Meeting): number | undefined {
  const { phase, heats, isScheduled } = meeting;
  if (phase === 'over') return undefined;
  if (phase === 'picking' && isCup(meeting) && heats.length === 0)
    return isScheduled ? SECONDS.gameNight : SECONDS.cupOpening;
  if (phase !== 'racing' && phase !== 'finishing') return SECONDS[phase];
  const race = raceAt(meeting);
  const pause = phase === 'racing' ? race.pitStop?.tick : undefined;
  return (pause ?? lastTick(race)) - firstTick(meeting);
}

/** The tick of the race that the present phase begins by showing. */
export function firstTick(meeting: Meeting): number {
  const race = raceAt(meeting);
  const pause = race.pitStop?.tick ?? 0;
  const end = lastTick(race);
  return {
    picking: 0,
    racing: 0,
    voting: pause,
    tricks: pause + 1,
    finishing: pause + 1,
    result: end,
    over: end,
  }[meeting.phase];
}

export function nextPhase(meeting: Meeting): Meeting {
  const { phase, heats, races } = meeting;
  const heat = currentHeat(meeting);
  if (!heat) return startRace(meeting);
  if (phase === 'racing' && heat.tricks) return { ...meeting, phase: 'voting' };
  if (phase === 'voting') return closeVote(meeting, heat);
  if (phase === 'tricks') return { ...meeting, phase: 'finishing' };
  if (phase === 'racing' || phase === 'finishing') return finishRace(meeting, heat);
  return heats.length < races ? openPicks(meeting, heat) : { ...meeting, phase: 'over' };
}

function startRace(meeting: Meeting): Meeting {
  const pickers = countBackers(surveyCrowd(meeting));
  // With nobody to race for, the sheep go home.
  if (total(pickers) === 0) return { ...meeting, phase: 'over' };
  const index = currentIndex(meeting);
  const { secret, mode } = entryAt(meeting, index);
  const heat: Heat = {
    pickers,
    backers: pickers,
    prizes: prizesFor(meeting, index, pickers),
    tricks: mode === 'classic' ? undefined : chooseTricks(secret, noVotes()),
  };
  const heats = [...meeting.heats, heat];
  return { ...meeting, phase: 'racing', heats, entrants: countEntrants(meeting) };
}

function closeVote(meeting: Meeting, heat: Heat): Meeting {
  const crowd = surveyCrowd(meeting);
  const votes = perLane((lane) => countVotes(crowd.stands[lane]));
  const tricks = chooseTricks(entryAt(meeting, currentIndex(meeting)).secret, votes);
  const heats = meeting.heats.with(-1, { ...heat, tricks, votes, backers: countBackers(crowd) });
  return { ...meeting, phase: 'tricks', heats, entrants: countEntrants(meeting) };
}

function finishRace(meeting: Meeting, { prizes }: Heat): Meeting {
  if (!isCup(meeting)) return { ...meeting, phase: 'over' };
  return { ...withScores(meeting, raceAt(meeting).standings[0], prizes), phase: 'result' };
}

function openPicks(meeting: Meeting, { prizes }: Heat): Meeting {
  const [winner] = raceAt(meeting).standings;
  const players: Meeting['players'] = {};
  for (const [id, backer] of Object.entries(meeting.players)) {
    const lane = sheepOf(backer);
    const last = lane === undefined ? undefined : { lane, gain: gainOf(backer, winner, prizes) };
    players[id] = { last, score: backer.score, place: backer.place };
  }
  return { ...meeting, phase: 'picking', players };
}
