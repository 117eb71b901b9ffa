import { lazy, type ReactNode } from 'react';
import { OnDemand } from '#ui/OnDemand.tsx';
import type { Resource } from '../schemas.ts';

const ResourceViewer = lazy(() => import('#modules/viewing/ui/ResourceViewer.tsx'));

/** Fetches the viewers' code when a resource is first opened. */
export function LazyViewer(props: { resource: Resource; onClose: () => void }): ReactNode {
  return (
    <OnDemand>
      <ResourceViewer {...props} />
    </OnDemand>
  );
}
