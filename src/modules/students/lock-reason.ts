/** The reason that is kept when the admin gives none of their own. */
export const PLAIN_LOCK_REASON = 'admin_action';
