import { type Dialect, joinText, type Json } from './dialect.ts';

const messages: Dialect = {
  path: /\/v1\/messages(?:\?|$)/,
  listFunctions: ({ tools = [] }) => tools,
  findResult(request, id) {
    const result = request.messages
      .flatMap(({ content }: Json) => content)
      .find((part: Json) => part.tool_use_id === id);
    return result && joinText(result.content);
  },
  stream(move) {
    const isText = 'text' in move;
    const usage = { input_tokens: 1, output_tokens: 1 };
    const block = isText ? { type: 'text', text: '' } : { type: 'tool_use', id: move.id, name: move.name, input: {} };
    const delta = isText
      ? { type: 'text_delta', text: move.text }
      : { type: 'input_json_delta', partial_json: JSON.stringify(move.input) };
    return [
      {
        type: 'message_start',
        message: { id: crypto.randomUUID(), type: 'message', role: 'assistant', model: 'scripted', content: [], usage },
      },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ];
  },
};

const responses: Dialect = {
  path: /\/v1\/responses$/,
  listFunctions: ({ tools = [] }) =>
    tools.flatMap(
      (tool: Json) => tool.tools?.map(({ name }: Json) => ({ name, namespace: tool.name })) ?? (tool.name ? tool : []),
    ),
  findResult(request, id) {
    const result = request.input.find((item: Json) => item.type === 'function_call_output' && item.call_id === id);
    return result && joinText(result.output);
  },
  stream(move) {
    const item =
      'text' in move
        ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: move.text }] }
        : {
            type: 'function_call',
            call_id: move.id,
            name: move.name,
            namespace: move.namespace,
            arguments: JSON.stringify(move.input),
          };
    const response = { id: crypto.randomUUID(), usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response },
    ];
  },
};

const chatCompletions: Dialect = {
  path: /\/v1\/chat\/completions$/,
  listFunctions: ({ tools = [] }) => tools.flatMap((tool: Json) => tool.function ?? []),
  findResult(request, id) {
    const result = request.messages.find((message: Json) => message.tool_call_id === id);
    return result && joinText(result.content);
  },
  stream(move) {
    const isText = 'text' in move;
    const delta = isText
      ? { content: move.text }
      : {
          tool_calls: [
            {
              index: 0,
              id: move.id,
              type: 'function',
              function: { name: move.name, arguments: JSON.stringify(move.input) },
            },
          ],
        };
    const chunk = { id: crypto.randomUUID(), object: 'chat.completion.chunk', created: 1, model: 'scripted' };
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    return [
      { ...chunk, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: isText ? 'stop' : 'tool_calls' }], usage },
      '[DONE]',
    ];
  },
};

const generateContent: Dialect = {
  path: /:streamGenerateContent/,
  listFunctions: ({ tools = [] }) => tools.flatMap((tool: Json) => tool.functionDeclarations ?? []),
  findResult(request, id) {
    const parts = request.contents.flatMap((content: Json) => content.parts);
    const { response } = parts.find((part: Json) => part.functionResponse?.id?.endsWith(id))?.functionResponse ?? {};
    return response && (response.output ?? response.error);
  },
  stream(move) {
    const part =
      'text' in move ? { text: move.text } : { functionCall: { id: move.id, name: move.name, args: move.input } };
    const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }], usageMetadata }];
  },
};

export const DIALECTS: Dialect[] = [messages, responses, chatCompletions, generateContent];
