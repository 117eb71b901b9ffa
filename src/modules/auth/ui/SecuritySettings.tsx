import { useState, type ReactNode } from 'react';
import { api } from '#client/api.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { counted } from '#ui/format.ts';
import { notify } from '#ui/notices.ts';
import { MIN_PASSWORD_LENGTH } from '../limits.ts';
import { BackupCodes } from './BackupCodes.tsx';
import { ChangePasswordForm } from './ChangePasswordForm.tsx';
import { ConfirmPasswordForm } from './ConfirmPasswordForm.tsx';
import { replaceLogin } from './login-life.ts';
import { disableTwoFactor, renewBackupCodes, type AccountProps } from './queries.ts';
import { Setting } from './Setting.tsx';
import { SignInSettings } from './SignInSettings.tsx';
import TwoFactorSetupDialog from './TwoFactorSetupDialog.tsx';

function RenewCodesDialog({
  studentId,
  onClose,
}: {
  studentId: number;
  onClose: () => void;
}): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  return (
    <Dialog title={codes ? 'Save your backup codes' : 'Renew backup codes'} onClose={onClose}>
      {codes ? (
        <BackupCodes codes={codes} onDone={onClose} />
      ) : (
        <ConfirmPasswordForm
          action="Renew codes"
          failure="Codes Not Renewed"
          onCancel={onClose}
          onConfirm={async (body) =>
            setCodes((await renewBackupCodes({ params: { studentId }, body })).backupCodes)
          }
        >
          The codes that you have now will stop working.
        </ConfirmPasswordForm>
      )}
    </Dialog>
  );
}

export function SecuritySettings({ studentId, account }: AccountProps): ReactNode {
  const [task, setTask] = useState<'password' | 'enable' | 'disable' | 'renew'>();
  const close = (): void => setTask(undefined);
  const { twoFactorEnabled, backupCodesLeft } = account;
  const params = { studentId };

  return (
    <>
      <ul>
        <SignInSettings
          twoFactorEnabled={twoFactorEnabled}
          twoFactorNote="A code from an app on your phone, as well as your password."
          onChoose={setTask}
        />
        {twoFactorEnabled && (
          <Setting
            title="Backup codes"
            actions={<Button onClick={() => setTask('renew')}>Renew backup codes</Button>}
          >
            {counted(backupCodesLeft, 'code')} left, for when your phone is not at hand.
          </Setting>
        )}
      </ul>

      {task === 'password' && (
        <Dialog title="Change your password" onClose={close}>
          <ChangePasswordForm
            minLength={MIN_PASSWORD_LENGTH}
            change={(body) =>
              replaceLogin(api('POST /api/student/:studentId/change-password', { params, body }))
            }
            onClose={close}
          />
        </Dialog>
      )}
      {task === 'enable' && <TwoFactorSetupDialog onClose={close} />}
      {task === 'renew' && <RenewCodesDialog studentId={studentId} onClose={close} />}
      {task === 'disable' && (
        <Dialog title="Turn off 2FA?" onClose={close}>
          <ConfirmPasswordForm
            action="Turn off 2FA"
            failure="2FA Not Turned Off"
            onCancel={close}
            onConfirm={async (body) => {
              await disableTwoFactor({ params, body });
              notify('2FA Turned Off');
              close();
            }}
          >
            Your password alone will log you in, and your backup codes will stop working.
          </ConfirmPasswordForm>
        </Dialog>
      )}
    </>
  );
}
