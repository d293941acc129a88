// Answers each window that it is sent with that part of one huge city.
import { cityLayoutBuffers } from 'city-layout/grid'

/** @import { GridRect } from 'city-layout/grid' */

const WORLD = { width: 2 ** 24, depth: 2 ** 24, seed: 'Endless', blockMax: 8 }

addEventListener('message', (/** @type {MessageEvent<GridRect>} */ { data: window }) => {
  const chunk = cityLayoutBuffers({ ...WORLD, window })
  postMessage(chunk, { transfer: [chunk.buffer] })
})
