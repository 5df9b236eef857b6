/** `farkle-board-server`: rooms for play between devices. */

export { attachRooms, type Rooms } from './net/attach.js';
export { type ListenOptions, type RoomServer, startRoomServer } from './net/listen.js';
export {
  DEFAULT_LIMITS,
  type GameResult,
  type Limits,
  type LogEntry,
  type RoomOptions,
} from './options.js';
export { stopOnSignal } from './stopping.js';
