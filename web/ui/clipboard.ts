/** Resolves to whether it worked: browsers refuse on plain HTTP, and where the user has said no. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
