/** Moving a seat to another browser. The invitation alone is never enough: somebody has to agree. */

import { randomInt } from 'node:crypto';
import { Refused } from '../refusal.js';
import { dequeue } from './lobby.js';
import type { Situation } from './situation.js';
import {
  type RoomState,
  seatOf,
  type SeatState,
  type Sender,
  statusOf,
  withSeat,
} from './state.js';

function withoutClaims(state: RoomState, seat: number, holder: string): RoomState {
  const claims = state.claims?.filter((claim) => claim.seat !== seat && claim.holder !== holder);
  return { ...state, claims };
}

function moveSeat(
  state: RoomState,
  index: number,
  { holder, user }: Sender,
  formerHolder?: string,
): RoomState {
  const others = withoutClaims(state, state.seats[index].id, holder);
  return withSeat(
    dequeue(others, (seat) => seat.holder === holder),
    index,
    { holder, user, formerHolder },
  );
}

/** Nobody needs to be asked if the host knows whose the seat is, or if the table gave it away from this device. */
export function claim(state: RoomState, index: number, { holder, user }: Sender): RoomState {
  const seat = state.seats[index];
  if (!seat.holder) throw new Refused('no-such-seat', {});
  if (seat.user !== undefined) {
    if (seat.user !== user) throw new Refused('not-your-seat', {});
    return moveSeat(state, index, { holder, user });
  }
  if (seat.formerHolder === holder) return moveSeat(state, index, { holder, user });
  let code: string;
  do code = `${randomInt(1000, 10_000)}`;
  while (state.claims?.some((other) => other.code === code));
  const claims = openClaims(withoutClaims(state, seat.id, holder));
  return { ...state, claims: [...claims, { code, seat: seat.id, agreed: [], holder, user }] };
}

/** While the seat's own device is there, or only reloading, it is nobody else's business. */
function isAway({ state, patience }: Situation, seat: SeatState): boolean {
  return state.pace === 'slow' ? !patience.isConnected(seat) : patience.isAbsent(seat);
}

/** The room with a seat moved, if the table has agreed to that. Whoever has left, has resigned or is stood in for is not asked. */
export function afterAgreement(now: Situation): RoomState | undefined {
  const { state, patience } = now;
  for (const asked of openClaims(state)) {
    const index = state.seats.findIndex(({ id }) => id === asked.seat);
    const seat = state.seats[index];
    const table = state.seats.filter((one) => one.holder && patience.isConnected(one));
    const hasResigned = (one: SeatState): boolean =>
      statusOf(now) === 'playing' && !!now.game?.left[state.seats.indexOf(one)];
    const hasAgreed = ({ id }: SeatState): boolean => asked.agreed.includes(id);
    const isAgreed =
      table.some(hasAgreed) &&
      table.every((one) => hasAgreed(one) || one.standIn || hasResigned(one));
    if (isAgreed && isAway(now, seat)) {
      return moveSeat(state, index, asked, seat.formerHolder ?? seat.holder);
    }
  }
  return undefined;
}

export function answerClaim(
  now: Situation,
  voter: number,
  code: string,
  agree: boolean,
): RoomState {
  const { state } = now;
  const asked = openClaims(state).find((one) => one.code === code);
  const index = state.seats.findIndex(({ id }) => id === asked?.seat);
  if (!asked || (voter !== index && !isAway(now, state.seats[index]))) {
    throw new Refused('no-such-claim', {});
  }
  if (!agree) return withoutClaims(state, asked.seat, asked.holder);
  if (voter === index) return moveSeat(state, index, asked);
  const agreed = [...new Set([...asked.agreed, state.seats[voter].id])];
  const claims = state.claims?.map((one) => (one === asked ? { ...one, agreed } : one));
  return afterAgreement({ ...now, state: { ...state, claims } }) ?? { ...state, claims };
}

/** A claim lapses with its seat, and when whoever made it has taken another. */
export function openClaims(state: RoomState): NonNullable<RoomState['claims']> {
  return (state.claims ?? []).filter(
    ({ seat, holder }) =>
      seatOf(state, holder) === null && state.seats.some((one) => one.id === seat && one.holder),
  );
}
