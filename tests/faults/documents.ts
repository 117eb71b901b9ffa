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

/** A PDF whose pages all show one deflated stream. */
export function pdfOfStream(packed: Uint8Array, pageCount = 1) {
  const kids = Array.from({ length: pageCount }, (_, index) => index + 4);
  const objects = [
    '1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj',
    `2 0 obj<</Type/Pages/Count ${pageCount}/Kids[${kids.map((id) => `${id} 0 R`).join(' ')}]>>endobj`,
    ...kids.map((id) => `${id} 0 obj<</Type/Page/Parent 2 0 R/Contents 3 0 R>>endobj`),
    `3 0 obj<</Filter/FlateDecode/Length ${packed.length}>>stream\n`,
  ];
  return Buffer.concat([
    Buffer.from(`%PDF-1.4\n${objects.join('\n')}`),
    packed,
    Buffer.from('\nendstream endobj\ntrailer<</Root 1 0 R>>'),
  ]);
}
