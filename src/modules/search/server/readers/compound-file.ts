// A .doc file is a small file system. word-extractor trusts its sizes and follows its links
// blindly, so one wrong number could make it fill the memory.
import { startsAs } from '#server/file-signatures.ts';

const HEADER = { sectorShift: 30, shortShift: 32, tableSize: 44, directory: 48, shortTable: 60 };
const MORE_TABLE_SECTORS = 68;
const TABLE_SECTORS = { start: 76, end: 512 };
const ENTRY = { size: 128, type: 66, links: 68, linksEnd: 80 };

function demand(condition: boolean, fault: string): void {
  if (!condition) throw new Error(`The compound file has ${fault}.`);
}

function numbersIn(bytes: Buffer): Int32Array {
  return new Int32Array(Uint8Array.from(bytes).buffer, 0, bytes.length >> 2);
}

/** A table gives each sector's successor. One that names itself ends a chain for word-extractor. */
function refuseLoops(table: Int32Array): void {
  const reachedFrom = new Int32Array(table.length).fill(-1);
  for (const start of table.keys()) {
    let sector = start;
    while (reachedFrom[sector] === -1) {
      reachedFrom[sector] = start;
      sector = table[sector] ?? -1;
    }
    demand(reachedFrom[sector] !== start || table[sector] === sector, 'a chain that loops');
  }
}

function chainFrom(start: number, table: Int32Array): number[] {
  const chain: number[] = [];
  for (let sector = start; sector >= 0 && sector !== chain.at(-1); sector = table[sector] ?? -1)
    chain.push(sector);
  return chain;
}

function refuseSharedEntries(directory: Buffer): void {
  const linked = new Set<number>();
  for (let at = 0; at < directory.length; at += ENTRY.size) {
    if (directory[at + ENTRY.type] === 0) continue;
    for (const link of numbersIn(directory.subarray(at + ENTRY.links, at + ENTRY.linksEnd))) {
      demand(link < 0 || !linked.has(link), 'a directory that is not a tree');
      linked.add(link);
    }
  }
}

/** Throws unless every size fits the file and every chain of links ends. */
export function checkCompoundFile(file: Buffer): void {
  demand(startsAs('compound', file), 'no signature');
  const size = 2 ** file.readUInt16LE(HEADER.sectorShift);
  demand([512, 4096].includes(size) && file.readUInt16LE(HEADER.shortShift) === 6, 'odd sectors');
  const sectorCount = Math.ceil(file.length / size);
  const read = (sectors: number[]): Buffer => {
    demand(sectors.length <= sectorCount, 'a chain longer than itself');
    const bytes = Buffer.alloc(sectors.length * size);
    for (const [index, sector] of sectors.entries())
      file.copy(bytes, index * size, (sector + 1) * size, (sector + 2) * size);
    return bytes;
  };

  const tableSize = file.readUInt32LE(HEADER.tableSize);
  // Some writers leave a few sectors of the table spare.
  demand((tableSize - 8) * (size / 4) <= 2 * sectorCount, 'a table larger than itself');
  const tableSectors = [...numbersIn(file.subarray(TABLE_SECTORS.start, TABLE_SECTORS.end))];
  for (let more = file.readInt32LE(MORE_TABLE_SECTORS); tableSectors.length < tableSize;) {
    tableSectors.push(...numbersIn(read([more])));
    more = tableSectors.pop() ?? -1;
  }
  const table = numbersIn(read(tableSectors.slice(0, tableSize)));
  refuseLoops(table);

  const chainAt = (field: number): Buffer => read(chainFrom(file.readInt32LE(field), table));
  refuseLoops(numbersIn(chainAt(HEADER.shortTable)));
  refuseSharedEntries(chainAt(HEADER.directory));
}
