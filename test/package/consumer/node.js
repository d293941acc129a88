import { cityLayout } from 'city-layout'
import * as grid from 'city-layout/grid'
import { toSVG } from 'city-layout/io'
import { hashes } from './hashes.js'

const svg = toSVG(grid.cityLayout({ width: 9, depth: 9 }))
console.log(JSON.stringify({ hashes: await hashes(cityLayout), svg }))
