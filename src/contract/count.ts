/** Such as "1 brand" or "2 brands", for the tools, which speak only English. */
export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`
