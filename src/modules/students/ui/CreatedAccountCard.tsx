import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#ui/Button.tsx';
import type { CreatedAccount } from './CreateAccountDialog.tsx';
import { InvitationLink } from './InvitationLink.tsx';

/** What the trainer hands to a student who has just paid. */
export function CreatedAccountCard({
  account,
  onClose,
}: {
  account: CreatedAccount;
  onClose: () => void;
}): ReactNode {
  const { username, password, inviteUrl, enrollments } = account;
  const courses = enrollments.map(({ folderName }) => folderName);
  return (
    <section aria-label="New account" className="card mb-6 space-y-3 border-l-4 border-l-accent">
      <div className="flex items-center justify-between gap-3">
        <h3 className="min-w-0 text-xl wrap-anywhere">
          <bdi>{username}</bdi> is ready
        </h3>
        <IconButton label="Dismiss" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      {password && (
        <p className="text-sm">
          The password is <code className="font-mono wrap-anywhere select-all">{password}</code> and
          will not be shown again. With the link, the student can choose their own.
        </p>
      )}
      {inviteUrl && <InvitationLink invitee={{ ...account, courses }} inviteUrl={inviteUrl} />}
    </section>
  );
}
