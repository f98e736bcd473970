import type { MenuEntries, RouteSpecs } from '#contract/feature.ts'

export const routes = {
  messages: {
    path: 'webEmail',
    screen: 'messages',
    width: 'full',
    title: 'inbox.title',
    flag: 'MAILCEN',
    access: 'member',
    handoff: 'Messages.',
    messages: ['inbox', 'notices.title'],
    needs: ['inboxList'],
    uses: ['inboxUnread', 'readMessage', 'deleteMessage'],
  },
} satisfies RouteSpecs

export const menu = {
  messages: {
    label: 'menu.messages',
    icon: 'mail',
    places: { 'side.news': 20, 'member.news': 10 },
    unread: true,
  },
} satisfies MenuEntries

declare module '#contract/feature.ts' {
  interface Features {
    inbox: typeof import('./feature.ts')
  }
}
