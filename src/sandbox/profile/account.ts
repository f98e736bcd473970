import { prizeArt } from '#sandbox/art/addresses.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { checkPictures } from '#sandbox/promotions/pictures.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { sendMessage } from '#sandbox/state/outbox.ts'

const avatars = [
  ...(['tiger', 'lion', 'wolf', 'panda', 'bull', 'rooster'] as const),
  ...(['dragon', 'koi', 'shark', 'octopus', 'pharaoh', 'rocket'] as const),
]

export const accountHandlers: Handlers = {
  headIcon({ state, member }) {
    const { id } = member()
    const own = state.db.get<{ icon: string }>('SELECT icon FROM avatars WHERE member = ?', id)
    return {
      headIcon: own?.icon ?? avatars[(id - 1) % avatars.length],
      icons: avatars.map((icon) => ({ id: icon, url: prizeArt(icon) })),
    }
  },

  setHeadIcon({ state, member, body: { headIcon } }) {
    if (!avatars.some((icon) => icon === headIcon)) {
      throw new Refusal('avatar.unknown', `The avatar "${headIcon}" is not on offer.`)
    }
    state.db.run('INSERT OR REPLACE INTO avatars VALUES (?, ?)', member().id, headIcon)
    return undefined
  },

  // It becomes mail to the operator, so the console's outbox shows it.
  sendFeedback({ state, merchant, realMember, body: { topic, comment, pictures = [] } }) {
    const { username } = realMember()
    checkPictures(pictures)
    const subject = `Feedback from ${username} (${topic}; pictures: ${pictures.length})`
    sendMessage(state, { merchant, channel: 'email', to: 'support', subject, text: comment })
    return undefined
  },
}
