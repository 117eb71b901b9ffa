import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { api, ApiError } from '#client/api.ts';
import type { Answer } from '#client/routes.ts';
import { storeSession } from '#client/session.ts';
import { profile } from '#content/profile.ts';
import { whatsAppLink } from '#content/whatsapp.ts';
import { Button } from '#ui/Button.tsx';
import { Callout } from '#ui/Callout.tsx';
import { TextField } from '#ui/fields.tsx';
import { Form, SubmitButton } from '#ui/Form.tsx';
import { notify, notifyFailure } from '#ui/notices.ts';
import { CODE_LENGTH, CodeField } from './CodeField.tsx';
import { LoginCard } from './LoginCard.tsx';
import { PasswordField } from './PasswordField.tsx';
import { browserTimeZone } from './time-zones.ts';

const FORGOTTEN = 'Hi! I have forgotten my password. Please send me a link to choose a new one.';

function keep({
  studentId,
  username,
  sessionId,
  timeRemaining,
}: Answer<'POST /api/student-login'>): void {
  storeSession({ studentId, username, sessionId, timeRemaining, loginTime: Date.now() });
}

/** The server said no, as against not answering. */
function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}

function PasswordStep({ onNeedsCode }: { onNeedsCode: (pendingId: string) => void }): ReactNode {
  const username = new URLSearchParams(location.search).get('username') ?? '';
  const form = useForm({ defaultValues: { username, password: '' } });
  const [lockout, setLockout] = useState<string>();

  async function logIn(credentials: { username: string; password: string }): Promise<void> {
    try {
      const body = { ...credentials, timeZone: browserTimeZone() };
      const login = await api('POST /api/student-login', { body });
      if (login.requiresMFA) {
        notify('MFA Required', login.message);
        onNeedsCode(login.sessionId);
      } else {
        notify('Welcome Back!', `You are logged in as ${login.username}.`);
        keep(login);
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      notifyFailure('Login Failed', error.message);
      setLockout(error.body.locked ? error.message : undefined);
      form.setFocus('password', { shouldSelect: true });
    }
  }

  return (
    <LoginCard
      title="Student Login"
      intro="Log in to reach your courses, tests and progress."
      footer={
        <>
          <a href="/resources" className="button button-quiet">
            <ArrowLeft />
            Back to Resources
          </a>
          <a
            href={whatsAppLink(profile.whatsAppNumber, FORGOTTEN)}
            target="_blank"
            rel="noreferrer"
            className="button button-quiet"
          >
            Forgot password?
          </a>
        </>
      }
    >
      <Form form={form} onSubmit={logIn} failed={['Error', 'Failed to log in. Please try again.']}>
        <TextField
          name="username"
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          rules={{ validate: (typed: string) => typed.trim() !== '' || 'Enter your username' }}
        />
        <PasswordField name="password" label="Password" autoComplete="current-password" />
        {lockout && <Callout tone="warning">{lockout}</Callout>}
        <SubmitButton className="w-full" busy="Logging in...">
          Access Dashboard
        </SubmitButton>
      </Form>
    </LoginCard>
  );
}

function CodeStep({ pendingId, onLapsed }: { pendingId: string; onLapsed: () => void }): ReactNode {
  const form = useForm({ defaultValues: { token: '' } });
  const typed = useWatch({ control: form.control, name: 'token' });
  const [usesBackup, setUsesBackup] = useState(false);

  async function verify({ token }: { token: string }): Promise<void> {
    try {
      const body = { sessionId: pendingId, token, timeZone: browserTimeZone() };
      const login = await api('POST /api/student/mfa-verify', { body });
      notify('Login Successful', `You are logged in as ${login.username}.`);
      keep(login);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const hasLapsed = error.body.code === 'mfa_expired';
      notifyFailure(hasLapsed ? 'MFA Error' : 'MFA Verification Failed', error.message);
      if (hasLapsed) onLapsed();
      else form.setFocus('token', { shouldSelect: true });
    }
  }

  function switchKind(): void {
    form.reset();
    setUsesBackup(!usesBackup);
  }

  return (
    <LoginCard
      title="Two-Factor Authentication"
      intro={
        usesBackup
          ? 'Enter one of the codes that you saved. Each works once.'
          : 'Enter the six digits that your authenticator app shows.'
      }
      footer={
        <>
          <Button variant="quiet" onClick={() => location.reload()}>
            <ArrowLeft />
            Back to Login
          </Button>
          <Button variant="quiet" onClick={switchKind}>
            {usesBackup ? 'Use your authenticator app' : 'Use a backup code'}
          </Button>
        </>
      }
    >
      <Form
        form={form}
        onSubmit={verify}
        failed={['MFA Error', 'An error occurred during MFA verification. Please try again.']}
      >
        {usesBackup ? (
          <TextField
            name="token"
            label="Backup code"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus
          />
        ) : (
          <CodeField label="Authentication code" autoFocus />
        )}
        <SubmitButton
          className="w-full"
          busy="Verifying..."
          disabled={usesBackup ? typed.trim() === '' : typed.length !== CODE_LENGTH}
        >
          Verify Code
        </SubmitButton>
      </Form>
    </LoginCard>
  );
}

/** A login that awaits its second factor is held here, and never stored. */
export default function StudentLogin(): ReactNode {
  const [pendingId, setPendingId] = useState<string>();
  return pendingId ? (
    <CodeStep pendingId={pendingId} onLapsed={() => setPendingId(undefined)} />
  ) : (
    <PasswordStep onNeedsCode={setPendingId} />
  );
}
