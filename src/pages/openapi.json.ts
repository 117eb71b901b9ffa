import { openApiDocument } from '#contract/openapi.ts';
import * as endpoints from '#modules/endpoints.ts';
import manifest from '../../package.json' with { type: 'json' };

export function GET(): Response {
  return Response.json(openApiDocument(endpoints, manifest.version));
}
