import { PINNED, pinnedHash } from './pinned.js'

export const hashes = (cityLayout) => Promise.all(PINNED.map(([options]) => pinnedHash(cityLayout(options))))

/** Posts at once, so that a module that is slow to start would lose the message. */
export function askWorker(worker) {
  worker.postMessage({ width: 48, depth: 30 })
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve({ lots: data.lots.x.length, cells: data.cells.length })
    worker.onerror = ({ message }) => reject(new Error(message))
  })
}
