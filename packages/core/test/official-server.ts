// The fixtures that the official conformance suite asks for, built with core's public API alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { definePrompt, defineResource, defineServer, defineTool, serve, Unavailable, z } from '../src/index.ts';

const bytes = Buffer.from('sample').toString('base64');
const image = { type: 'image', data: bytes, mimeType: 'image/png' };
const text = (value) => ({ type: 'text', text: value });
const embedded = (uri) => ({ type: 'resource', resource: { uri, mimeType: 'text/plain', text: 'Embedded text.' } });
const nothing = z.object({});

const reader = (name, run) => defineTool({ name, description: name, effect: 'read', input: nothing, run });
const writer = (name) =>
  defineTool({
    name,
    description: name,
    effect: 'risky',
    input: nothing,
    plan: () => ({ preview: 'Go on?', apply: () => 'Done.' }),
  });
const resource = (uri, read) => defineResource({ name: uri, description: uri, uri, needs: [], read });
const prompt = (name, shape, get) => definePrompt({ name, description: name, needs: [], input: z.object(shape), get });

serve(
  defineServer({
    name: 'official-fixtures',
    version: '1',
    description: 'Fixtures for the official suite.',
    configure: () => ({}),
    check: () => 'fine',
    tools: [
      reader('test_simple_text', () => 'Some text.'),
      reader('test_image_content', () => [image]),
      reader('test_audio_content', () => [{ type: 'audio', data: bytes, mimeType: 'audio/wav' }]),
      reader('test_embedded_resource', () => [embedded('test://embedded-resource')]),
      reader('test_multiple_content_types', () => [text('Mixed:'), image, embedded('test://mixed-content-resource')]),
      reader('test_error_handling', () => Promise.reject(new Unavailable('It always fails.'))),
      reader('test_logging_tool', () => 'Nothing was logged.'),
      reader('test_tool_with_progress', async (_input, { progress }) => {
        for (const done of [0, 50, 100]) await sleep(50, progress(done, 100));
        return 'Finished.';
      }),
      reader('test_input_required_result_list_roots', async (_input, { roots }) => `Roots: ${await roots()}`),
      ...['elicitation', 'request_state', 'tampered_state'].map((name) => writer(`test_input_required_result_${name}`)),
      writer('test_streaming_elicitation'),
    ],
    resources: [
      resource('test://static-text', () => 'Some text.'),
      resource('test://static-binary', () => ({ blob: bytes, mimeType: 'image/png' })),
      resource('test://watched-resource', () => 'Watched.'),
      resource('test://template/{id}/data', ({ id }) => ({
        text: JSON.stringify({ id }),
        mimeType: 'application/json',
      })),
    ],
    prompts: [
      prompt('test_simple_prompt', {}, () => 'A prompt.'),
      prompt(
        'test_prompt_with_arguments',
        { arg1: z.string(), arg2: z.string() },
        ({ arg1, arg2 }) => `${arg1} and ${arg2}`,
      ),
      prompt('test_prompt_with_embedded_resource', { resourceUri: z.string() }, ({ resourceUri }) => [
        embedded(resourceUri),
        text('Read it.'),
      ]),
      prompt('test_prompt_with_image', {}, () => [image, text('Look at it.')]),
    ],
  }),
);
