import { reasonOf } from '../host-error.ts';
import { gamesOf, type Command } from '../command.ts';
import { stateOf } from '../engine/match.ts';
import { matches, type Match } from '../records/match.ts';
import { players, type Player } from '../records/player.ts';
import { explainFault } from '../store/advice.ts';
import type { Database } from '../store/database.ts';
import { describeComplaints, examineRecords } from '../store/examine.ts';
import { withDatabase } from '../store/open.ts';
import type { Table } from '../store/table.ts';
import { counterTables, tableNames, tables } from '../tables.ts';
import { migrations } from '../upgrades/index.ts';
import { describeEmpty } from './watch-store.ts';

type Verdict = [verdict: 'ok' | 'FAIL', text: string];

/** A game's state is checked by the game that owns it, and not by its table. */
function checkGames(
  commands: Command[],
  table: Table<unknown>,
  _id: string,
  record: unknown,
): void {
  const services = { games: gamesOf(commands) };
  if (table === matches) stateOf(record as Match, services);
  if (table === players) for (const match of (record as Player).matches) stateOf(match, services);
}

/** Finds damage in the pages that hold no records, too. */
async function isFileSound(database: Database): Promise<boolean> {
  if (database.schema !== 'main') return true;
  const [row] = await database.isolated('read', (query) =>
    query<{ integrity_check: string }>('PRAGMA integrity_check(1)').catch(() => []),
  );
  return row?.integrity_check === 'ok';
}

async function examine(database: Database, commands: Command[]): Promise<Verdict> {
  const { records, lost, complaints } = await examineRecords(database, {
    tables,
    counterTables,
    migrations,
    inspect: (...record) => checkGames(commands, ...record),
  });
  if (lost !== undefined || !(await isFileSound(database))) {
    return [
      'FAIL',
      `${database.location} is damaged, and ${lost ?? 0} records are lost. Run "jeepsheep export", and import that or an earlier backup into a new database.`,
    ];
  }
  if (complaints.length > 0) return ['FAIL', describeComplaints(complaints, records)];
  if (records === 0) return ['ok', describeEmpty(database)];
  return ['ok', `${database.location} takes writes, and all ${records} records can be read.`];
}

export async function examineDatabase(
  url: string,
  commands: Command[],
): Promise<[verdict: Verdict[0], subject: string, text: string]> {
  const [verdict, text] = await withDatabase(url, tableNames, (database) =>
    examine(database, commands).catch((error: unknown): Verdict => ['FAIL', explainFault(error)]),
  ).catch((error: unknown): Verdict => ['FAIL', reasonOf(error)]);
  return [verdict, 'Database', text];
}
