import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { $session } from '#client/session.ts';
import { syncSession } from '#modules/auth/ui/login-life.ts';
import { attempt as report } from '#ui/attempt.ts';
import { Dialog } from '#ui/Dialog.tsx';
import { notify } from '#ui/notices.ts';
import { Countdown } from './Countdown.tsx';
import { ExitDialog } from './ExitDialog.tsx';
import { Intro, type IntroducedAttempt } from './Intro.tsx';
import { createLiveAttempt } from './live-attempt.ts';
import { Player } from './Player.tsx';
import { ResultDialog } from './ResultDialog.tsx';

interface Props {
  attempt: IntroducedAttempt;
  onClose: () => void;
  onRetake?: () => void;
}

/** An attempt of any kind, from its first question to its result. */
export default function AttemptDialog(props: Props): ReactNode {
  const { attempt, ...actions } = props;
  const studentId = useStore($session)?.studentId;
  if (studentId === undefined) return null;
  if (attempt.result)
    return <ResultDialog attempt={attempt} result={attempt.result} {...actions} />;
  return <Sitting key={attempt.attemptId} studentId={studentId} {...props} />;
}

function Sitting({
  attempt,
  studentId,
  onClose,
  onRetake,
}: Props & { studentId: number }): ReactNode {
  const [live] = useState(() => createLiveAttempt(attempt, studentId));
  const { ended } = useStore(live.$state);
  const timeIsUp = useStore(live.$timeIsUp);
  const [introduced, setIntroduced] = useState(attempt.kind === 'test' || attempt.resumed);
  const [exiting, setExiting] = useState(false);

  useEffect(() => {
    // Starting has extended the login.
    void syncSession();
    return live.connect();
  }, [live]);

  const abandoned = ended !== undefined && !ended.result;
  useEffect(() => {
    if (!abandoned) return;
    if (introduced) notify('Quiz Ended', 'The attempt was abandoned, so it has no grade.');
    onClose();
  }, [abandoned, introduced, onClose]);

  if (ended) {
    return (
      ended.result && (
        <ResultDialog
          attempt={attempt}
          result={ended.result}
          late={ended.late}
          onClose={onClose}
          onRetake={onRetake}
        />
      )
    );
  }

  const abandon = (): Promise<boolean> =>
    report(live.abandon(), { failed: ['Could not exit the quiz'] });
  const playing = introduced || timeIsUp;
  return (
    <Dialog
      size="full"
      title={attempt.title}
      tools={<Countdown $secondsLeft={live.$secondsLeft} />}
      closeLabel="Exit quiz"
      onClose={() => setExiting(true)}
    >
      {playing ? (
        <Player attempt={attempt} live={live} />
      ) : (
        <Intro
          attempt={attempt}
          onCancel={() => void abandon()}
          onStart={() => setIntroduced(true)}
        />
      )}
      {exiting && (
        <ExitDialog onAbandon={abandon} onLeave={onClose} onClose={() => setExiting(false)} />
      )}
    </Dialog>
  );
}
