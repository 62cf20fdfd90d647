// ZzFX makes an AudioContext as it loads, which neither a worker nor Node has. Only its arithmetic is
// used, so an empty stand-in will do. Import this first.
if (!('AudioContext' in globalThis)) Object.assign(globalThis, { AudioContext: Object });
