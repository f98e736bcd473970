export function DownloadBar() {
  return null
}
