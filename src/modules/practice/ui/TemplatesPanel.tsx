// SEAM
export default function TemplatesPanel(): null {
  return null;
}
