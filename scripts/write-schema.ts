import { writeFileSync } from 'node:fs';
import { materialJsonSchema } from '../src/core/export/json-schema';

writeFileSync('material.schema.json', materialJsonSchema());
