import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node runs the library as users get it; Vite's import rewriting makes it several times slower.
    server: { deps: { external: [/\/js\//] } },
  },
})
