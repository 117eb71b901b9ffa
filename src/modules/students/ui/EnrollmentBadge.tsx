import type { ReactNode } from 'react';
import { Badge } from '#ui/Badge.tsx';
import type { Enrollment } from '../schemas.ts';

export function EnrollmentBadge({ status }: Pick<Enrollment, 'status'>): ReactNode {
  return status === 'active' ? <Badge tone="success">Active</Badge> : <Badge>Inactive</Badge>;
}
