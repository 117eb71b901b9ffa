interface Xml {
  [name: string]: string | number | boolean | Xml[] | undefined;
}

function escape(text: string): string {
  return text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function elements(fields: Xml): string {
  return Object.entries(fields)
    .flatMap(([name, value]) => {
      if (value === undefined) return [];
      const contents = Array.isArray(value) ? value.map(elements) : [escape(String(value))];
      return contents.map((content) => `<${name}>${content}</${name}>`);
    })
    .join('');
}

export function xmlResponse(root: string, fields: Xml, status = 200): Response {
  const body = `<?xml version="1.0" encoding="UTF-8"?>${elements({ [root]: [fields] })}`;
  return new Response(body, { status, headers: { 'Content-Type': 'application/xml' } });
}

export class S3Error extends Error {
  readonly response: Response;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.response = xmlResponse('Error', { Code: code, Message: message }, status);
  }
}
