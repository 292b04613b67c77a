import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** With this set to a server on which the user may create databases, the tests run on it. */
export const postgresUrl = process.env.TEST_POSTGRES_URL;

async function administer(sql: string) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function createPostgresDatabase() {
  const name = `jeepsheep_${randomUUID().slice(-12)}`;
  await administer(`CREATE DATABASE ${name}`);
  return {
    url: Object.assign(new URL(postgresUrl!), { pathname: name }).href,
    drop: () => administer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}
