// What a browser does to get signed in.

function cookieIn(response: Response, name: string): string {
  const header = response.headers.getSetCookie().find((each) => each.startsWith(`${name}=`));
  return header?.split(';')[0] ?? '';
}

/** Sends a page's form as a browser without scripts would. */
export async function sendForm(url: string, typed: Record<string, string>): Promise<Response> {
  const page = await fetch(url);
  const body = new URLSearchParams(typed);
  for (const [, name = '', value = ''] of (await page.text()).matchAll(/type="hidden" name="(\w+)" value="(.*?)"/g))
    body.set(name, value);
  return fetch(url, {
    method: 'POST',
    body,
    headers: { cookie: cookieIn(page, 'tinkeryard_visitor') },
    redirect: 'manual',
  });
}

/** Gives the sign-in cookie, or nothing. */
export async function submit(url: string, typed: Record<string, string>): Promise<string> {
  return cookieIn(await sendForm(url, typed), 'tinkeryard_sign_in');
}

/** Signs in now. The function that it gives makes a room later, and gives the status of that. */
export async function roomMaker(origin: string, username: string, password: string) {
  const headers = { cookie: await submit(`${origin}/login`, { username, password }) };
  const { token } = (await (await fetch(`${origin}/api/me`, { headers })).json()) as { token: string };
  const body = new URLSearchParams({ token, name: 'den' });
  return async () => (await fetch(`${origin}/api/cursors/rooms`, { method: 'POST', headers, body })).status;
}
