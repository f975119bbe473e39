// Reads a state that is no tree. Java's GraphFormat describes the bytes.
import * as codec from './codec.js';

const MARK = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 'G'.charCodeAt(0)];

const { boolean, byte, short, char, int, long, float, double, string, player } = codec;
/** @type {Map<string, CodecType>} */
const SCALARS = new Map(Object.entries({ boolean, byte, short, char, int, long, float, double, string, player }));

/** @param {string} name */
const simple = (name) => name.slice(name.lastIndexOf('.') + 1);

/** A shorter array of primitives is read again sooner than it is remembered. */
const REMEMBERED_BYTES = 512;

/**
 * @typedef {{name: string, type?: CodecType, fields?: [string, CodecType][], primitive?: CodecType, isVariant: boolean}} Kind
 * @typedef {{kind: Kind, declared: CodecType | undefined, value: any}} Mention
 * @typedef {{name: string, view: DataView, start: number, end: number, value: unknown, isSteady: boolean}} LongArray
 */

class Graph {
  /** @type {Kind[]} */
  kinds = [];
  /** @type {Mention[]} */
  objects = [];
  /** By their objects' numbers. @type {Map<number, LongArray>} */
  longArrays = new Map();

  /**
   * @param {CodecReader} reader @param {GraphSchema} schema @param {(name: string) => unknown} constant
   * @param {Map<number, LongArray>} [earlier] those of the state before
   */
  constructor(reader, schema, constant, earlier) {
    this.reader = reader;
    this.schema = schema;
    this.constant = constant;
    this.earlier = earlier;
    reader.take(MARK.length);
  }

  /** @returns {Kind} */
  readKind() {
    const name = string.read(this.reader);
    const type = this.schema.types[name] ?? SCALARS.get(name);
    const item = name.endsWith('[]') ? SCALARS.get(name.slice(0, -2)) : undefined;
    const isVariant = this.schema.variants.includes(name);
    return { name, type, fields: type?.fields?.(), primitive: item?.inline ? item : undefined, isVariant };
  }

  /** Returns a value, which stays empty until `fill` if it is an object. @param {CodecType} [place] */
  reference(place) {
    const tag = this.reader.unsigned();
    if (tag === 0) return null;
    const number = (tag - 1) >> 1;
    if (tag & 1) return this.objects[number].value;
    const kind = (this.kinds[number] ??= this.readKind());
    const { name, type } = kind;
    const declared = place?.present ?? place;
    if (type && !kind.fields) {
      const value = type.read(this.reader);
      return type.isEnum && declared !== type ? Object.freeze({ $type: simple(name), value }) : value;
    }
    const value = !type ? this.collection(name) : declared !== type || kind.isVariant ? { $type: simple(name) } : {};
    this.objects.push({ kind, declared, value });
    return value;
  }

  /** @param {string} name */
  collection(name) {
    if (name.startsWith('=')) return this.constant(name.slice(1));
    if (name === 'random') return undefined;
    // Its items come later, so this is a guess, which `primitives` checks.
    const last = this.earlier?.get(this.objects.length);
    if (last?.isSteady && last.name === name) return last.value;
    return /^@\w*Map/.test(name) ? new codec.FrozenMap([]) : [];
  }

  /** Returns false if an array that was taken from the state before has changed. */
  fill() {
    // Each body may mention more objects, which this loop then reaches.
    for (let number = 0; number < this.objects.length; number++) {
      const { kind, declared, value } = this.objects[number];
      if (kind.fields) this.fields(kind.fields, value);
      else if (kind.name.startsWith('=')) continue;
      else if (kind.name === 'random') this.reader.take(this.schema.randomBytes);
      else if (!kind.primitive) this.items(kind.name, declared?.parts ?? [], value);
      else if (!this.primitives(number, kind.primitive)) return false;
      Object.freeze(value);
    }
    return true;
  }

  /** @param {[string, CodecType][]} fields @param {any} into */
  fields(fields, into) {
    for (let at = 0; at < fields.length; at++) {
      const type = fields[at][1];
      into[fields[at][0]] = type.inline ? type.read(this.reader) : this.reference(type);
    }
  }

  /** @param {number} number @param {CodecType} item */
  primitives(number, item) {
    const { reader } = this;
    const { view, at: start } = reader;
    const { kind, value } = this.objects[number];
    const last = this.earlier?.get(number);
    const isSteady = last?.name === kind.name && reader.skips(last.view, last.start, last.end);
    if (value !== last?.value) {
      reader.at = start;
      for (let left = reader.unsigned(); left > 0; left--) value.push(item.read(reader));
    } else if (!isSteady) return false;
    const end = reader.at;
    if (end - start >= REMEMBERED_BYTES) this.longArrays.set(number, { name: kind.name, view, start, end, value, isSteady });
    return true;
  }

  /** @param {string} name @param {CodecType[]} parts @param {any} into */
  items(name, [first, second], into) {
    let left = this.reader.unsigned();
    if (name.endsWith('+')) {
      this.reference(); // The comparator.
      left--;
    }
    if (into instanceof Map) for (; left > 0; left -= 2) Map.prototype.set.call(into, this.reference(first), this.reference(second));
    else for (; left > 0; left--) into.push(this.reference(first));
  }
}

/**
 * Returns the type of a state, which has the form of `tree` or else that of a graph.
 * @param {CodecType} tree @param {GraphSchema} schema @returns {CodecType}
 */
export function state(tree, schema) {
  /** @type {Map<string, unknown>} */
  let constants;
  /** For each series of states. @type {WeakMap<object, Map<number, LongArray>>} */
  const longArrays = new WeakMap();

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
      const { memory, at: start } = reader;
      for (let earlier = memory && longArrays.get(memory); ; earlier = undefined, reader.at = start) {
        const graph = new Graph(reader, schema, (name) => (constants ??= readConstants()).get(name) ?? null, earlier);
        const root = graph.reference(tree);
        if (!graph.fill()) continue;
        if (memory) longArrays.set(memory, graph.longArrays);
        return root;
      }
    },
  };
}
