import { boards, derbies, installation, playbacks, players } from './play/records.ts';
import type { Counters, Table } from './store/table.ts';
import { migrations } from './upgrades/index.ts';

export const tables: Table<unknown>[] = [players, derbies, boards, playbacks, installation];

export const counterTables: Counters[] = [];

/** Every table of a database. A retired one is known by the migration that drains it. */
export const tableNames: string[] = [
  ...new Set([
    ...[...tables, ...counterTables].map(({ name }) => name),
    ...migrations.map(({ table }) => table),
  ]),
];
