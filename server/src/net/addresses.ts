/** Whom a connection is from, as far as the limits go, through any proxies that are trusted. */

import type { IncomingMessage, Server } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import type { Settings } from '../options.js';

type Trust = (address: string, hop: number) => boolean;

const isLoopback: Trust = proxyAddress.compile('loopback');
/** Any client can send the header, so the log tells of it no more often than this. */
const TELL_EVERY_MS = 3_600_000;

/** One household has all of an IPv6 /64. */
function householdOf(text = ''): string {
  // Some proxies add the client's port.
  const bare = text.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return 'unknown';
  const address = ipaddr.process(bare);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

export class Addresses {
  readonly #server: Server;
  readonly #log: Settings['log'];
  readonly #named?: Trust;
  #toldAt = -Infinity;

  constructor(server: Server, { trustProxy, log }: Settings) {
    this.#server = server;
    this.#log = log;
    this.#named = trustProxy && proxyAddress.compile([...trustProxy]);
  }

  of(request: IncomingMessage): string {
    const hops = proxyAddress.all(request);
    const isProxy = this.#trust();
    const last = hops.findIndex((hop, index) => index === hops.length - 1 || !isProxy(hop, index));
    const address = householdOf(hops[last]);
    if (last < hops.length - 1) this.#tellIgnored(address);
    return address;
  }

  /** Asked each time, since a host's server may begin to listen after the rooms are attached. */
  #trust(): Trust {
    const listening = this.#server.address();
    // Over a Unix socket, the first hop has no address. It is on this machine.
    if (typeof listening === 'string') {
      const isProxy = this.#named ?? isLoopback;
      return (address, hop) => isProxy(hop ? address : '127.0.0.1', hop);
    }
    return (
      this.#named ?? (listening && isLoopback(listening.address, 0) ? isLoopback : () => false)
    );
  }

  #tellIgnored(from: string): void {
    if (performance.now() - this.#toldAt < TELL_EVERY_MS) return;
    this.#toldAt = performance.now();
    const advice =
      'if this is your proxy, name it in --trust-proxy, or all players share its limits';
    this.#log({ level: 'info', event: 'forwarded-address-ignored', from, advice });
  }
}
