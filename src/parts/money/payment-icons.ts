import { Bitcoin, CreditCard, Landmark, QrCode, Ticket, Wallet, WalletCards } from 'lucide-react'

export const paymentIcons = {
  bank: Landmark,
  debit: CreditCard,
  credit: WalletCards,
  ewallet: Wallet,
  qr: QrCode,
  voucher: Ticket,
  crypto: Bitcoin,
}
