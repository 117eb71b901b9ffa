import { useState, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { Section } from '#ui/Section.tsx';
import { AccountList } from './AccountList.tsx';
import { CreateAccountDialog, type CreatedAccount } from './CreateAccountDialog.tsx';
import { CreatedAccountCard } from './CreatedAccountCard.tsx';
import { ImportDialog } from './ImportDialog.tsx';

export default function StudentsPanel(): ReactNode {
  const [dialog, setDialog] = useState<'create' | 'import'>();
  const [created, setCreated] = useState<CreatedAccount>();
  const close = (): void => setDialog(undefined);
  return (
    <Section
      title="Student Management"
      actions={
        <>
          <Button onClick={() => setDialog('import')}>Import Roster</Button>
          <Button variant={created ? 'plain' : 'primary'} onClick={() => setDialog('create')}>
            Create Student Account
          </Button>
        </>
      }
    >
      {created && (
        <CreatedAccountCard
          key={created.id}
          account={created}
          onClose={() => setCreated(undefined)}
        />
      )}
      <AccountList onCreate={() => setDialog('create')} />
      {dialog === 'create' && <CreateAccountDialog onCreated={setCreated} onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </Section>
  );
}
