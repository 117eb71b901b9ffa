/** The page to open after login, if `next` names one on this site. */
export function nextPage(next: string | null, origin: string): string | undefined {
  if (!next?.startsWith('/')) return undefined;
  try {
    const target = new URL(next, origin);
    const isPage = !/^\/(student\/?$|api\/)/.test(target.pathname);
    // The whole address, because a path such as `/.//host` resolves to one that names a host.
    return target.origin === origin && isPage ? target.href : undefined;
  } catch {
    return undefined;
  }
}
