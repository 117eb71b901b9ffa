const BROWSER = '^src/(client|ui|modules/[^/]+/ui)/';
const SERVER = '^(db|functions|src/server|src/modules/[^/]+/server)/';
const PURE = '^src/(contract/|content/|modules/[^/]+/(?!server/|ui/))';
const TOOLING = '^src/(local|cli)/';

const atRunTime = { dependencyTypesNot: ['type-only'] };

/**
 * @param {string} name
 * @param {string} from
 * @param {object} to
 */
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

export default {
  forbidden: [
    forbid('no-cycles', '.', { circular: true, viaOnly: atRunTime }),
    forbid('imports-resolve', '.', { couldNotResolve: true, pathNot: '^astro:|\\?' }),
    forbid('no-server-code-in-the-browser', BROWSER, { path: `${SERVER}|^node:`, ...atRunTime }),
    forbid('browser-takes-only-contract-types', BROWSER, {
      path: '(contract|endpoints)\\.ts$|/contract/(?!route|durations)',
      ...atRunTime,
    }),
    forbid('no-browser-code-on-the-server', SERVER, { path: BROWSER }),
    forbid('pure-rules-stay-pure', PURE, { path: `${SERVER}|${BROWSER}`, ...atRunTime }),
    forbid('shared-code-knows-no-module', '^src/(server|client|ui|contract)/', {
      path: '^src/modules/',
      ...atRunTime,
    }),
    forbid('db-stands-alone', '^db/', { path: '^(src|functions)/', ...atRunTime }),
    forbid('functions-are-entry-points', '.', { path: '^functions/' }),
    forbid('product-knows-no-tooling', '^(?!src/(local|cli)/)', { path: `${TOOLING}|^tests/` }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$|\\.astro$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'node', 'default'],
    },
  },
};
