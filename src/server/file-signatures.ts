const SIGNATURES = {
  pdf: Buffer.from('%PDF-'),
  zip: Buffer.from('504b0304', 'hex'),
  /** Office's older container, which also wraps a newer file that has a password. */
  compound: Buffer.from('d0cf11e0a1b11ae1', 'hex'),
};

/** The stream in which a compound file keeps a document that has a password. */
export const ENCRYPTED_STREAM = 'EncryptedPackage';

/** `slack` is how many other bytes may come first. */
export function startsAs(kind: keyof typeof SIGNATURES, bytes: Uint8Array, slack = 0): boolean {
  const signature = SIGNATURES[kind];
  return Buffer.from(bytes.subarray(0, slack + signature.length)).includes(signature);
}
