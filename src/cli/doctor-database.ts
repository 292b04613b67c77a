import { existsSync } from 'node:fs';
import { reasonOf } from '../host-error.ts';
import type { Command } from '../play/command.ts';
import { players } from '../play/records.ts';
import { parseState } from '../play/seat.ts';
import { readAll } from '../store/backup.ts';
import { sqlitePath, withDatabase } from '../store/open.ts';
import { Store } from '../store/store.ts';
import { decode, validate } from '../store/table.ts';
import { tableNames, tables } from '../tables.ts';

type Finding = [verdict: 'ok' | 'FAIL', subject: string, text: string];

function checkPlayer(id: string, text: string, commands: Command[]): void {
  for (const session of validate(players, id, decode('players', id, text)).sessions) {
    const schema = commands.find(({ name }) => name === session.kind)?.schema;
    if (schema) parseState(schema, id, session);
  }
}

export async function examineDatabase(url: string, commands: Command[]): Promise<Finding> {
  const isNew = !existsSync(sqlitePath(url) ?? '.');
  return withDatabase(url, tableNames, async (database): Promise<Finding> => {
    try {
      await new Store(database).checkWritable();
    } catch (error) {
      return [
        'FAIL',
        'Database',
        `${reasonOf(error)}. Check its permissions, its free space, and that nothing else has it locked.`,
      ];
    }
    let records = 0;
    const complaints: string[] = [];
    await readAll(database, (table, rows) => {
      for (const { key, value } of rows) {
        records++;
        try {
          if (table === 'players') checkPlayer(key, value, commands);
          else
            for (const known of tables)
              if (known.name === table) validate(known, key, decode(table, key, value));
        } catch (error) {
          complaints.push(reasonOf(error));
        }
      }
    });
    if (complaints.length > 0) {
      const advice = 'Upgrade Jeep Sheep if it is from a newer one, or else restore a backup.';
      return [
        'FAIL',
        'Database',
        `${complaints.length} of ${records} records cannot be read. ${complaints[0]} ${advice}`,
      ];
    }
    return [
      'ok',
      'Database',
      isNew
        ? `Created ${sqlitePath(url)}, which takes writes.`
        : `It takes writes, and all ${records} records can be read.`,
    ];
  }).catch((error: unknown): Finding => ['FAIL', 'Database', reasonOf(error)]);
}
