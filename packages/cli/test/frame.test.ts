import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Terminal } from '../src/terminal.js';
import { cli } from './support.js';

async function commandsUnder(path) {
  const { stdout } = await cli([...path, '--help']);
  const names = [...(stdout.split('Commands:')[1] ?? '').matchAll(/^ {2}(?!help)(\w+)/gm)];
  if (names.length === 0) return [[path.join(' '), stdout]];
  return (await Promise.all(names.map(([, name]) => commandsUnder([...path, name])))).flat();
}

it('gives every command --help and --json', async () => {
  const commands = new Map(await commandsUnder([]));
  expect([...commands.keys()]).toEqual(
    expect.arrayContaining(['validate', 'show', 'consent import', 'erase', 'adf export']),
  );
  for (const [name, help] of commands) {
    expect(help).toContain(`Usage: acp-gate ${name} `);
    expect(help).toContain('--json');
  }
});

it.each([[[]], [['valdate']], [['validate']], [['consent']], [['validate', 'a', '--nope']]])(
  'ends wrong use with 2: %j',
  async (args) => {
    expect(await cli(args)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/\w/),
    });
  },
);

it('reports wrong use as JSON too', async () => {
  expect((await cli(['validate', '--json'])).json.error.message).toMatch(/^missing required/);
  expect(await cli(['validate', 'nowhere.json', '--json'])).toMatchObject({
    code: 2,
    json: { error: { message: 'cannot read nowhere.json: no such file or directory' } },
  });
});

function capture(json, isTTY = false) {
  const written = { stdout: '', stderr: '' };
  const sink = (name) => ({ isTTY, write: (text) => (written[name] += text) });
  return {
    written,
    terminal: new Terminal({ stdout: sink('stdout'), stderr: sink('stderr') }, json),
  };
}

it('lets no control character through, and keeps the value of JSON', () => {
  const nasty = fc.constantFrom('\x1b', '\x9b', '\x7f', '\r', '\n', '\u202e', '\u2028', '\\', '"');
  const unit = fc.oneof(nasty, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit }), fc.boolean(), (text, json) => {
      const { written, terminal } = capture(json);
      terminal.report(text, () => [text]);
      terminal.note(text);
      for (const output of Object.values(written)) {
        expect(output).toMatch(/^[^\p{Cc}\u202e\u2028]*\n$/u);
      }
      if (json) expect(JSON.parse(written.stdout)).toBe(text);
    }),
    { seed: 4 },
  );
});

it('shows progress only for long work, and clears it from a screen', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [screen, log] = [capture(false, true), capture(false)];
  for (const [step, ms] of [0, 200, 5000].entries()) {
    vi.advanceTimersByTime(ms);
    for (const { terminal } of [screen, log]) terminal.progress(`step ${step}`);
  }
  screen.terminal.line('done');
  expect(screen.written.stderr).toBe('\r\x1b[Kstep 1\r\x1b[Kstep 2\r\x1b[K');
  expect(log.written.stderr).toBe('step 2\n');
});
