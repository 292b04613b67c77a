// These tests change roles and need TLS, so each file that imports this gets a server of its own.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chmodSync,
  chownSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'jeepsheep-postgres-'));
export const data = join(folder, 'data');
const output = (command: string, ...args: string[]) => String(execFileSync(command, args)).trim();
const owner = process.getuid!() === 0 ? { uid: Number(output('id', '-u', 'postgres')) } : {};
const asOwner = (command: string, ...args: string[]) =>
  execFileSync(command, args, { ...owner, cwd: folder, stdio: 'ignore' });
const program = (name: string) => join(output('pg_config', '--bindir'), name);
export const serverLog = () => readFileSync(join(folder, 'log'), 'utf8');
let port: number;
let databases = 0;

export const urlOf = (user: string, database = 'postgres') =>
  `postgres://${user}@localhost:${port}/${database}`;

export async function administer(sql: string, database?: string) {
  const client = new pg.Client(urlOf('postgres', database));
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function newDatabase() {
  const name = `test_${++databases}`;
  await administer(`CREATE DATABASE ${name}`);
  await administer('REVOKE CREATE ON SCHEMA public FROM PUBLIC', name);
  return name;
}

beforeAll(async () => {
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  ({ port } = finder.address() as AddressInfo);
  finder.close();
  if (owner.uid) chownSync(folder, owner.uid, 0);
  asOwner(program('initdb'), '--username=postgres', '--encoding=UTF8', '--no-sync', data);
  const request =
    'req -x509 -nodes -subj /CN=localhost -keyout data/server.key -out data/server.crt';
  asOwner('openssl', ...request.split(' '));
  chmodSync(join(data, 'server.key'), 0o600);
  appendFileSync(
    join(data, 'postgresql.conf'),
    `port = ${port}\nssl = on\nunix_socket_directories = ''\n`,
  );
  writeFileSync(
    join(data, 'pg_hba.conf'),
    'hostssl all secure samehost scram-sha-256\nhost all postgres,player samehost trust\n',
  );
  asOwner(program('pg_ctl'), 'start', '--pgdata', data, '--log', 'log');
  await administer(
    "CREATE ROLE secure LOGIN SUPERUSER PASSWORD 'baa#baa'; CREATE ROLE player LOGIN; CREATE ROLE anon; CREATE ROLE web LOGIN",
  );
}, 60_000);

afterAll(() => {
  asOwner(program('pg_ctl'), 'stop', '--pgdata', data, '--mode', 'immediate');
  rmSync(folder, { recursive: true });
});
