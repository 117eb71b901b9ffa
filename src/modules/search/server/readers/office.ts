import { posix } from 'node:path';
import { unpackParts, walkXml } from '#server/office-parts.ts';

type Parts = Map<string, Uint8Array>;
type Attributes = Record<string, string | undefined>;

function unpack(bytes: Uint8Array, mainPart: string): Parts {
  const parts = unpackParts(bytes);
  if (!parts.has(mainPart)) throw new Error(`There is no ${mainPart}.`);
  return parts;
}

/** Word and PowerPoint both keep text in `t` elements, split anywhere, even inside a word. */
function textOf(part: Uint8Array | undefined): string {
  const pieces: string[] = [];
  walkXml(part, {
    close(tag, text) {
      if (tag === 't') pieces.push(text);
      else if (['p', 'br', 'cr', 'tab'].includes(tag)) pieces.push('\n');
    },
  });
  return pieces.join('');
}

function attributesOf(part: Uint8Array | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(part, { open: (tag, attributes) => tag === wanted && found.push(attributes) });
  return found;
}

/** The parts that one part refers to. */
function linksOf(parts: Parts, name: string): { id?: string; type?: string; target: string }[] {
  const { dir, base } = posix.parse(name);
  return attributesOf(parts.get(`${dir}/_rels/${base}.rels`), 'Relationship').map(
    ({ Id, Type, Target = '' }) => ({
      id: Id,
      type: Type,
      target: posix.resolve('/', dir, Target).slice(1).toLowerCase(),
    }),
  );
}

export function readDocx(bytes: Uint8Array): string {
  const parts = unpack(bytes, '[content_types].xml');
  return [...parts.keys()]
    .filter((name) => /^word\/(document|footnotes|endnotes|header|footer)\d*\.xml$/.test(name))
    .sort()
    .map((name) => textOf(parts.get(name)))
    .join('\n');
}

/** One text for each slide, with its notes, in the order of the show rather than of the files. */
export function readPptx(bytes: Uint8Array): string[] {
  const show = 'ppt/presentation.xml';
  const parts = unpack(bytes, show);
  const slideById = new Map(linksOf(parts, show).map(({ id, target }) => [id, target]));
  const slides = new Set(
    attributesOf(parts.get(show), 'sldId').map((slide) => slideById.get(slide['r:id']) ?? ''),
  );
  // Each part is read once, however many slides claim it.
  const take = (name = ''): string => {
    const part = parts.get(name);
    parts.delete(name);
    return textOf(part);
  };
  return Array.from(slides, (slide) => {
    const notes = linksOf(parts, slide).find(({ type }) => type?.endsWith('/notesSlide'));
    return `${take(slide)}\n${take(notes?.target)}`;
  });
}
