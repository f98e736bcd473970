import anyAscii from 'any-ascii'

/** Words in any script as a name that suits a file or an address: "Giới thiệu" gives `gioi-thieu`. */
export const slugOf = (words: string) =>
  anyAscii(words)
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '')
