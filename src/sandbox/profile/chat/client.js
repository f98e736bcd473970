// The room works without this: it only brings in what others write.
const lines = document.getElementById('lines')

async function refresh() {
  if (document.hidden) return
  const response = await fetch(location.href).catch(() => undefined)
  if (response?.status === 410) location.reload()
  if (!response?.ok) return
  const latest = new DOMParser().parseFromString(await response.text(), 'text/html')
  for (const line of latest.querySelectorAll('#lines [id]')) {
    if (!document.getElementById(line.id)) lines.append(line)
  }
}

setInterval(refresh, 3000)
