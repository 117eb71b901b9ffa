import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { LOOPBACK } from '#local/listen.ts';
import { inProject } from '#local/project.ts';
import { settings } from '#server/settings.ts';
import { range } from '#tests/support/simulation.ts';

function relay(from: Socket, to: Socket, delay: number) {
  from.on('data', (data) => setTimeout(() => to.write(data), delay));
  from.on('close', () => setTimeout(() => to.end(), delay)).on('error', () => to.destroy());
}

/** Another address for the bridge, which adds to each round trip. */
async function slowLink(bridge: string, roundTrip: number, stack: DisposableStack) {
  const { port, pathname } = new URL(bridge);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: LOOPBACK, port: Number(port), noDelay: true });
    relay(near, far, roundTrip / 2);
    relay(far, near, roundTrip / 2);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  stack.defer(() => server.close());
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${pathname}`;
}

async function cpuOf(instance: ChildProcess) {
  instance.send('cpu');
  const [{ user, system }] = (await once(instance, 'message')) as [NodeJS.CpuUsage];
  return (user + system) / 1000;
}

/** Processes that hold nothing but built functions, as a serverless instance does. */
export async function startInstances(bundles: string[], { count = 1, addedRoundTrip = 0 } = {}) {
  using stack = new DisposableStack();
  const bridge = settings().LOCAL_DATABASE_BRIDGE!;
  const LOCAL_DATABASE_BRIDGE = addedRoundTrip
    ? await slowLink(bridge, addedRoundTrip, stack)
    : bridge;
  const env = { ...process.env, LOCAL_DATABASE_BRIDGE };
  const instances = range(count).map(() =>
    stack.adopt(fork(inProject('tests/support/serve-bundles.ts'), bundles, { env }), (child) =>
      child.kill(),
    ),
  );
  const origins = await Promise.all(
    instances.map(async (child) => (await once(child, 'message'))[0] as string),
  );
  const started = stack.move();
  return {
    origins,
    /** Milliseconds of CPU used so far, by all their threads. */
    cpu: async () => (await Promise.all(instances.map(cpuOf))).reduce((sum, used) => sum + used),
    [Symbol.dispose]: () => started.dispose(),
  };
}
