// SEAM
export default function VideosPanel(): null {
  return null;
}
