/** Describes the routes in OpenAPI 3.1, from the schemas that check them. */
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { ERROR_STATUSES, ErrorReply } from '../../../src/online/protocol.js';
import manifest from '../../package.json' with { type: 'json' };
import type { Route } from './route.js';

function jsonSchemaOf(schema: GenericSchema): JsonSchema {
  const converted = toJsonSchema(schema, { target: 'draft-2020-12', typeMode: 'input' });
  delete converted.$schema;
  return converted;
}

const contentOf = (schema: GenericSchema | undefined, type?: string): object | undefined =>
  schema && {
    [type ?? (schema.type === 'string' ? 'text/plain' : 'application/json')]: {
      schema: jsonSchemaOf(schema),
    },
  };

function parametersOf(place: 'path' | 'query', schema: GenericSchema | undefined): object[] {
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

const SECURITY = {
  probe: [],
  optional: [{}, { player: [] }, { admin: [] }],
  bearer: [{ player: [] }, { admin: [] }],
  metrics: [{ metrics: [] }, { admin: [] }],
  admin: [{ admin: [] }],
};

const operationOf = ({ summary, access, params, query, body, replies }: Route): object => ({
  summary,
  security: SECURITY[access ?? 'probe'],
  parameters: [...parametersOf('path', params), ...parametersOf('query', query)],
  requestBody: body && { required: true, content: contentOf(body) },
  responses: {
    ...Object.fromEntries(
      replies.map(({ status, description, body, type }) => [
        status,
        { description, content: contentOf(body, type) },
      ]),
    ),
    default: { $ref: '#/components/responses/Error' },
  },
});

export function describeRoutes(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = operationOf(route);
  const statuses = Object.entries(ERROR_STATUSES).map(([code, status]) => `${code} ${status}`);
  const bearer = (description: string): object => ({ type: 'http', scheme: 'bearer', description });
  return {
    openapi: '3.1.0',
    info: { title: manifest.name, version: manifest.version, description: manifest.description },
    paths,
    components: {
      securitySchemes: {
        player: bearer('The player’s secret, or the site’s JWT for them.'),
        metrics: bearer('METRICS_TOKEN.'),
        admin: bearer('ADMIN_TOKEN.'),
      },
      responses: {
        Error: {
          description: `The status follows the code: ${statuses.join(', ')}. 429 and 503 have Retry-After.`,
          content: contentOf(ErrorReply),
        },
      },
    },
  };
}
