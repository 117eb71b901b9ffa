import { expect, test } from 'vitest';
import { ApiError } from './api.ts';
import { messageOf } from './error-wording.ts';

test('a refusal names fields by their labels, or else in words', () => {
  const refusal = new ApiError(400, {
    message: 'videoUrl: Must be https; folderIds.0: Is required; Note: kept',
    fields: { videoUrl: 'Must be https', 'folderIds.0': 'Is required' },
  });
  expect(messageOf(refusal, { labels: { videoUrl: 'Video URL' } })).toBe(
    'Video URL: Must be https; Folder ids 1: Is required; Note: kept',
  );
});

test('the words of the screen stand in only where the server gave none', () => {
  const otherwise = 'Failed to enroll student';
  expect(messageOf(new ApiError(502, {}), { otherwise })).toBe(otherwise);
  expect(messageOf(new ApiError(409, { message: 'Enrolled.' }), { otherwise })).toBe('Enrolled.');
});
