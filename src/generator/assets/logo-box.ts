/** The room that the header gives a logo, in CSS pixels. */
export const logoBox = { width: 130, height: 32 }
