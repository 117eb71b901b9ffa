import { expect, test } from 'vitest';
import { videoSourceOf } from './video-source.ts';

const ID = 'sample_ID-1';

test.each([
  [`https://www.youtube.com/watch?v=${ID}&t=90`, 90],
  [`https://m.youtube.com/watch?list=x&v=${ID}&t=1h2m3s`, 3723],
  [`https://youtu.be/${ID}?si=x`, 0],
  [`https://youtu.be/${ID}#t=45s`, 45],
  [`https://YouTube.com/shorts/${ID}`, 0],
  [`https://www.youtube.com/embed/${ID}?start=12`, 12],
  [`https://www.youtube.com/live/${ID}/?t=soon`, 0],
  [`https://www.youtube.com/v/${ID}`, 0],
  [`https://www.youtube-nocookie.com/embed/${ID}`, 0],
])('%s is a YouTube video', (address, start) => {
  expect(videoSourceOf(address)).toEqual({
    kind: 'youtube',
    embedUrl: expect.stringContaining(`https://www.youtube-nocookie.com/embed/${ID}?`),
    start,
  });
});

test.each([
  ['https://vimeo.com/123456', '123456?dnt=1'],
  ['https://vimeo.com/123456/9f8e7d?share=copy', '123456?h=9f8e7d&dnt=1'],
  ['https://player.vimeo.com/video/123456?h=9f8e7d', '123456?h=9f8e7d&dnt=1'],
  ['https://vimeo.com/channels/sample/123456', '123456?dnt=1'],
  ['https://vimeo.com/123456?h=a%26autoplay%3D1', '123456?h=a%26autoplay%3D1&dnt=1'],
])('%s is a Vimeo video', (address, path) => {
  const embedUrl = `https://player.vimeo.com/video/${path}`;
  expect(videoSourceOf(address)).toEqual({ kind: 'vimeo', embedUrl, start: 0 });
});

test.each([
  `https://youtube.com.example.com/watch?v=${ID}`,
  `https://notyoutube.com/watch?v=${ID}`,
  `https://www.youtube.com@example.com/watch?v=${ID}`,
  `https://example.com/youtube.com/watch?v=${ID}`,
  `https://example.com/?next=https://youtu.be/${ID}`,
  `https://youtu.be.example.com/${ID}`,
  'https://www.youtube.com/watch?v=short',
  'https://www.youtube.com/embed/videoseries?list=x',
  'https://vimeo.com.example.com/123456',
  'https://vimeo.com/sample-user',
  'https://drive.google.com/file/d/sample/view',
  'https://example.com/page?file=lesson.mp4',
])('%s is only a link', (address) => {
  expect(videoSourceOf(address)).toEqual({ kind: 'link' });
});

test.each(['https://example.com/a/lesson.MP4?signature=x', 'https://example.com/lesson.webm'])(
  '%s is a file',
  (address) => {
    expect(videoSourceOf(address)).toEqual({ kind: 'file' });
  },
);
