import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { pathFrom, whyMissing } from '#generator/config/paths.ts'
import { quote } from '#generator/config/wording.ts'

export async function* checkLogo({
  config: { logo },
  at,
  error,
  warning,
}: Draft): AsyncIterable<Fault> {
  if (!logo) return
  const subject = `logo is ${quote(logo)}`
  if (/^(https?:\/\/|data:)/i.test(logo)) {
    yield error(['logo'], `${subject}, which is not a file. Save the image and give its path.`)
    return
  }
  const missing = await whyMissing(at(['logo']), logo)
  if (missing) {
    yield error(['logo'], `${subject}, ${missing}`)
    return
  }
  // The image library is slow to load, and most brands have no logo.
  const { checkImage, hasLiveText, liveTextAdvice, readBytes } = await import(
    '#generator/assets/image.ts'
  )
  const file = pathFrom(at(['logo']), logo)
  const refusal = await checkImage(file)
  if (refusal) yield error(['logo'], `${subject}, but ${refusal}. Export the logo again.`)
  else if (hasLiveText(await readBytes(file))) {
    yield warning(['logo'], `${subject}, ${liveTextAdvice}`)
  }
}
