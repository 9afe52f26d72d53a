/** The plain scene that peers draw: 10 balls, 14 blocks and 2 paddles on 960 by 540. */
export const WIDTH = 960;
export const HEIGHT = 540;
export const RADIUS = 10;

export const blocks = Array.from({ length: 14 }, (_, index) => ({
  x: 140 + (index % 5) * 140,
  y: 70 + Math.floor(index / 5) * 170,
  width: index < 4 ? 100 : 40,
  height: 40,
}));

export const paddles = [0, WIDTH - 20].map((x) => ({ x, y: 220, width: 20, height: 100 }));

export const balls = Array.from({ length: 10 }, (_, index) => ({
  x: WIDTH / 2,
  y: HEIGHT / 2,
  vx: 7.3 * Math.cos(index + 0.3),
  vy: 7.3 * Math.sin(index + 0.3),
}));

export function moveAll() {
  for (const ball of balls) {
    ball.x += ball.vx;
    ball.y += ball.vy;
    if (ball.x < 30 || ball.x > WIDTH - 30) ball.vx *= -1;
    if (ball.y < RADIUS || ball.y > HEIGHT - RADIUS) ball.vy *= -1;
  }
  paddles.forEach((paddle, index) => (paddle.y = balls[index].y - paddle.height / 2));
}
