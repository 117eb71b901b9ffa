/** A chat with a number, with `text` ready to send. With no number, the sender picks the chat. */
export function whatsAppLink(number: string | null, text: string): string {
  const digits = number?.replace(/\D/g, '').replace(/^00/, '');
  const message = `text=${encodeURIComponent(text)}`;
  return digits ? `https://wa.me/${digits}?${message}` : `https://api.whatsapp.com/send?${message}`;
}
