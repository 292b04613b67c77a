import type { Query } from '../database.ts';
import { Connection } from './connection.ts';

/** This runs on the calling thread, since only commands that serve no players use it. */
export async function isolated<Result>(
  path: string,
  access: 'read' | 'write',
  work: (query: Query) => Promise<Result>,
): Promise<Result> {
  const connection = new Connection(path, access === 'read');
  try {
    connection.exec(access === 'read' ? 'BEGIN' : 'PRAGMA synchronous = FULL; BEGIN IMMEDIATE');
    const result = await work(async (sql, values) => connection.query(sql, values));
    if (access === 'write') connection.exec('COMMIT');
    return result;
  } finally {
    connection.close();
  }
}
