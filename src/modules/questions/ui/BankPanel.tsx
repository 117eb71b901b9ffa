// SEAM
export default function BankPanel(): null {
  return null;
}
