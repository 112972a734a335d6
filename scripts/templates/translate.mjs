// Turns a template into TypeScript that does the same with its data, line for line, so that `tsc` can check it.
import Handlebars from 'handlebars';

/** The statements for `source`, whose data is `data0`. They use what `check-templates.mjs` declares. */
export function templateAsCode(source) {
  const lines = [];
  const emit = ({ loc }, code, edge = 'start') => {
    const index = Math.max(loc[edge].line, lines.length) - 1;
    lines[index] = `${lines[index] ?? ''}${code} `;
  };
  writeProgram(Handlebars.parse(source), 0, emit);
  return Array.from(lines, (line) => line ?? '').join('\n');
}

function writeProgram(program, depth, emit) {
  for (const statement of program?.body ?? []) {
    if (statement.type === 'BlockStatement') writeBlock(statement, depth, emit);
    if (statement.type === 'PartialStatement') emit(statement, `${partCall(statement, depth)};`);
    if (statement.type === 'MustacheStatement') {
      const value = statement.params.length > 0 ? call(statement, depth) : path(statement.path, depth, '.');
      emit(statement, `${statement.escaped ? 'show' : 'showMarkup'}(${value});`);
    }
  }
}

function writeBlock(block, depth, emit) {
  const name = block.path.original;
  const value = expression(block.params[0], depth);
  const inner = `data${depth + 1}`;
  const openings = {
    if: `if (${value}) {`,
    unless: `if (!(${value})) {`,
    with: `if (${value}) { const ${inner} = ${value};`,
    each: `if (${value}) for (const ${inner} of ${value}) {`,
  };
  emit(block, openings[name] ?? `${call(block, depth)}; {`);
  writeProgram(block.program, name === 'with' || name === 'each' ? depth + 1 : depth, emit);
  if (block.inverse) {
    emit(block.inverse.body[0] ?? block, name === 'each' ? '} {' : '} else {');
    writeProgram(block.inverse, depth, emit);
  }
  emit(block, '}', 'end');
}

function partCall({ name, params, hash }, depth) {
  const context = params[0] ? expression(params[0], depth) : `data${depth}`;
  return `part('${name.original}', ${hash ? `{ ...${context}, ${pairs(hash, depth)} }` : context})`;
}

function call({ path, params, hash }, depth) {
  const given = params.map((param) => expression(param, depth));
  if (path.original === 'is') return `(${given.join(' === ')})`;
  return `tags.${path.original}(${[...given, ...(hash ? [`{ ${pairs(hash, depth)} }`] : [])].join(', ')})`;
}

function pairs(hash, depth) {
  return hash.pairs.map(({ key, value }) => `'${key}': ${expression(value, depth)}`).join(', ');
}

function expression(node, depth) {
  if (node.type === 'SubExpression') return call(node, depth);
  // Handlebars passes on nothing where a step is missing, and each tag says whether it takes that.
  return node.type === 'PathExpression' ? path(node, depth, '?.') : JSON.stringify(node.value);
}

function path({ data, depth: up, parts }, depth, step) {
  if (!data) return [`data${depth - up}`, parts.join(step)].filter(Boolean).join('.');
  return parts[0] === 'root' ? `data0.${parts.slice(1).join(step)}` : `at.${parts.join(step)}`;
}
