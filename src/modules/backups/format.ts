// A backup is a tar file, in this order:
//   rampart.json                     the header
//   database/<table>/<n>.json.gz     rows, as a JSON array; tables come after those they refer to
//   files/<key>                      objects from the bucket
//   contents.json                    every earlier entry's SHA-256, which also proves the end is there
import * as z from 'zod';

export const HEADER = 'rampart.json';
export const CONTENTS = 'contents.json';
export const ROWS = /^database\/(\w+)\/\d+\.json\.gz$/;
export const FILES = 'files/';

export const headerSchema = z.object({
  format: z.literal(1),
  createdAt: z.iso.datetime(),
  /** How many migrations the database had had. */
  migrations: z.int(),
  /** Tells whether a restore has the same `APP_SECRET`, without giving it away. */
  secretCheck: z.string(),
  sequences: z.record(z.string(), z.string()),
});

export type Header = z.output<typeof headerSchema>;

export const contentsSchema = z.array(
  z.object({ name: z.string(), sha256: z.string(), contentType: z.string().optional() }),
);

export type Contents = z.output<typeof contentsSchema>;
