import { useStore } from '@nanostores/react';
import { useCallback, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#client/api.ts';
import { $session } from '#client/session.ts';
import { Dialog } from '#ui/Dialog.tsx';
import { Form, FormActions } from '#ui/Form.tsx';
import { notify, notifyFailure } from '#ui/notices.ts';
import { AuthenticatorOffer } from './AuthenticatorOffer.tsx';
import { BackupCodes } from './BackupCodes.tsx';
import { CodeField } from './CodeField.tsx';
import { enableTwoFactor } from './queries.ts';

function Steps({ studentId, onClose }: { studentId: number; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { token: '' } });
  const [codes, setCodes] = useState<string[]>();
  const load = useCallback(
    () => api('POST /api/student/:studentId/2fa/setup', { params: { studentId } }),
    [studentId],
  );

  async function enable(secret: string, token: string): Promise<void> {
    const { backupCodes } = await enableTwoFactor({
      params: { studentId },
      body: { secret, token },
    });
    setCodes(backupCodes);
    notify('2FA Enabled Successfully', 'Logging in now takes a code from your app.');
  }

  return (
    <Dialog title={codes ? 'Save your backup codes' : 'Set up 2FA'} onClose={onClose}>
      {codes ? (
        <BackupCodes codes={codes} onDone={onClose} />
      ) : (
        <AuthenticatorOffer load={load}>
          {(secret) => (
            <Form
              form={form}
              onSubmit={({ token }) => enable(secret, token)}
              onInvalid={() =>
                notifyFailure('Invalid Code', 'Please enter a 6-digit verification code.')
              }
              failed={['Verification Failed']}
            >
              <CodeField label="Verification code" />
              <FormActions onCancel={onClose} busy="Verifying...">
                Verify and Enable
              </FormActions>
            </Form>
          )}
        </AuthenticatorOffer>
      )}
    </Dialog>
  );
}

export default function TwoFactorSetupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useStore($session);
  return session && <Steps studentId={session.studentId} onClose={onClose} />;
}
