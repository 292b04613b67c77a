import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startStandIn } from '../stand-in/index.ts';
import { loadAssets } from './assets.ts';
import { chatSaver, loadChat } from './chat-file.ts';
import { setUpDemo } from './demo.ts';
import { Site } from './site.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 5337;

export interface PlaygroundOptions {
  /** By default, the first free port from 5337 up. Port 0 takes any. */
  port?: number;
  /** Where the chat is kept between runs. */
  chatPath: string;
}

export interface Playground {
  /** The address of the page. */
  url: string;
  /** Where, and with which token, a bot connects to be played in the page. */
  apiUrl: string;
  token: string;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord and a chat page on top of it. */
export async function startPlayground({ port, chatPath }: PlaygroundOptions): Promise<Playground> {
  const assets = await loadAssets();
  const http = createServer();
  const standIn = await startStandIn({ history: false, spacesPresses: false });
  const demo = setUpDemo(standIn);
  loadChat(standIn, chatPath);
  const saveChat = chatSaver(standIn, chatPath);
  const site = new Site(assets, demo, saveChat);
  site.serve(http);
  standIn.on('connection', () => site.refresh());
  // This runs before the bot has its answer, so whatever it believes was posted outlasts a kill.
  standIn.on('request', ({ method }) => method === 'GET' || site.publishChange());

  try {
    await listen(http, port ?? DEFAULT_PORT, port === undefined);
  } catch (error) {
    await standIn.close();
    throw error;
  }

  return {
    url: `http://${HOST}:${(http.address() as AddressInfo).port}`,
    apiUrl: standIn.apiUrl,
    token: standIn.token,
    async close() {
      site.close();
      http.close().closeAllConnections();
      await Promise.all([once(http, 'close'), standIn.close()]);
    },
  };
}

/** Counting up, unlike taking any free port, finds the same one after a restart. */
async function listen(http: Server, port: number, mayMoveOn: boolean): Promise<void> {
  try {
    await once(http.listen(port, HOST), 'listening');
  } catch (error) {
    if (!mayMoveOn || (error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    await listen(http, port + 1, true);
  }
}
