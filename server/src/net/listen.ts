/** Rooms on a server of their own. */

import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { checkInteger } from '../../../src/server-entry.js';
import { checkOptions, type RoomOptions } from '../options.js';
import { attach } from './attach.js';

export interface ListenOptions extends RoomOptions {
  /** Default 8787. 0 takes any that is free. */
  port?: number;
  /** Default `127.0.0.1`, which only this machine can reach. */
  host?: string;
}

export interface RoomServer {
  /** For a board's `server`. */
  url: string;
  port: number;
  /** Finishes what is under way, asks clients to reconnect, and frees the port and the store. */
  close(): Promise<void>;
}

export async function startRoomServer(options: ListenOptions = {}): Promise<RoomServer> {
  const { port: wanted = 8787, host: named, ...rest } = options;
  const host = named || '127.0.0.1'; // To Node, an empty host is every interface.
  const settings = checkOptions(rest);
  checkInteger('invalid-argument', 'port', wanted, [0, 65_535]);

  const server = createServer((request, response) => {
    if (!rooms.handleRequest(request, response)) response.writeHead(404).end();
  });
  const rooms = await attach(server, settings);
  try {
    await once(server.listen(wanted, host), 'listening');
  } catch (error) {
    await rooms.close();
    throw error;
  }
  const { port } = server.address() as AddressInfo;
  const url = `ws://${isIPv6(host) ? `[${host}]` : host}:${port}${settings.path}`;
  settings.log({ level: 'info', event: 'listening', url });

  async function close(): Promise<void> {
    server.close();
    await rooms.close();
    server.closeAllConnections();
  }
  return { url, port, close };
}
