import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground, type Playground } from '../../src/sandbox/playground/index.ts';
import { renderMarkdown } from '../../src/sandbox/playground/markdown.ts';

const folder = mkdtempSync(join(tmpdir(), 'jeepsheep-'));
const chatPath = join(folder, 'chat');

let playground: Playground;

beforeAll(async () => {
  playground = await startPlayground({ port: 0, chatPath });
});

afterAll(async () => {
  await playground.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends any header and any path exactly as given. */
async function ask(options: RequestOptions, body?: string) {
  const sent = request(playground.url, options).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function post(body: string, headers: Record<string, string> = {}) {
  const path = '/seats/0/actions';
  return ask(
    { method: 'POST', path, headers: { 'content-type': 'application/json', ...headers } },
    body,
  );
}

describe('the server', () => {
  test('serves the page under a policy that allows nothing from elsewhere', async () => {
    const { status, headers, body } = await ask({ path: '/' });
    expect(status).toBe(200);
    expect(body).toContain('not Discord');
    expect(headers['content-security-policy']).toContain("default-src 'none'");
    expect(headers['content-security-policy']).not.toMatch(/unsafe|https?:|\*/);
  });

  test('rejects a port in use with the plain error', async () => {
    const port = Number(new URL(playground.url).port);
    await expect(startPlayground({ port, chatPath })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });

  test('counts up from its default port when that is taken', async () => {
    const ports = [];
    for (let started = 0; started < 2; started++) {
      const another = await startPlayground({ chatPath });
      onTestFinished(() => another.close());
      ports.push(Number(new URL(another.url).port));
    }
    // Other playgrounds may be running on this machine, and may come and go.
    expect(ports.filter((port) => port >= 5337 && port < 5357)).toHaveLength(2);
  });

  test('starts, and says so, when the saved chat cannot be read', async () => {
    const warn = vi.spyOn(console, 'warn').mockReturnValue();
    onTestFinished(() => warn.mockRestore());
    const damaged = join(folder, 'damaged');
    writeFileSync(damaged, 'Baa');
    await (await startPlayground({ port: 0, chatPath: damaged })).close();
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('could not be read'));
  });

  test.each([
    ['localhost:8080', 200],
    ['example.test', 403],
    ['localhost.example.test', 403],
    ['127.0.0.1.example.test:80', 403],
  ])('answers the host name %s with %i', async (host, status) => {
    expect(await ask({ path: '/', headers: { host } })).toMatchObject({ status });
  });

  test.each(['https://example.test', 'http://127.0.0.1:1', 'null'])(
    'refuses the origin %s',
    async (origin) => {
      expect(await post('{}', { origin })).toMatchObject({ status: 403 });
      const socket = new WebSocket(`${playground.url}/seats/0/snapshots`, { origin });
      await expect(once(socket, 'open')).rejects.toThrow('403');
    },
  );

  test('lets another site link to the page, but embed none of it', async () => {
    const headers = { 'sec-fetch-site': 'cross-site' };
    expect(await ask({ path: '/', headers })).toMatchObject({ status: 200 });
    expect(await ask({ path: '/icon.svg', headers })).toMatchObject({ status: 403 });
  });

  test.each([
    '/../index.ts',
    '/tsconfig.json',
    '//',
    '/seats/9/snapshots',
    '/emojis/1',
    '/seats/0/actions',
    '/seats/0/files/1/%E0%A4%A',
  ])('has nothing to get at %s', async (path) => {
    expect(await ask({ path })).toMatchObject({ status: 404 });
  });

  test.each([
    ['', 400, 'not valid JSON'],
    ['{"kind":', 400, 'not valid JSON'],
    ['null', 400, 'not an action'],
    ['{"kind":"press","messageId":1,"customId":"a"}', 400, 'messageId'],
    ['{"kind":"press","messageId":"1","customId":"a"}', 404, 'no such message'],
    [
      '{"kind":"submit","source":{"modal":1,"channelId":"200000000000000000"},"answers":[]}',
      422,
      'Invalid Form Body',
    ],
    ['{"kind":"language","locale":"sheep"}', 400, 'locale'],
    [
      '{"kind":"command","channelId":"400000000000000000","name":"nope","options":{}}',
      422,
      '/nope is not registered',
    ],
  ])('answers the body %j with %i and the cause', async (body, status, cause) => {
    expect(await post(body)).toMatchObject({ status, body: expect.stringContaining(cause) });
  });

  test('refuses a body that is too large, or not declared as JSON', async () => {
    expect(await post(JSON.stringify('v'.repeat(2_000_000)))).toMatchObject({ status: 413 });
    expect(await post('{}', { 'content-type': 'text/plain' })).toMatchObject({ status: 415 });
  });
});

describe('markdown', () => {
  const named = [{ id: '7', name: '<i>Seven</i>' }];
  const names = { players: named, channels: named, emojis: named };

  test.each([
    ['<img src=x onerror=alert(1)>', '&lt;img src=x onerror=alert(1)&gt;'],
    ['[tap](javascript:alert(1))', '<a>tap</a>'],
    ['\\*\\*plain\\*\\*', '**plain**'],
    ['<@7>', '<span class="d-mention d-user">@&lt;i&gt;Seven&lt;/i&gt;</span>'],
    ['<:ewe:7> <:ram:8>', '<img class="emoji" src="/emojis/7" alt=":ewe:"> :ram:'],
    ['> said\n-# small', '<blockquote>said<br></blockquote><small>small</small>'],
    [
      '<t:1700000000:R>',
      '<span class="d-timestamp"><time datetime="2023-11-14T22:13:20.000Z" data-style="R"></time></span>',
    ],
  ])('%j becomes %j', (source, html) => {
    expect(renderMarkdown(source, names)).toBe(html);
  });
});
