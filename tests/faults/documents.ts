import { strToU8, zipSync } from 'fflate';
import { pack } from 'tar-stream';

export function officeFile(parts: Record<string, string>) {
  const all = Object.entries({ '[Content_Types].xml': '<Types/>', ...parts });
  return zipSync(Object.fromEntries(all.map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}

export async function tarFile(name: string, bytes: Buffer) {
  const tar = pack();
  tar.entry({ name }, bytes);
  tar.finalize();
  return Buffer.concat(await Array.fromAsync(tar as AsyncIterable<Buffer>));
}

/** A PDF whose pages all show one packed stream. */
export function pdfOfStream(packed: Uint8Array, pageCount = 1, filter = '/FlateDecode') {
  const kids = Array.from({ length: pageCount }, (_, index) => index + 4);
  const objects = [
    '1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj',
    `2 0 obj<</Type/Pages/Count ${pageCount}/Kids[${kids.map((id) => `${id} 0 R`).join(' ')}]>>endobj`,
    ...kids.map((id) => `${id} 0 obj<</Type/Page/Parent 2 0 R/Contents 3 0 R>>endobj`),
    `3 0 obj<</Filter${filter}/Length ${packed.length}>>stream\n`,
  ];
  return Buffer.concat([
    Buffer.from(`%PDF-1.4\n${objects.join('\n')}`),
    packed,
    Buffer.from('\nendstream endobj\ntrailer<</Root 1 0 R>>'),
  ]);
}

/** A Word 97 file. Its sectors: the table of chains, the directory, the text (2 to 4), its index. */
export function docFile(text: string, chains = [-3, -2, 3, 4, -2, -2]) {
  const file = Buffer.alloc(7 * 512);
  const sector = (number: number) => (number + 1) * 512;
  const put = (at: number, ...numbers: number[]) =>
    numbers.forEach((number, index) => file.writeInt32LE(number, at + 4 * index));

  file.write('d0cf11e0a1b11ae1', 'hex');
  file.write('3e000300feff09000600', 24, 'hex');
  put(44, 1, 1, 0, 0, -2, 0, -2, 0, 0);
  file.fill(0xff, 80, sector(1));
  put(sector(0), ...chains);

  const entries = [
    { name: 'Root Entry', type: 5, links: [-1, -1, 1], extent: [-2, 0] },
    { name: 'WordDocument', type: 2, links: [2, -1, -1], extent: [2, 3 * 512] },
    { name: '0Table', type: 2, links: [-1, -1, -1], extent: [5, 512] },
  ];
  for (const [index, { name, type, links, extent }] of entries.entries()) {
    const at = sector(1) + 128 * index;
    file.writeUInt16LE(file.write(name, at, 'utf16le') + 2, at + 64);
    file[at + 66] = type;
    put(at + 68, ...links);
    put(at + 116, ...extent);
  }

  put(sector(2), 0xa5ec);
  put(sector(2) + 0x4c, text.length);
  file.write(text, sector(4), 'utf16le');
  file[sector(5)] = 2;
  put(sector(5) + 1, 16, 0, text.length);
  put(sector(5) + 15, 2 * 512);
  return file;
}
