const round = (value: number): number => Math.round(value * 100) / 100

/** Text for an SVG. Control characters are dropped, because XML cannot hold them even escaped. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

export function svgDocument(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`
}

/** A gradient with evenly spaced stops, from the top down unless `lean` tips it to the right. */
export function gradient(id: string, colours: string[], lean = 0): string {
  const stops = colours.map(
    (colour, index) =>
      `<stop offset="${round(index / (colours.length - 1))}" stop-color="${colour}"/>`,
  )
  return `<linearGradient id="${id}" x2="${lean}" y2="1">${stops.join('')}</linearGradient>`
}

export function place(body: string, x: number, y: number, scaleX: number, scaleY = scaleX): string {
  const scale = [scaleX, scaleY].map((factor) => Number(factor.toPrecision(4))).join(' ')
  return `<g transform="translate(${round(x)} ${round(y)}) scale(${scale})">${body}</g>`
}
