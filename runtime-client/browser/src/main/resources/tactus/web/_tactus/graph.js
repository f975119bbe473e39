// Reads a state that is no tree. Java's GraphFormat describes the bytes.
import * as codec from './codec.js';

const MARK = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 'G'.charCodeAt(0)];

const { boolean, byte, short, char, int, long, float, double, string, player } = codec;
/** @type {Map<string, CodecType>} */
const SCALARS = new Map(Object.entries({ boolean, byte, short, char, int, long, float, double, string, player }));

/** @param {string} name */
const simple = (name) => name.slice(name.lastIndexOf('.') + 1);

class Graph {
  /** @type {string[]} */
  names = [];
  /** @type {{name: string, declared: CodecType | undefined, value: any}[]} */
  objects = [];

  /** @param {CodecReader} reader @param {GraphSchema} schema @param {(name: string) => unknown} constant */
  constructor(reader, schema, constant) {
    this.reader = reader;
    this.schema = schema;
    this.constant = constant;
    reader.take(MARK.length);
  }

  /** Returns a value, which stays empty until `fill` if it is an object. @param {CodecType} [place] */
  reference(place) {
    const tag = this.reader.unsigned();
    if (tag === 0) return null;
    const number = (tag - 1) >> 1;
    if (tag & 1) return this.objects[number].value;
    const name = (this.names[number] ??= string.read(this.reader));
    const declared = place?.present ?? place;
    const type = this.schema.types[name] ?? SCALARS.get(name);
    if (type && !type.fields) {
      const value = type.read(this.reader);
      return type.isEnum && declared !== type ? Object.freeze({ $type: simple(name), value }) : value;
    }
    const value = type ? this.object(name, declared !== type) : this.collection(name);
    this.objects.push({ name, declared, value });
    return value;
  }

  /** @param {string} name @param {boolean} undeclared */
  object(name, undeclared) {
    return undeclared || this.schema.variants.includes(name) ? { $type: simple(name) } : {};
  }

  /** @param {string} name */
  collection(name) {
    if (name.startsWith('=')) return this.constant(name.slice(1));
    if (name === 'random') return undefined;
    return /^@\w*Map/.test(name) ? new codec.FrozenMap([]) : [];
  }

  fill() {
    // Each body may mention more objects, which this loop then reaches.
    for (const { name, declared, value } of this.objects) {
      const fields = this.schema.types[name]?.fields?.();
      if (name.startsWith('=')) continue;
      if (name === 'random') this.reader.take(this.schema.randomBytes);
      else if (!fields) this.items(name, declared?.parts ?? [], value);
      for (const [field, type] of fields ?? []) {
        value[field] = type.inline ? type.read(this.reader) : this.reference(type);
      }
      Object.freeze(value);
    }
  }

  /** @param {string} name @param {CodecType[]} parts @param {any} into */
  items(name, [first, second], into) {
    const primitive = name.endsWith('[]') ? SCALARS.get(name.slice(0, -2)) : undefined;
    let left = this.reader.unsigned();
    if (name.endsWith('+')) {
      this.reference(); // The comparator.
      left--;
    }
    for (; left > 0; left--) {
      if (into instanceof Map) {
        Map.prototype.set.call(into, this.reference(first), this.reference(second));
        left--;
      } else {
        into.push(primitive?.inline ? primitive.read(this.reader) : this.reference(first));
      }
    }
  }
}

/**
 * Returns the type of a state, which has the form of `tree` or else that of a graph.
 * @param {CodecType} tree @param {GraphSchema} schema @returns {CodecType}
 */
export function state(tree, schema) {
  /** @type {Map<string, unknown>} */
  let constants;

  /** A snapshot only names a static constant. The build wrote what each holds. */
  const readConstants = () => {
    const reader = new codec.Reader(Int8Array.from(atob(schema.constants), (it) => it.charCodeAt(0)));
    const graph = new Graph(reader, schema, () => null);
    const byName = new Map();
    for (let left = reader.unsigned(); left > 0; left--) byName.set(string.read(reader), graph.reference());
    graph.fill();
    return byName;
  };

  return {
    write: tree.write,
    read(reader) {
      if (!MARK.every((it, at) => at < reader.view.byteLength && reader.view.getInt8(at) === it)) {
        return tree.read(reader);
      }
      const graph = new Graph(reader, schema, (name) => (constants ??= readConstants()).get(name) ?? null);
      const root = graph.reference(tree);
      graph.fill();
      return root;
    },
  };
}
