export function DownloadSheet() {
  return null
}
