// Users store seeds instead of cities, so these hashes never change. Node and Chromium both load this file.

export const PINNED = [
  [{ width: 48, depth: 30 }, '1c764958b4997582'],
  [{ width: 300, depth: 200, seed: 0.25 }, 'bd23b204bb6ca88b'],
  [{ width: 90, depth: 120, seed: 'São Paulo', ring: false }, 'b854eea24d1b98b2'],
  [{ width: 150, depth: 9, seed: 5, blockMin: 2, blockMax: 9, ring: false }, '2b597386a18e89c5'],
  [{ width: 101, depth: 77, seed: -3, blockMin: 7, blockMax: 7, lotWidth: 2 }, 'a071da97dd448ae3'],
  [
    { width: 200, depth: 200, seed: 1e100, blockMin: 8, blockMax: 30, lotWidth: [2, 5], lotDepth: 4 },
    '236f8a1dea48537',
  ],
  [
    { width: 2 ** 24, depth: 2 ** 24, window: { x: 9_000_000, z: 16_777_100, width: 64, depth: 200 } },
    '6ae1feb027e56a22',
  ],
]

export async function pinnedHash(city) {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(city)))
  return new DataView(digest).getBigUint64(0).toString(16)
}
