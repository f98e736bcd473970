import { minorDigits } from '#contract/money.ts'

/** Currencies by the power of ten nearest to a US dollar's worth. Any other counts as one. */
const magnitudes: Record<number, string> = {
  10: 'AED BRL CNY HKD MXN MYR SAR SEK NOK DKK PLN THB TRY TWD ZAR',
  100: 'BDT EGP INR JPY KES LKR NPR PHP PKR RUB',
  1000: 'ARS CLP COP KHR KRW MMK NGN',
  10000: 'IDR IRR LAK UZS VND',
}

/** A round amount, in minor units, that feels like one dollar: the unit of stakes and prizes. */
export function playUnit(currency: string): number {
  const found = Object.entries(magnitudes).find(([, codes]) => codes.split(' ').includes(currency))
  return Number(found?.[0] ?? 1) * 10 ** minorDigits(currency)
}
