import { randomBytes } from 'node:crypto';
import { attachToServices } from '#local/attach.ts';
import { prepareDatabase } from '#local/migrate.ts';
import { resetAdminAccount } from '#modules/auth/server/admin-account.ts';
import { SetupError } from '#server/settings.ts';
import { runCommand } from './command.ts';

await runCommand(async () => {
  // A password given here would stay in the shell's history, and `--help` must reset nothing.
  if (process.argv.length > 2) {
    throw new SetupError(
      'Usage: npm run admin:reset\nIt takes no arguments. It makes a new admin password, turns 2FA off and ends every admin login.',
    );
  }
  await using _services = await attachToServices();
  await prepareDatabase();
  const password = randomBytes(9).toString('hex');
  await resetAdminAccount(password);
  console.log(`The admin password is now: ${password}

2FA is off, and every admin login and lockout has ended.
Log in at /admin, then choose your own password under Security.`);
});
