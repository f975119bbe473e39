// Gives a module the imports that TeaVM's compiler expects. TeaVM's own loader makes functions from
// text, which `script-src 'wasm-unsafe-eval'` forbids, and has three times the size.

/** @typedef {(...values: any[]) => any} Call */
/** @typedef {Record<PropertyKey, any>} Bag */

const JAVA = Symbol();

/** @type {Call} */
const same = (value) => value;

/**
 * Runs a module's initialisers, and returns what it exports.
 * @param {string | BufferSource} source its address, or its bytes
 * @param {object} [settings]
 * @param {Record<string, Call>} [settings.scripts] the default export of `MODULE.js`. Without it, a page must allow `eval`
 * @param {Record<string, object>} [settings.modules] stand in for the JavaScript modules that it imports
 */
export async function load(source, { scripts, modules } = {}) {
  const bytes = typeof source === 'string' ? await (await fetch(source)).arrayBuffer() : source;
  const module = await /** @type {Call} */ (WebAssembly.compile)(bytes, { builtins: ['js-string'] });
  /** @param {string} name */
  const section = (name) => JSON.parse(new TextDecoder().decode(WebAssembly.Module.customSections(module, name)[0]));

  /** @type {Bag} */
  const java = {};
  const imports = importsFor(java, section('teavm.memoryRequirements'), scripts);
  const builtIn = new Set(Object.keys(imports));
  // Safari's Module.imports throws for a module with garbage-collected types.
  for (const { module: from, name } of section('teavm.imports')) {
    if (builtIn.has(from)) continue;
    const found = modules?.[from] ?? (await import(/* @vite-ignore */ /* webpackIgnore: true */ from));
    (imports[from] ??= {})[name] = name === '__self__' ? found : found[name];
  }
  Object.assign(java, (await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports)).exports);
  const exported = Object.entries(java).filter(([, it]) => it instanceof WebAssembly.Global);
  return { exports: Object.fromEntries(exported.map(([name, it]) => [name, it.value])) };
}

/** @type {(java: Bag, needs: {min: number, dataSize: number}, scripts?: Record<string, Call>) => Bag} */
function importsFor(java, { min, dataSize }, scripts) {
  const memory = new WebAssembly.Memory({ initial: Math.max(1, min), maximum: 2 ** 15 });
  const collected = new FinalizationRegistry((/** @type {any[]} */ held) => java['teavm.reportGarbageCollectedValue']?.(...held));
  const collectedStrings = new FinalizationRegistry((held) => java['teavm.reportGarbageCollectedString']?.(held));
  let hasStringBuiltins = true;
  let thrownClass = '';
  /** @type {Call} */
  const deref = (reference) => reference.deref() ?? null;
  const interop = scriptInterop(java, scripts);
  interop.stringBuiltinsSupported = () => hasStringBuiltins;
  return {
    env: { memory },
    teavmMemory: {
      linearMemory: () => memory.buffer,
      notifyHeapResized: same,
      heapOffset: (dataSize + 255) & ~255,
      maxSize: 2 ** 31 - 1,
    },
    teavmMath: Math,
    teavmDate: new Proxy({}, { get: (_, name) => DATES[name] ?? datePart(String(name)) }),
    teavmConsole: { putcharStdout: lineWriter('log'), putcharStderr: lineWriter('error') },
    teavmAsync: {
      offer: /** @type {Call} */ (task, run, atMillis) => setTimeout(run, atMillis - Date.now(), task),
      kill: /** @type {Call} */ (timer) => clearTimeout(timer),
    },
    // Most come in one version for each number of arguments. Those not listed convert numbers, as the call itself does.
    teavmJso: new Proxy(interop, { get: (known, name) => known[String(name).replace(/\d+$/, '')] ?? (/wrap/.test(String(name)) && same) }),
    teavm: {
      deref,
      stringDeref: deref,
      createWeakRef: /** @type {Call} */ (value, reference, queue) => {
        if (queue) collected.register(value, [queue, reference]);
        return new WeakRef(value);
      },
      createStringWeakRef: /** @type {Call} */ (value, held) => {
        collectedStrings.register(value, held);
        return new WeakRef(value);
      },
      takeStackTrace(/** @type {string} */ className) {
        thrownClass = className;
        return { getStack: () => [] };
      },
      decorateException: /** @type {Call} */ (exception) => errorFor(java, exception, thrownClass),
    },
    // Only an engine that lacks these asks for them.
    get 'wasm:js-string'() {
      return new Proxy(STRINGS, {
        get(known, name) {
          hasStringBuiltins = false;
          return known[name] ?? same;
        },
      });
    },
  };
}

/** @type {Record<PropertyKey, Call>} */
const STRINGS = {
  fromCharCode: (code) => String.fromCharCode(code),
  concat: (first, second) => first + second,
  charCodeAt: (text, at) => text.charCodeAt(at),
  length: (text) => text.length,
  substring: (text, from, to) => text.substring(from, to),
};

/** @type {Record<PropertyKey, Call>} */
const DATES = {
  currentTimeMillis: Date.now,
  dateToString: (millis) => String(new Date(millis)),
  create: (...parts) => Reflect.construct(Date, parts).getTime(),
  createFromUTC: Date.UTC,
};

/** @type {(accessor: string) => Call} */
const datePart = (accessor) => (millis, value) => /** @type {Bag} */ (new Date(millis))[accessor.replace('Year', 'FullYear')](value);

/** @type {(level: 'log' | 'error', line?: string) => Call} */
function lineWriter(level, line = '') {
  return (code) => {
    if (code === 10) console[level](line);
    line = code === 10 ? '' : line + String.fromCharCode(code);
  };
}

/** Makes the Error that stands for a Java exception, with frames beyond the constructors'. @type {Call} */
function errorFor(java, exception, name) {
  const errors = /** @type {Bag} */ (Error);
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = 40;
  const error = Object.assign(new Error(), { name, [JAVA]: exception });
  errors.stackTraceLimit = limit;
  java['teavm.setJsException'](exception, error);
  // The exception's constructor has not run yet.
  const get = () => java['teavm.stringToJs']?.(java['teavm.exceptionMessage']?.(exception) ?? null) ?? '';
  return Object.defineProperty(error, 'message', { get, configurable: true });
}

/** Returns what calls between Java and JavaScript need. @type {(java: Bag, scripts?: Record<string, Call>) => Record<string, Call>} */
function scriptInterop(java, scripts) {
  const root = /** @type {Bag} */ (globalThis);
  const [asScript, asJava, functors, origins, hashes] = [0, 0, 0, 0, 0].map(() => new WeakMap());
  /** @type {Call} */
  const cached = (map, key, make) => map.get(key) ?? map.set(key, make()).get(key);

  /** @type {Call} */
  const throwInJava = (error) => java['teavm.js.throwException'](error?.[JAVA] ?? java['teavm.js.wrapException'](error));

  /** Makes what `call` throws an exception that Java can catch. @type {(call: Call) => Call} */
  const fromJava =
    (call) =>
    (...values) => {
      try {
        return call(...values);
      } catch (error) {
        throwInJava(error);
      }
    };

  /** Makes what a Java function throws an Error. @type {(call: Call, gathersRest?: boolean, takesThis?: boolean) => Call} */
  const toJava = (call, gathersRest, takesThis) =>
    /** @this {unknown} */
    function (...values) {
      if (takesThis) values.unshift(this);
      if (gathersRest) values.push(values.splice(call.length - 1));
      try {
        return call(...values);
      } catch (error) {
        const tag = java['teavm.javaException'];
        if (!(error instanceof root.WebAssembly.Exception && /** @type {Bag} */ (error).is(tag))) throw error;
        const exception = /** @type {Bag} */ (error).getArg(tag, 0);
        throw java['teavm.js.extractException'](exception) ?? java['teavm.getJsException'](exception) ?? errorFor(java, exception, 'Error');
      }
    };

  /** @type {Call} */
  const setProperty = (target, name, value) => ((target ?? root)[name] = value);
  /** @type {Call} */
  const defineProperty = (target, name, get, set, takesThis) =>
    Object.defineProperty(target, name, { get: toJava(get, false, takesThis), set: set ? toJava(set, false, takesThis) : undefined });

  return {
    // Drawing makes these two calls by the thousand, so each has its own code for the engine to optimise.
    callMethod(target, name, ...values) {
      try {
        return (target === null ? root : target)[name](...values);
      } catch (error) {
        throwInJava(error);
      }
    },
    getProperty(target, name) {
      try {
        return (target === null ? root : target)[name];
      } catch (error) {
        throwInJava(error);
      }
    },
    setProperty,
    setPropertyPure: setProperty,
    global: (name) => root[name],
    apply: fromJava((target, name, values) => (target ?? root)[name](...values)),
    construct: fromJava((Type, ...values) => new Type(...values)),
    callFunction: fromJava((call, ...values) => call(...values)),
    createFunction: (...source) => (scripts ? scripts[source.join()] : root.Function(...source)),
    bindFunction: (call, ...values) => call.bind(null, ...values),
    arrayOf: (...values) => values,
    emptyArray: () => [],
    appendToArray: (array, item) => array.push(item),
    concatArray: (first, second) => [...first, ...second],
    wrapBoolean: Boolean,
    unwrapBoolean: Boolean,
    isUndefined: (value) => value === undefined,
    isPrimitive: (value, type) => value === null || typeof value === type,
    instanceOf: (value, type) => value instanceof type,
    instanceOfOrNull: (value, type) => value === null || value instanceof type,
    sameRef: (first, second) => first === second,
    hashCode: (value) => (Object(value) === value ? cached(hashes, value, () => Math.random() * 2 ** 31) : Number(value)),
    wrapObject(value) {
      if (value === null) return null;
      const wrap = () => java['teavm.jso.createWrapper'](value);
      return Object(value) === value ? (value[JAVA] ?? cached(asJava, value, wrap)) : wrap();
    },
    unwrapJavaObject: (wrapper) => wrapper[JAVA],
    javaObjectToJS: (object, type) => object && cached(asScript, object, () => ({ __proto__: type.prototype, [JAVA]: object })),
    createClass(name, parent, construct) {
      const type = toJava(construct);
      type.prototype = { __proto__: parent?.prototype ?? Object.prototype, constructor: type };
      return type;
    },
    exportClass: same,
    defineFunction: (call, gathersRest) => toJava(call, gathersRest),
    defineMethod: (type, name, call, gathersRest) => (type.prototype[name] = toJava(call, gathersRest, true)),
    defineStaticMethod: (type, name, call, gathersRest) => (type[name] = toJava(call, gathersRest)),
    defineProperty: (type, name, get, set) => defineProperty(type.prototype, name, get, set, true),
    defineStaticProperty: (type, name, get, set) => defineProperty(type, name, get, set, false),
    // A listener must be the same function when it is removed as when it was added.
    asFunction(object, name) {
      if (object == null) return null;
      const call = (cached(functors, object, () => ({}))[name] ??= /** @type {Call} */ (...values) => object[name](...values));
      origins.set(call, object);
      return call;
    },
    functionAsObject: (call, name) => (call == null ? null : origins.get(call)?.[name] ? origins.get(call) : { [name]: call }),
  };
}
