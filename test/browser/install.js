// Installs Chromium unless there is one: Debian's for root, and otherwise Playwright's, which needs no rights.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { findChromium } from './chromium.js'

if (!findChromium()) {
  const command =
    process.getuid?.() === 0 && existsSync('/etc/debian_version')
      ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-liberation'
      : 'node_modules/.bin/playwright-core install chromium'
  console.log(command)
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}
