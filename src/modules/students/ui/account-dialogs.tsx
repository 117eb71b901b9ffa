import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ConfirmDialog } from '#ui/ConfirmDialog.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { TextField } from '#ui/fields.tsx';
import { Form, FormActions } from '#ui/Form.tsx';
import { notify } from '#ui/notices.ts';
import { withNotice } from '#ui/with-notice.ts';
import { MIN_ADMIN_SET_PASSWORD } from '../details.ts';
import type { Account } from '../schemas.ts';
import { DetailFields, UsernameField, VERBATIM } from './account-fields.tsx';
import { InvitationLink } from './InvitationLink.tsx';
import { changePassword, deleteAccount, disableMfa, invite, updateAccount } from './queries.ts';

export interface AccountDialogProps {
  account: Account;
  onDeleted: () => void;
  onClose: () => void;
}

function Name({ account }: { account: Account }): ReactNode {
  return <bdi className="font-semibold wrap-anywhere">{account.username}</bdi>;
}

export function DetailsDialog({ account, onClose }: AccountDialogProps): ReactNode {
  const form = useForm({
    defaultValues: {
      username: account.username,
      fullName: account.fullName ?? '',
      email: account.email ?? '',
      phone: account.phone ?? '',
      cohort: account.cohort ?? '',
    },
  });
  return (
    <Dialog title="Edit Details" size="wide" onClose={onClose}>
      <Form
        form={form}
        failed={['Update Failed']}
        onSubmit={async (body) => {
          await updateAccount({ params: { id: account.id }, body });
          notify('Details Saved');
          onClose();
        }}
      >
        <UsernameField />
        <DetailFields />
        <FormActions onCancel={onClose}>Save Details</FormActions>
      </Form>
    </Dialog>
  );
}

export function PasswordDialog({ account, onClose }: AccountDialogProps): ReactNode {
  const form = useForm({ defaultValues: { newPassword: '' } });
  const typed = useWatch({ control: form.control, name: 'newPassword' });
  return (
    <Dialog title="Change Password" onClose={onClose}>
      <Form
        form={form}
        failed={['Error', 'Failed to change student password.']}
        onSubmit={async (body) => {
          await changePassword({ params: { id: account.id }, body });
          notify('Password Changed', `${account.username} must log in with the new password.`);
          onClose();
        }}
      >
        <p>
          This logs <Name account={account} /> out on every device.
        </p>
        <TextField
          name="newPassword"
          label="New Password"
          hint={`At least ${MIN_ADMIN_SET_PASSWORD} characters. It cannot be shown again.`}
          data-autofocus
          {...VERBATIM}
        />
        <FormActions onCancel={onClose} disabled={typed.length < MIN_ADMIN_SET_PASSWORD}>
          Change Password
        </FormActions>
      </Form>
    </Dialog>
  );
}

export function LinkDialog({ account, onClose }: AccountDialogProps): ReactNode {
  const form = useForm();
  const [inviteUrl, setInviteUrl] = useState<string>();
  const courses = account.hasPassword
    ? undefined
    : account.enrollments
        .filter(({ status }) => status === 'active')
        .map(({ folderName }) => folderName);
  return (
    <Dialog
      title={account.hasPassword ? 'Send a Reset Link' : 'Send an Invitation'}
      onClose={onClose}
    >
      {inviteUrl ? (
        <InvitationLink invitee={{ ...account, courses }} inviteUrl={inviteUrl} />
      ) : (
        <Form
          form={form}
          failed={['Link Failed']}
          onSubmit={async () =>
            setInviteUrl((await invite({ params: { id: account.id } })).inviteUrl)
          }
        >
          <p>
            The link lets <Name account={account} /> choose a password. Any earlier link stops
            working.
            {account.twoFactorEnabled && ' Two-factor authentication stays on.'}
            {!account.isActive && ' It can be used once you activate the account.'}
          </p>
          <FormActions onCancel={onClose}>Create Link</FormActions>
        </Form>
      )}
    </Dialog>
  );
}

export function DisableMfaDialog({ account, onClose }: AccountDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title="Disable MFA?"
      confirmLabel="Disable MFA"
      onClose={onClose}
      onConfirm={() =>
        withNotice(disableMfa({ params: { id: account.id } }), {
          done: ['MFA Disabled', `${account.username} can log in with the password alone.`],
          failed: ['Error', 'Failed to disable MFA for student account.'],
        })
      }
    >
      <p>
        <Name account={account} /> will be logged out, and will then need only a password. First
        make sure that the request is really theirs, for example by calling the number that you have
        for them.
      </p>
    </ConfirmDialog>
  );
}

export function DeleteDialog({ account, onDeleted, onClose }: AccountDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title="Delete Student Account"
      confirmLabel="Delete"
      onClose={onClose}
      onConfirm={() =>
        withNotice(deleteAccount({ params: { id: account.id } }).then(onDeleted), {
          done: ['Student Deleted', `${account.username} has been deleted.`],
          failed: ['Delete Failed', 'There was an error deleting the student account.'],
        })
      }
    >
      <p>
        This will permanently delete <Name account={account} />, with their enrollments, results and
        progress. This action cannot be undone.
      </p>
    </ConfirmDialog>
  );
}
