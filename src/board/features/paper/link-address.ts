/** Where a shared link leads. Nothing that is private to the sender's visit goes into it. */

import type { BoardState } from '../../session/state.js';

/** A host's hash route starts with `#/` or `#!`. Its parameters are as private as a query. */
const ROUTE = /^#[/!][^?&;=#]*/;

/** Some servers put a session's id into the path, as `;jsessionid=…`. */
const PATH_PARAMETERS = /;[^/]*=[^/]*/g;

function canonicalAddress(): URL | undefined {
  const link = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  // An empty address would stand for the page's own, with its query.
  if (!link?.getAttribute('href')?.split('#')[0].trim()) return undefined;
  return link.href.startsWith(`${location.origin}/`) ? new URL(link.href) : undefined;
}

function pageAddress(): URL {
  const address = new URL(location.href);
  address.search = address.username = address.password = '';
  address.pathname = address.pathname.replace(PATH_PARAMETERS, '');
  return address;
}

function baseOf({ options }: BoardState): URL {
  if (options?.linkBase) return new URL(options.linkBase);
  const base = canonicalAddress() ?? pageAddress();
  base.hash = ROUTE.exec(location.hash)?.[0] ?? '';
  return base;
}

/** A link that carries a fragment of the board's. After a hash route, that is a parameter, which routers pass by. */
export function linkTo(state: BoardState, fragment: string): string {
  const base = baseOf(state);
  const { hash } = base;
  const sign = hash.includes('?') ? '&' : '?';
  base.hash = ROUTE.test(hash) ? hash + sign + fragment.slice(1) : fragment;
  return base.href;
}

/** A link to the board itself: to its `id`, unless the address has a hash of its own. */
export function linkToBoard(state: BoardState, id: string): string {
  const base = baseOf(state);
  base.hash ||= encodeURIComponent(id);
  return base.href;
}
