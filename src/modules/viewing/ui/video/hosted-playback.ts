import type { HostedVideo } from '../../video-source.ts';
import { fieldsOf, HOSTS, type Host } from './hosts.ts';
import { createState, report, type Playback } from './playback.ts';

const GREET_EVERY = 400;

function decode(data: unknown): unknown {
  try {
    return typeof data === 'string' ? JSON.parse(data) : data;
  } catch {
    return undefined;
  }
}

/** Drives a host's player in its frame. The frame keeps its own controls, so it plays regardless. */
export class HostedPlayback implements Playback {
  readonly $state = createState();
  readonly address: string;
  readonly #host: Host;
  readonly #origin: string;
  #frame: HTMLIFrameElement | undefined;

  constructor({ kind, embedUrl }: HostedVideo, start: number) {
    this.#host = HOSTS[kind];
    this.#origin = new URL(embedUrl).origin;
    this.address = this.#host.addressOf(embedUrl, start);
    this.$state.setKey('time', start);
  }

  attach(frame: HTMLIFrameElement): () => void {
    this.#frame = frame;
    let answered = false;
    let started = false;
    let greeting: ReturnType<typeof setInterval> | undefined;

    const greet = (): void => {
      clearInterval(greeting);
      if (!answered) greeting = setInterval(() => this.#send(this.#host.greeting), GREET_EVERY);
    };
    const hear = ({ source, origin, data }: MessageEvent): void => {
      if (source !== frame.contentWindow || origin !== this.#origin) return;
      if (!answered) for (const message of this.#host.subscriptions) this.#send(message);
      answered = true;
      clearInterval(greeting);
      const { time, ...changes } = this.#host.read(fieldsOf(decode(data)));
      // Until it has started, a player says 0 whatever second it will start from.
      started ||= (time ?? 0) > 0;
      report(this.$state, { ...changes, ready: true, time: started ? time : undefined });
    };
    frame.addEventListener('load', greet);
    window.addEventListener('message', hear);
    return () => {
      clearInterval(greeting);
      frame.removeEventListener('load', greet);
      window.removeEventListener('message', hear);
    };
  }

  play = (): void => this.#send(this.#host.play);
  pause = (): void => this.#send(this.#host.pause);
  seek = (time: number): void => this.#send(this.#host.seek(time));
  setSpeed = (speed: number): void => this.#send(this.#host.speed(speed));
  setMuted = (muted: boolean): void => this.#send(this.#host.mute(muted));

  #send(message: object): void {
    this.#frame?.contentWindow?.postMessage(JSON.stringify(message), this.#origin);
  }
}
