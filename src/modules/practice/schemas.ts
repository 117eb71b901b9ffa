import { z } from 'zod';
import { timestamp } from '#contract/fields.ts';

export const stats = z.object({
  totalQuizzes: z.int(),
  averageScore: z.int(),
  totalPoints: z.int(),
  level: z.int(),
  currentStreak: z.int(),
  longestStreak: z.int(),
});

export const achievement = z.object({
  id: z.int(),
  code: z.string(),
  achievementName: z.string(),
  badgeIcon: z.string(),
  description: z.string(),
  pointsAwarded: z.int(),
  unlockedAt: timestamp,
});

export type Stats = z.input<typeof stats>;
export type UnlockedAchievement = z.input<typeof achievement>;
