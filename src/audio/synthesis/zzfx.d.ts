declare module 'zzfx' {
  export const ZZFX: { buildSamples(...parameters: number[]): number[] };
}
