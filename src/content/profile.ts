export const profile = { name: 'Sample Trainer', whatsAppNumber: '447700900123' };
