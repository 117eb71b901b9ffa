import type { ClientDirective } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:reach'?: boolean;
  }
}

/** Loads an island when a pointer, a finger or the keyboard first comes to it. */
const reach: ClientDirective = (load, _options, island) => {
  const reached = new Promise((resolve) => {
    for (const event of ['pointerover', 'focusin', 'click']) {
      island.addEventListener(event, resolve, { once: true });
    }
  });
  void reached.then(load).then((hydrate) => hydrate());
};

export default reach;
