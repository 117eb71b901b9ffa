import type { Course } from '#server/guards/course.ts';
import { showPricing, type ShownPricing } from '../pricing.ts';

/** Fits the `folder` schema, which drops what only the admin and the course's students may see. */
export function presentFolder(course: Course): Course & ShownPricing {
  return { ...course, ...showPricing(course) };
}
