/** Rows as storage has them: deflated, since ten years of them would fill it otherwise. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../platform/base64.js';
import type { RowFormat } from './batch.js';
import { type Collection, openCollection } from './collection.js';
import { upgradeStored } from './older-storage.js';
import { plainFormat, type Row, type RowKind } from './rows.js';

/** It reads plain batches too. */
export function packedFormat(id: string): RowFormat<Row> {
  const plain = plainFormat(id);
  return {
    ...plain,
    pack: (rows) => toBase64(deflateSync(strToU8(JSON.stringify(rows)))),
    unpack: (data) =>
      plain.unpack(
        typeof data === 'string' ? JSON.parse(strFromU8(inflateSync(fromBase64(data)))) : data,
      ),
  };
}

export function openRows(id: `${string}.${RowKind}`): Collection<Row> {
  upgradeStored(packedFormat);
  return openCollection(packedFormat(id));
}
