import { settings } from '../settings.ts';

/** Where presigned addresses point, as a Content-Security-Policy source. */
export function bucketSource(): string {
  const { LOCAL_STORE, S3_ENDPOINT, S3_BUCKET, S3_REGION } = settings();
  if (LOCAL_STORE) return "'self'";
  if (S3_ENDPOINT) return new URL(S3_ENDPOINT).origin;
  // A dotted name cannot be a host under Amazon's certificate, so the SDK puts it in the path.
  const host = `s3.${S3_REGION}.amazonaws.com`;
  return S3_BUCKET.includes('.') ? `https://${host}` : `https://${S3_BUCKET}.${host}`;
}
