// Roads as the tests see them. None of this is the library's code.

export const widthOf = (road) =>
  road.bundle?.reduce((sum, strip) => sum + strip.width, 0) ??
  road.width ??
  { local: 1200, arterial: 2400, freeway: 3600 }[road.class ?? 'local']

export const givesAccess = (road) => road.class !== 'freeway' && !road.level

/** Halves an arc until its height is within `tolerance`, and lists its points after the first. */
function arcPoints([ax, az], [bx, bz], bulge, tolerance) {
  if ((Math.abs(bulge) * Math.hypot(bx - ax, bz - az)) / 2 <= tolerance) return [[bx, bz]]
  const top = [(ax + bx + bulge * (bz - az)) / 2, (az + bz - bulge * (bx - ax)) / 2]
  const half = bulge / (1 + Math.hypot(1, bulge))
  return [...arcPoints([ax, az], top, half, tolerance), ...arcPoints(top, [bx, bz], half, tolerance)]
}

export const centreline = ({ points, bulges }, tolerance) =>
  points.flatMap((point, i) =>
    i ? arcPoints(points[i - 1], point, bulges?.[i - 1] ?? 0, tolerance) : [point],
  )
