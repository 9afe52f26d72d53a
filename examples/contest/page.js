/** The shop's one page. */
const escape = (text) => String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const loginButton = (id, label) =>
  `<form method="post" action="/login/${id}"><button>${escape(label)}</button></form>`;

const newsItem = ({ type, data }) =>
  `<li>${escape([type, data.player, data.name, data.score].filter(Boolean).join(' · '))}</li>`;

export const pageFor = ({ scoreServer, customers, name, news }) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The Lemonade Shop</title>
<link rel="icon" href="data:,">
<style>
  body { max-width: 52rem; margin: auto; padding: 1rem; background: #fffbe6; color: #332b00; font: 1rem/1.5 system-ui; }
  header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; margin-bottom: 1rem; }
  h1 { margin: 0 auto 0 0; }
  button { padding: 0.5rem 1rem; border: 0; border-radius: 2rem; background: #ffd21f; color: inherit; font: inherit; }
  arkapong-board { margin-top: 1rem; }
  :root { --arkapong-accent: #7a5900; --arkapong-wall: #d9a400; --arkapong-background: #fff; }
</style>
<header>
  <h1>The Lemonade Shop</h1>
  ${
    name
      ? `Hello, ${escape(name)}. ${loginButton('nobody', 'Sign out')}`
      : [...customers].map(([id, each]) => loginButton(id, `Sign in as ${each}`)).join('')
  }
</header>
<main>
  <script type="module" src="${scoreServer}/widget/arkapong.js"></script>
  <arkapong-game server="${scoreServer}" board="cup" theme="light" loading="lazy"
    style="display: block; height: min(560px, 90svh)"></arkapong-game>
  <arkapong-board server="${scoreServer}" board="cup" theme="light"></arkapong-board>
  <script>
    for (const tag of document.querySelectorAll('arkapong-game, arkapong-board'))
      tag.token = () => fetch('/token').then((response) => response.text());
  </script>

  <h2>What the shop's back end has heard</h2>
  <ul>${news.slice(0, 10).map(newsItem).join('') || '<li>Nothing yet. Play, and reload.</li>'}</ul>
</main>
</html>`;
