import { createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { errors, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { settings } from './settings.ts';

/** 256 random bits, safe in an address. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What the database keeps of a random token. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** A key for one purpose, so that nothing made for one use is valid for another. */
export function deriveKey(purpose: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(hkdfSync('sha256', settings().APP_SECRET, 'rampart', purpose, 32));
}

/** Keyed, so that a new `APP_SECRET` ends the admin's logins. A student's end with the device cookie. */
export function hashAdminToken(token: string): string {
  return createHmac('sha256', deriveKey('admin login')).update(token).digest('base64url');
}

const signingKeys = new Map<string, Promise<CryptoKey>>();

function signingKey(purpose: string): Promise<CryptoKey> {
  const name = `${purpose} ${settings().APP_SECRET}`;
  let key = signingKeys.get(name);
  if (!key) {
    const algorithm = { name: 'HMAC', hash: 'SHA-256' };
    key = crypto.subtle.importKey('raw', deriveKey(`sign ${purpose}`), algorithm, false, [
      'sign',
      'verify',
    ]);
    signingKeys.set(name, key);
  }
  return key;
}

export async function signToken(
  purpose: string,
  claims: JWTPayload,
  expiresAt: Date,
): Promise<string> {
  return new SignJWT(claims)
    .setProtectedHeader({ alg: 'HS256' })
    .setAudience(purpose)
    .setExpirationTime(expiresAt)
    .sign(await signingKey(purpose));
}

/** The claims, or nothing if the token is forged, expired or made for another purpose. */
export async function readToken(
  purpose: string,
  token: string | undefined,
): Promise<JWTPayload | undefined> {
  if (!token) return undefined;
  try {
    const options = { algorithms: ['HS256'], audience: purpose, requiredClaims: ['exp'] };
    return (await jwtVerify(token, await signingKey(purpose), options)).payload;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
