import type { Plugin } from 'vite';

/** The renderer is imported late, so that its failure can be explained. This has it arrive while the rest starts. */
export function preloadRenderer(): Plugin {
  return {
    name: 'preload-renderer',
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.values(bundle)
        .filter((output) => output.type === 'chunk' && output.name === 'createRenderer')
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, fetchpriority: 'low', href: `./${fileName}` },
          injectTo: 'head',
        })),
  };
}
