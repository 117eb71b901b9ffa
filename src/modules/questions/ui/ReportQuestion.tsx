import { Flag } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { OnDemand } from '#ui/OnDemand.tsx';

const ReportDialog = lazy(() => import('./ReportDialog.tsx'));

export function ReportQuestion({ questionId }: { questionId: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const [sent, setSent] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        <Flag /> {sent ? 'Reported' : 'Report this question'}
      </Button>
      {open && (
        <OnDemand>
          <ReportDialog
            questionId={questionId}
            onSent={() => setSent(true)}
            onClose={() => setOpen(false)}
          />
        </OnDemand>
      )}
    </>
  );
}
