import type { MenuEntries, RouteSpecs } from '#contract/feature.ts'
import { stopAreas } from '#contract/messages.ts'

export const routes = {
  chat: {
    path: 'chat',
    screen: 'chat',
    width: 'full',
    title: 'shell.chat',
    flag: 'CBS3',
    access: 'member',
    invites: 'offer',
    messages: ['chat', 'club.nothing', 'safer.noChat', ...stopAreas],
    needs: ['chatAnchors', 'launchChat'],
    uses: ['chatModels', 'chatFocus', 'setChatFocus', 'chatUnread'],
  },
} satisfies RouteSpecs

export const menu = {
  chat: {
    label: 'shell.chat',
    icon: 'message-circle',
    places: { 'side.news': 40, 'member.news': 30 },
    unread: true,
  },
} satisfies MenuEntries

declare module '#contract/feature.ts' {
  interface Features {
    chat: typeof import('./feature.ts')
  }
}
