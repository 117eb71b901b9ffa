/** Arabic and Persian digits as 0 to 9. Both sets begin at a multiple of 16. */
export function westernDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
