import { test } from 'node:test';
import { checkRules } from 'arkapong/engine';
import { snakeRules } from './rules.js';

test('the rules can be replayed', () => checkRules(snakeRules));
