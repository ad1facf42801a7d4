export function LessonsPage(): null {
  return null;
}
