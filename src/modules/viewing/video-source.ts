export interface HostedVideo {
  kind: 'youtube' | 'vimeo';
  embedUrl: string;
  /** The second at which the address asks to begin. */
  start: number;
}

export type VideoSource = HostedVideo | { kind: 'file' } | { kind: 'link' };

const YOUTUBE_HOST = /^((www|m|music)\.)?youtube\.com$|^(www\.)?youtube-nocookie\.com$/;
const YOUTUBE_PATH = /^\/(?:embed|shorts|live|v)\/([^/]+)\/?$/;
const YOUTUBE_ID = /^[\w-]{11}$/;
const VIMEO_HOST = /^((www|player)\.)?vimeo\.com$/;
const VIMEO_PATH =
  /^(?:\/video|\/channels\/[\w-]+|\/groups\/[\w-]+\/videos|\/(?:showcase|album)\/\d+\/video)?\/(\d+)(?:\/([\da-f]+))?\/?$/;
const MEDIA_FILE = /\.(mp4|m4v|webm|ogv|mov)$/i;

/** `90`, `90s` or `1h2m3s`, in the query or the fragment. */
function startOf({ searchParams, hash }: URL): number {
  const time =
    searchParams.get('t') ??
    searchParams.get('start') ??
    new URLSearchParams(hash.slice(1)).get('t');
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?$/.exec(time ?? '') ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTubeIdOf({ host, pathname, searchParams }: URL): string | null | undefined {
  if (host === 'youtu.be') return pathname.split('/')[1];
  if (!YOUTUBE_HOST.test(host)) return undefined;
  return /^\/watch\/?$/.test(pathname) ? searchParams.get('v') : YOUTUBE_PATH.exec(pathname)?.[1];
}

function youTubeEmbed(url: URL): string | undefined {
  const id = youTubeIdOf(url);
  // A playlist's embed path happens to have the shape of an id.
  if (!id || !YOUTUBE_ID.test(id) || id === 'videoseries') return undefined;
  return `https://www.youtube-nocookie.com/embed/${id}?enablejsapi=1&playsinline=1&rel=0`;
}

function vimeoEmbed({ host, pathname, searchParams }: URL): string | undefined {
  const [, id, pathKey] = (VIMEO_HOST.test(host) ? VIMEO_PATH.exec(pathname) : null) ?? [];
  if (!id) return undefined;
  const unlistedKey = searchParams.get('h') ?? pathKey;
  const query = new URLSearchParams({ ...(unlistedKey && { h: unlistedKey }), dnt: '1' });
  return `https://player.vimeo.com/video/${id}?${query.toString()}`;
}

/** How the video at an https address is played. Only an id is ever taken from the address into a frame. */
export function videoSourceOf(address: string): VideoSource {
  const url = new URL(address);

  const youTube = youTubeEmbed(url);
  if (youTube) return { kind: 'youtube', embedUrl: youTube, start: startOf(url) };
  const vimeo = vimeoEmbed(url);
  if (vimeo) return { kind: 'vimeo', embedUrl: vimeo, start: startOf(url) };
  return { kind: MEDIA_FILE.test(url.pathname) ? 'file' : 'link' };
}
