/** A shop with a contest for its customers. It starts the score server too, so that one command runs both. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'arkapong-server';
import express from 'express';
import { SignJWT } from 'jose';
import { Webhook } from 'standardwebhooks';
import { pageFor } from './page.js';

// A real site keeps these in its environment, and gives the score server the same ones.
const [ADMIN_TOKEN, JWT_SECRET] = [1, 2].map(() => randomBytes(24).toString('hex'));
const WEBHOOK_SECRET = randomBytes(32).toString('base64');

const CUSTOMERS = new Map([
  ['customer-1', 'Lemon Lover'],
  ['customer-2', 'Lime Fan'],
]);
const news = [];

/** A pretend login: the cookie is the customer's id. Use your own sessions here. */
const customerOf = (request) =>
  [...CUSTOMERS.keys()].find((id) => request.get('Cookie')?.split('; ').includes(`customer=${id}`));

const app = express();

app.get('/', (request, response) => {
  const name = CUSTOMERS.get(customerOf(request));
  response.send(pageFor({ scoreServer, customers: CUSTOMERS, name, news }));
});

app.post('/login/:id', (request, response) => {
  response.cookie('customer', request.params.id, { httpOnly: true, sameSite: 'lax' }).redirect('/');
});

// The game asks for a token when it needs one. It is empty for a visitor who is signed out.
app.get('/token', async (request, response) => {
  const id = customerOf(request);
  const token =
    id &&
    (await new SignJWT({ name: CUSTOMERS.get(id) })
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(id)
      .setExpirationTime('15m')
      .sign(new TextEncoder().encode(JWT_SECRET)));
  response.set('Cache-Control', 'no-store').type('text').send(token);
});

// The signature is of the body's exact text. A webhook may come twice, with the same id.
app.post('/webhook', express.text({ type: '*/*' }), (request, response) => {
  try {
    const { type, data } = new Webhook(WEBHOOK_SECRET).verify(request.body, request.headers);
    const id = request.get('webhook-id');
    if (!news.some((item) => item.id === id)) news.unshift({ id, type, data });
    response.sendStatus(204);
  } catch {
    response.sendStatus(400);
  }
});

const shop = app.listen(process.env.SHOP_PORT ?? 3000, '127.0.0.1');
await once(shop, 'listening');
const shopUrl = `http://127.0.0.1:${shop.address().port}`;

const env = { ADMIN_TOKEN, JWT_SECRET, WEBHOOK_SECRET, WEBHOOK_URL: `${shopUrl}/webhook` };
const scores = createServer({ env: { ...env, LOG_LEVEL: 'error' } });
const { url: scoreServer } = await scores.listen();

// Staff can do the same in the console.
const made = await fetch(`${scoreServer}/v1/admin/boards/cup`, {
  method: 'PUT',
  headers: { Authorization: `Bearer ${ADMIN_TOKEN}` },
  body: JSON.stringify({
    title: 'The Lemonade Cup',
    game: 'arkapong',
    setup: { mode: 'survival', lives: 1, seconds: 90 },
    closes: new Date(Date.now() + 14 * 24 * 60 * 60_000).toISOString(),
    attemptsPerDay: 5,
    players: 'signed-in',
  }),
});
if (!made.ok) throw new Error(await made.text());

console.log(`The shop is at ${shopUrl}`);
console.log(`Its staff's console is at ${scoreServer}/admin/#token=${ADMIN_TOKEN}`);
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => scores.close().then(() => process.exit()));
