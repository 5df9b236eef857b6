/** Rooms on an HTTP server. */

import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { PROTOCOL_VERSION } from '../../../src/server-entry.js';
import { checkOptions, type RoomOptions, type Settings } from '../options.js';
import { Registry } from '../room/registry.js';
import { RulesChecker } from '../rules/rules-checker.js';
import { Addresses } from './addresses.js';
import { Connection } from './connection.js';
import { Gate } from './gate.js';

export interface Rooms {
  /** Answers a request for the health check, at `/health` below the path. Says whether it was one. */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean;
  /** Finishes what is under way, asks clients to reconnect, and closes the store. */
  close(): Promise<void>;
}

/** Often enough for a proxy not to take a quiet room for dead. */
const PING_MS = 15_000;
/** Up to this many times the limit, a message is read and refused in words. Beyond, ws closes. */
const OVERSIZE = 4;

function pathOf({ url = '' }: IncomingMessage): string {
  return url.split('?')[0].replace(/\/$/, '');
}

/** Takes the WebSocket upgrades at the path, and leaves all else on the server to its host. */
export async function attachRooms(server: Server, options: RoomOptions = {}): Promise<Rooms> {
  return attach(server, checkOptions(options));
}

export async function attach(server: Server, settings: Settings): Promise<Rooms> {
  const addresses = new Addresses(server, settings);
  const gate = new Gate(settings);
  const rules = new RulesChecker(settings.limits);
  const registry = await Registry.open(settings, rules);
  const services = { settings, addresses, gate, registry, rules };
  const connections = new Set<Connection>();
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: OVERSIZE * settings.limits.messageBytes,
  });
  const pinger = setInterval(() => connections.forEach((one) => one.ping()), PING_MS);
  let closing: Promise<void> | undefined;

  function onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (pathOf(request) !== settings.path) {
      // With a listener for upgrades, Node no longer ends those that nobody takes.
      if (server.listenerCount('upgrade') === 1) stream.destroy();
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, request, services);
      connections.add(connection);
      void connection.closed.then(() => connections.delete(connection));
    });
  }

  async function answerHealth(response: ServerResponse): Promise<void> {
    const ok = !closing && (await registry.isHealthy());
    const counts = { rooms: registry.liveRooms, connections: connections.size };
    const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
    response.writeHead(ok ? 200 : 503, headers);
    response.end(JSON.stringify({ ok, protocol: PROTOCOL_VERSION, ...counts }));
  }

  async function close(): Promise<void> {
    clearInterval(pinger);
    sockets.close(); // From now on it answers an upgrade with 503.
    await Promise.all(Array.from(connections, (connection) => connection.end()));
    await Promise.all([registry.close(), rules.close()]);
    server.off('upgrade', onUpgrade);
    settings.log({ level: 'info', event: 'closed' });
  }

  server.on('upgrade', onUpgrade);
  return {
    handleRequest(request, response) {
      const isHealth = pathOf(request) === `${settings.path}/health`;
      if (isHealth) void answerHealth(response);
      return isHealth;
    },
    close: () => (closing ??= close()),
  };
}
