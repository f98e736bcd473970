export interface TabChannel<Message> {
  listen(hear: (message: Message) => void): void
  /** Reaches the site's other tabs that are awake, once `listen` has been called. */
  post(message: Message): void
}

export function tabChannel<Message>(name: string): TabChannel<Message> {
  let channel: BroadcastChannel | undefined
  return {
    listen(hear) {
      try {
        channel = new BroadcastChannel(name)
        channel.onmessage = ({ data }) => hear(data)
      } catch {
        // A browser that blocks storage may refuse this too.
      }
    },
    post: (message) => channel?.postMessage(message),
  }
}
