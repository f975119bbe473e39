// Reads and writes the bytes of Java's generated codecs. A game's generated game.js describes its
// types with these. Each type has read(reader) and write(bytes, value, path).

export class Reader {
  at = 0;

  /** @param {Int8Array} bytes @param {Map<CodecType, Stretch>} [memory] what each outermost collection last held */
  constructor(bytes, memory) {
    this.memory = memory;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** Returns where the next `count` bytes start, and moves past them. @param {number} count */
  take(count) {
    return (this.at += count) - count;
  }

  /** Moves past the next bytes if they are those of `earlier` from `start` to `end`. @type {CodecReader['skips']} */
  skips(earlier, start, end) {
    const { view } = this;
    let at = this.at;
    if (at + end - start > view.byteLength) return false;
    for (; start + 4 <= end; start += 4, at += 4) if (view.getInt32(at) !== earlier.getInt32(start)) return false;
    for (; start < end; start++, at++) if (view.getInt8(at) !== earlier.getInt8(start)) return false;
    this.at = at;
    return true;
  }

  unsigned() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const next = this.view.getUint8(this.at++);
      value |= (next & 0x7f) << shift;
      if (next < 0x80) return value;
    }
  }
}

/** Returns the frozen value in `bytes`, a typed array. @param {CodecType} type @param {Int8Array} bytes */
export function decode(type, bytes) {
  return type.read(new Reader(bytes));
}

/** Returns a `decode` for one state after another, which reuses the collections and items that are as before. @param {CodecType} type */
export function stateDecoder(type) {
  const memory = new Map();
  return (/** @type {Int8Array} */ bytes) => type.read(new Reader(bytes, memory));
}

/**
 * Returns the bytes of `value`. Throws a TypeError that names what does not fit.
 * @param {CodecType | undefined} type @param {unknown} value @param {string} name
 */
export function encode(type, value, name) {
  if (!type) throw new TypeError(`This game declares no ${name}.`);
  /** @type {number[]} */
  const bytes = [];
  type.write(bytes, value, name);
  return Int8Array.from(bytes);
}

/** @param {unknown} holds @param {string} what @param {unknown} value @param {string} path */
function expect(holds, what, value, path) {
  if (!holds) throw new TypeError(`${path} must be ${what}, not ${String(value)}`);
}

/** @param {number[]} bytes @param {number} value */
function writeUnsigned(bytes, value) {
  for (; value >>> 7; value >>>= 7) bytes.push(value | 0x80);
  bytes.push(value);
}

/** @type {(bits: number, read: CodecType['read'], write: (bytes: number[], value: number) => void) => CodecType} */
function whole(bits, read, write) {
  const limit = 2 ** (bits - 1);
  const what = `a whole number from ${-limit} to ${limit - 1}`;
  return {
    inline: true,
    read,
    write(bytes, value, path) {
      expect(Number.isInteger(value) && value >= -limit && value < limit, what, value, path);
      write(bytes, value);
    },
  };
}

/** @param {number} bits */
const zigzag = (bits) =>
  whole(
    bits,
    (reader) => {
      const value = reader.unsigned();
      return (value >>> 1) ^ -(value & 1);
    },
    (bytes, value) => writeUnsigned(bytes, (value << 1) ^ (value >> 31)),
  );

/** @type {(size: number, set: `setFloat${32 | 64}`, read: CodecType['read']) => CodecType} */
const real = (size, set, read) => ({
  inline: true,
  read,
  write(bytes, value, path) {
    expect(typeof value === 'number', 'a number', value, path);
    const view = new DataView(new ArrayBuffer(size));
    view[set](0, value, true);
    bytes.push(...new Int8Array(view.buffer));
  },
});

export const byte = whole(8, (reader) => reader.view.getInt8(reader.at++), (bytes, value) => bytes.push(value));
export const short = zigzag(16);
export const int = zigzag(32);
export const player = { ...int, inline: false };
export const float = real(4, 'setFloat32', (reader) => reader.view.getFloat32(reader.take(4), true));
export const double = real(8, 'setFloat64', (reader) => reader.view.getFloat64(reader.take(8), true));

/** @type {CodecType} */
export const boolean = {
  inline: true,
  read: (reader) => reader.unsigned() === 1,
  write(bytes, value, path) {
    expect(typeof value === 'boolean', 'true or false', value, path);
    bytes.push(value ? 1 : 0);
  },
};

/** @type {CodecType} */
export const long = {
  inline: true,
  read(reader) {
    for (let value = 0n, shift = 0n; ; shift += 7n) {
      const next = reader.view.getUint8(reader.at++);
      value |= BigInt(next & 0x7f) << shift;
      if (next < 0x80) return (value >> 1n) ^ -(value & 1n);
    }
  },
  write(bytes, value, path) {
    expect(typeof value === 'bigint' && BigInt.asIntN(64, value) === value, 'a bigint of 64 bits', value, path);
    let rest = (value << 1n) ^ (value >> 63n);
    for (; rest >> 7n; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80);
    bytes.push(Number(rest));
  },
};

/** @type {CodecType} */
export const char = {
  inline: true,
  read: (reader) => String.fromCharCode(reader.unsigned()),
  write(bytes, value, path) {
    expect(typeof value === 'string' && value.length === 1, 'one character', value, path);
    writeUnsigned(bytes, value.charCodeAt(0));
  },
};

/** @type {CodecType} */
export const string = {
  read(reader) {
    let text = '';
    for (let left = reader.unsigned(); left > 0; left--) text += char.read(reader);
    return text;
  },
  write(bytes, value, path) {
    expect(typeof value === 'string', 'a string', value, path);
    writeUnsigned(bytes, value.length);
    for (let at = 0; at < value.length; at++) writeUnsigned(bytes, value.charCodeAt(at));
  },
};

/** A view has no use for the generator, and no message holds one. @param {number} size */
export const random = (size) => ({ read: (/** @type {Reader} */ reader) => void reader.take(size) });

/** @type {(type: CodecType) => CodecType} */
export const nullable = (type) => ({
  present: type,
  read: (reader) => (boolean.read(reader) ? type.read(reader) : null),
  write(bytes, value, path) {
    boolean.write(bytes, value != null, path);
    if (value != null) type.write(bytes, value, path);
  },
});

/** @param {CodecReader} reader @param {CodecType} item @param {number} count @param {Stretch} [last] @param {number[]} [starts] */
function readItems(reader, item, count, last, starts) {
  const items = [];
  const known = last && !item.inline ? last.items.length : 0;
  for (let at = 0; at < count; at++) {
    starts?.push(reader.at);
    const same = last && at < known && reader.skips(last.view, last.starts[at], last.starts[at + 1]);
    items.push(same ? last.items[at] : item.read(reader));
  }
  starts?.push(reader.at);
  return items;
}

/**
 * The length of a list, a set or a map ends in a bit that only Java needs.
 * @type {(flagBits: number, finish?: (items: any[]) => unknown) => (item: CodecType) => CodecType}
 */
const sequence = (flagBits, finish = Object.freeze) => (item) => ({
  parts: [item],
  read(reader) {
    const { memory, view, at: start } = reader;
    if (!memory) return finish(readItems(reader, item, reader.unsigned() >> flagBits));
    const last = memory.get(this);
    if (last && reader.skips(last.view, last.start, last.end)) return last.value;
    /** @type {number[]} */
    const starts = [];
    reader.memory = undefined;
    const items = readItems(reader, item, reader.unsigned() >> flagBits, last, item.inline ? undefined : starts);
    reader.memory = memory;
    const value = finish(items);
    memory.set(this, { view, start, end: reader.at, starts, items, value });
    return value;
  },
  write(bytes, value, path) {
    expect(typeof value === 'object' && value?.[Symbol.iterator], 'a collection', value, path);
    const items = [...value];
    writeUnsigned(bytes, items.length << flagBits);
    items.forEach((each, at) => item.write(bytes, each, `${path}[${at}]`));
  },
});

export const array = sequence(0);
export const list = sequence(1);
export const set = list;

export class FrozenMap extends Map {
  /** @param {[unknown, unknown][]} entries */
  constructor(entries) {
    super();
    for (const [key, value] of entries) super.set(key, value);
  }
}
for (const change of ['set', 'delete', 'clear']) {
  Reflect.set(FrozenMap.prototype, change, () => {
    throw new TypeError('A state is read-only');
  });
}

/** @type {(key: CodecType, item: CodecType) => CodecType} */
export function map(key, item) {
  const entries = sequence(1, (pairs) => new FrozenMap(pairs))({
    read: (reader) => [key.read(reader), item.read(reader)],
    write(bytes, entry, path) {
      key.write(bytes, entry[0], `${path}.key`);
      item.write(bytes, entry[1], `${path}.value`);
    },
  });
  return { ...entries, parts: [key, item] };
}

/** @type {(...names: string[]) => CodecType} */
export const enumeration = (...names) => ({
  isEnum: true,
  read: (reader) => names[reader.unsigned()],
  write(bytes, value, path) {
    expect(names.includes(value), `one of ${names.join(', ')}`, value, path);
    writeUnsigned(bytes, names.indexOf(value));
  },
});

/** A type that only graph.js reads, which goes by the name of each value's own. */
export const any = {};

// Types may refer to each other, so the parts of these two are asked for when first needed.

/** @type {(describe: () => Record<string, CodecType>) => CodecType} */
export function struct(describe) {
  /** @type {[string, CodecType][]} */
  let fields;
  const parts = () => (fields ??= Object.entries(describe()));
  return {
    fields: parts,
    read(reader, object = {}) {
      const all = parts();
      for (let at = 0; at < all.length; at++) object[all[at][0]] = all[at][1].read(reader);
      return Object.freeze(object);
    },
    write(bytes, value, path) {
      expect(typeof value === 'object' && value !== null, 'an object', value, path);
      for (const [name, type] of parts()) type.write(bytes, value[name], `${path}.${name}`);
    },
  };
}

/** @type {(describe: () => Record<string, CodecType>) => CodecType} */
export function sealed(describe) {
  /** @type {Record<string, CodecType>} */
  let variants;
  /** @type {CodecType} */
  let tag;
  const tags = () => (tag ??= enumeration(...Object.keys((variants = describe()))));
  return {
    read(reader) {
      const $type = tags().read(reader);
      return variants[$type].read(reader, { $type });
    },
    write(bytes, value, path) {
      tags().write(bytes, value?.$type, `${path}.$type`);
      variants[value.$type].write(bytes, value, path);
    },
  };
}
