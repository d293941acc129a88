// Users store seeds instead of cities, so these hashes never change. Node and Chromium both load this file.

export const PINNED = [
  [{ width: 48, depth: 30 }, '230b49996a0da0c5'],
  [{ width: 300, depth: 200, seed: 0.25 }, 'a3d0b2ba53ea30f0'],
  [{ width: 90, depth: 120, seed: 'São Paulo', ring: false }, 'b0810e95a2394953'],
  [{ width: 150, depth: 9, seed: 5, blockMin: 2, blockMax: 9, ring: false }, '86694ea7b69b0755'],
  [{ width: 101, depth: 77, seed: -3, blockMin: 7, blockMax: 7, lotWidth: 2 }, 'a071da97dd448ae3'],
  [{ width: 200, depth: 200, seed: 1e100, blockMin: 8, blockMax: 30, lotWidth: [2, 5], lotDepth: 4 }, '42a1aba8530879f5'],
  [{ width: 2 ** 24, depth: 2 ** 24, window: { x: 9_000_000, z: 16_777_100, width: 64, depth: 200 } }, 'b9fa33cb0585310'],
]

export async function pinnedHash(city) {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(city)))
  return new DataView(digest).getBigUint64(0).toString(16)
}
