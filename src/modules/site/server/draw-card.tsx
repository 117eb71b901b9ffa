// The image of a link preview, drawn by the build so that it follows the profile.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { ReactNode } from 'react';
import satori, { type Font } from 'satori';
import sharp from 'sharp';
import { profile } from '#content/profile.ts';
import { CARD } from '../card.ts';

const PAPER = '#faf7f1';
const INK = '#1c2322';
const TEAL = '#0b5d5b';
const MERLONS = 13;

async function font(name: string, weight: 400 | 600): Promise<Font> {
  const file = `@fontsource/${name}/files/${name}-latin-${weight}-normal.woff`;
  return { name, weight, data: await readFile(createRequire(import.meta.url).resolve(file)) };
}

function Card({ headline }: { headline: string }): ReactNode {
  const column = { display: 'flex', flexDirection: 'column' } as const;
  const serif = { fontFamily: 'source-serif-4', fontWeight: 600 };
  return (
    <div style={{ ...CARD, ...column, background: PAPER, fontFamily: 'ibm-plex-sans' }}>
      <div style={{ display: 'flex', flexGrow: 1, alignItems: 'center', padding: '0 96px' }}>
        <div
          style={{
            ...serif,
            display: 'block',
            lineClamp: 4,
            color: INK,
            fontSize: headline.length > 80 ? 56 : 76,
            lineHeight: 1.1,
          }}
        >
          {headline}
        </div>
      </div>
      <div style={{ display: 'flex', justifyContent: 'space-between' }}>
        {Array.from({ length: MERLONS }, (_, index) => (
          <div key={index} style={{ width: 48, height: 24, background: TEAL }} />
        ))}
      </div>
      <div style={{ ...column, padding: '32px 96px 40px', background: TEAL, color: PAPER }}>
        <div style={{ ...serif, fontSize: 44 }}>{profile.name}</div>
        <div style={{ fontSize: 28 }}>{profile.role}</div>
      </div>
    </div>
  );
}

export async function drawCard(headline: string): Promise<Buffer<ArrayBuffer>> {
  const fonts = await Promise.all([font('source-serif-4', 600), font('ibm-plex-sans', 400)]);
  const svg = await satori(<Card headline={headline} />, { ...CARD, fonts });
  return Buffer.from(await sharp(Buffer.from(svg)).png().toBuffer());
}
