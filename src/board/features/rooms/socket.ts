/** A WebSocket to a room server that comes back by itself, whatever code it was closed with. */

import ReconnectingWebSocket from 'partysocket/ws';

/** A slow network or a busy server can take many seconds over a handshake. */
const HANDSHAKE_MS = 30_000;
/** A retry waits for up to this long, and each further one for up to twice as long again. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;

export type Socket = ReconnectingWebSocket;

export function openSocket(server: string): Socket {
  // The library's own pauses are the same on every board, so all would return to a restarted server at once.
  async function afterPause(): Promise<string> {
    const longest = Math.min(FIRST_PAUSE_MS * 2 ** (socket.retryCount - 1), LONGEST_PAUSE_MS);
    if (socket.retryCount)
      await new Promise((resume) => setTimeout(resume, Math.random() * longest));
    return server;
  }
  const socket: Socket = new ReconnectingWebSocket(afterPause, [], {
    connectionTimeout: HANDSHAKE_MS,
    minReconnectionDelay: 0,
    maxEnqueuedMessages: 0,
  });
  return socket;
}
