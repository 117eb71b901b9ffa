import type { ReactNode } from 'react';
import { Section } from '#ui/Section.tsx';
import { ResourceManager } from './manager/ResourceManager.tsx';
import { UploadForm } from './upload/UploadForm.tsx';
import { UploadQueue } from './upload/UploadQueue.tsx';

export default function ResourcesPanel(): ReactNode {
  return (
    <div className="space-y-12">
      <Section title="Upload Training Resource">
        <UploadForm />
        <UploadQueue />
      </Section>
      <ResourceManager />
    </div>
  );
}
