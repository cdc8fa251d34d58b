import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);

// src/worker.ts
import { workerData } from "node:worker_threads";

// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
  return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
  Object.defineProperty(target, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target, key, value) {
  if (key in target)
    assignProp(target, key, value);
  else
    target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target, key, () => source[key]);
    else
      putProp(target, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
  if (isObject(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
function extend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
  mirrorProps(newShape, shape);
  return newShape;
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path, issues) {
  return issues.map((iss) => {
    var _a2;
    (_a2 = iss).path ?? (_a2.path = []);
    iss.path.unshift(path);
    return iss;
  });
}
function unwrapMessage(message2) {
  return typeof message2 === "string" ? message2 : message2?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a2;
  for (let i = start; i < issues.length; i++) {
    (_a2 = issues[i]).schema ?? (_a2.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a2;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a2 = iss).schema ?? (_a2.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message2 = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message2;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer2, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer2(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});

// node_modules/zod/v4/core/parse.js
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parse = /* @__PURE__ */ _parse($ZodRealError);
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parseAsync = /* @__PURE__ */ _parseAsync($ZodRealError);
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParse = /* @__PURE__ */ _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
  let error;
  return {
    success: false,
    get error() {
      if (!error) {
        error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error;
    },
    set error(e) {
      error = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParseAsync = /* @__PURE__ */ _safeParseAsync($ZodRealError);

// node_modules/zod/v4/core/regexes.js
var anyString = /^[\s\S]{0,}$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a2;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a2 = inst._zod).onattach ?? (_a2.onattach = []);
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a2, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a2 = inst._zod).check ?? (_a2.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a2;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a2 = inst._zod).deferred ?? (_a2.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r3, ctx) => r3.issues.length ? { issues: r3.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r3.value };
async function validateAsync(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r3 = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r3 instanceof Promise))
          return toStandardResult(r3, ctx);
      } catch (_) {
      }
      return validateAsync(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse2 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse2(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r3 = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r3 instanceof Promise) {
      proms.push(r3.then((r4) => handlePropertyResult(r4, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r3, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field.values)
          propValues[key].add(v);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject2 = isObject;
  const catchall = def.catchall;
  let value;
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r3 = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r3 instanceof Promise) {
        proms.push(r3.then((r4) => handlePropertyResult(r4, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r3, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r3) => !aborted(r3));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleDefaultResult(result2, def));
    }
    return handleDefaultResult(result, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
  return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
  return new Class(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
  return new Class({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}

// node_modules/zod/v4/mini/schemas.js
var ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
  if (!inst._zod)
    throw new Error("Uninitialized schema in ZodMiniType.");
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
}, {
  // `with` is an alias for `check`: the same function object, not a wrapper.
  get with() {
    return this.check;
  },
  set with(value) {
    own(this, "with", value);
  },
  parse(data, params) {
    return parse(this, data, params, { callee: this.parse });
  },
  parseAsync(data, params) {
    return parseAsync(this, data, params, { callee: this.parseAsync });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  check(...checks) {
    const def = this.def;
    return this.clone({
      ...def,
      checks: [
        ...def.checks ?? [],
        ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }, { parent: true });
  },
  clone(_def, params) {
    return clone(this, _def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  }
});
var ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
  $ZodString.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _string(ZodMiniString, params);
}
var ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
  $ZodNumber.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number2(params) {
  return _number(ZodMiniNumber, params);
}
var ZodMiniBoolean = /* @__PURE__ */ $constructor("ZodMiniBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean2(params) {
  return _boolean(ZodMiniBoolean, params);
}
var ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
  $ZodArray.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
var ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
  $ZodObject.init(inst, def);
  ZodMiniType.init(inst, def);
  installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...normalizeParams(params)
  };
  return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function extend2(schema, shape) {
  return extend(schema, shape);
}
var ZodMiniUnion = /* @__PURE__ */ $constructor("ZodMiniUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
  return new ZodMiniUnion({
    type: "union",
    options,
    ...normalizeParams(params)
  });
}
var ZodMiniEnum = /* @__PURE__ */ $constructor("ZodMiniEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodMiniType.init(inst, def);
  inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodMiniEnum({
    type: "enum",
    entries,
    ...normalizeParams(params)
  });
}
var ZodMiniLiteral = /* @__PURE__ */ $constructor("ZodMiniLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
  return new ZodMiniLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...normalizeParams(params)
  });
}
var ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
var ZodMiniNullable = /* @__PURE__ */ $constructor("ZodMiniNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
  return new ZodMiniNullable({
    type: "nullable",
    innerType
  });
}
// @__NO_SIDE_EFFECTS__
function nullish(innerType) {
  return /* @__PURE__ */ optional(/* @__PURE__ */ nullable(innerType));
}
var ZodMiniDefault = /* @__PURE__ */ $constructor("ZodMiniDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
  return new ZodMiniDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
    }
  });
}

// src/model/taxonomy.ts
var CAUSES = {
  success: ["none"],
  infra: [
    "disk-full",
    "out-of-memory",
    "timeout",
    "network",
    "docker",
    "corrupt-cache",
    "broken-toolchain",
    "resource-limit"
  ],
  dependency: [
    "dependency-compile",
    "dependency-build-script",
    "system-library",
    "missing",
    "yanked",
    "unresolvable",
    "toolchain-too-old"
  ],
  genuine: [
    "compile-error",
    "lint",
    "build-script",
    "link-error",
    "test-failure",
    "manifest",
    "ice",
    "compiler-crash",
    "unrecognised"
  ],
  incomplete: ["truncated", "cut-off", "no-diagnostic", "skipped", "not-tested"]
};
var CLASSES = Object.keys(CAUSES);
var ALL_CAUSES = Object.values(CAUSES).flat();
var SIDES = ["start", "end"];
var STEP_ORDER = {
  download: 0,
  prepare: 1,
  metadata: 2,
  check: 3,
  clippy: 3,
  fix: 3,
  build: 3,
  doc: 3,
  "test-build": 4,
  "docs-rs": 4,
  test: 5
};
var STEPS = Object.keys(STEP_ORDER);
function isReal(run) {
  return run?.class === "genuine" || run?.class === "dependency";
}
function isCompilerBug(run) {
  return run?.cause === "ice" || run?.cause === "compiler-crash";
}

// src/model/builder-output.ts
var BUILDER_HEADER = "crater-triage-build: ";
var text = optional(string2());
var librarySchema = object({ name: string2(), folder: string2() });
var builderHeaderSchema = object({
  dependent: string2(),
  side: _enum(SIDES),
  round: number2(),
  /** What that side is: a git commit, the work tree or a toolchain. */
  against: string2(),
  source: optional(string2().check(_regex(/^https?:\/\//))),
  commit: text,
  libraries: array(librarySchema),
  /** Why it was not built at all. */
  notTested: text
});
var planSchema = object({
  builderPlan: literal(1),
  libraries: array(librarySchema),
  start: string2(),
  end: string2(),
  /** Those of every share, so that any one share shows that another is lost. */
  dependents: array(string2())
});

// src/model/headline.ts
function headline(level) {
  return new RegExp(`^(?:(\\S+):(\\d+):\\d+: )?${level}(?:\\[(\\w+)\\])?: `);
}
var ERROR_HEADLINE = headline("error");
var WARNING_HEADLINE = headline("warning");
function withoutLevel(text4) {
  return text4.replace(ERROR_HEADLINE, "");
}

// src/log/line.ts
var LONGEST_MATCHED = 4e3;
function bounded(text4) {
  if (text4.length <= LONGEST_MATCHED) return text4;
  return `${text4.slice(0, LONGEST_MATCHED / 2)} ... ${text4.slice(-LONGEST_MATCHED / 2)}`;
}
function lineEnd(text4, from) {
  const end = text4.indexOf("\n", from);
  return end < 0 ? text4.length : end;
}
function countLines(text4, from, to) {
  let lines = 0;
  for (let offset = from; offset < to; offset = lineEnd(text4, offset) + 1) lines++;
  return lines;
}
function endOfMatch(pattern, text4, offset) {
  pattern.lastIndex = offset;
  return pattern.test(text4) ? pattern.lastIndex : -1;
}
function indentOf(text4) {
  let indent = 0;
  while (indent < text4.length && text4.charCodeAt(indent) === 32) indent++;
  return indent;
}
function isBlank(text4) {
  return text4 === "" || text4.charCodeAt(text4.length - 1) <= 32 && text4.trim() === "";
}
function numberOf({ firstLine, newlinesLost }, line) {
  return newlinesLost ? firstLine : firstLine + line - 1;
}
function forEachLine(log, from, to, visit) {
  for (let { offset, line } = from; offset < to; line++) {
    const end = lineEnd(log.text, offset);
    visit(offset, end, numberOf(log, line));
    offset = end + 1;
  }
}
var PIECE_LENGTH = 256 * 1024;
function inPieces(text4, change) {
  if (text4.length <= PIECE_LENGTH) return change(text4);
  const changed = [];
  for (let from = 0; from < text4.length; )
    changed.push(Buffer.from(change(text4.slice(from, from = lineEnd(text4, from + PIECE_LENGTH) + 1))));
  return Buffer.concat(changed).toString();
}
var START_OF_TEXT = { offset: 0, line: 1 };

// src/util/patterns.ts
function anyOf(...wordings) {
  return new RegExp(wordings.map(({ source }) => source).join("|"));
}
function indented(...wordings) {
  return new RegExp(`^ *(?! )(?:${anyOf(...wordings).source})`);
}

// src/log/cargo/line-patterns.ts
var VERBS = "Adding|Blocking|Checking|Compiling|Doc-tests|Documenting|Downgrading|Downloaded|Downloading|Executable|Finished|Fixed|Fixing|Fresh|Generated|Locking|Migrating|Removing|Running|Scraping|Unpacking|Updating";
var VERB_COLUMN = 12;
var STATUS = indented(new RegExp(`(?:${VERBS}) `));
var ANNOUNCEMENT = /^ *(?:Compiling|Checking|Documenting) (\S+) v(\d\S*)(?: \((.*)\))?/;
var FINISHED = /^ *Finished (?:`[^`]+` profile|[\w-]+) \[[^\]]*\] target\(s\) in /;
var COULD_NOT_BUILD = /^error: [Cc]ould not (?:compile|document) `([^`]+)`(?: \(([^)]+)\))?/;
var BUILD_FAILED = /^error: (?:[Cc]ould not (?:compile|document) `|failed to run custom build command for `|build script logged errors|build failed$)/;
var SCRIPT_FAILED = "error: failed to run custom build command";
var SCRIPT_ERROR = /^error: (?:[\w-]+@\d\S*: |.{0,200}\b(?:in|from|by) build script of `|the `cargo::` syntax for build script)/;
var TESTS_FAILED = /^error: (?:(?:doc)?test failed(?:, to rerun pass | *$)|bench failed|\d+ targets? failed|test run failed)/;
var PROCESS_EXITED = /^ *(?:process didn't exit successfully|failed to parse process output): `/;
var NEVER_EXECUTED = /^ *could not execute process `/;
var FETCH_RETRIED = "warning: spurious network error";
var SNIPPET = indented(/\d+ *[|+~-](?: |$)|\||\.\.\.(?: *$| +\|)/);
var LOCATION = /^ *(?:-->|:::) (.+?):(\d+):\d+/;
var BACKTRACE = indented(
  /\d+: +\S|at [^ ]+$|[Ss]tack backtrace:|note: (?:[Rr]un with|Some details are omitted, run with) `RUST_BACKTRACE/
);
var DOCKER = /^(?:docker: |Error response from daemon|Cannot connect to the Docker daemon|error during connect|failed to connect to the docker API|(?:Got )?permission denied while trying to connect to the [Dd]ocker|Error(?::| response:) No such (?:container|image|object)|Error: failed to start containers|OCI runtime |standard_init_linux\.go|error waiting for container|ERRO\[\d+\] |time="[^"]+" level=(?:error|fatal) |request returned \S.* for API route|rpc error: |unable to upgrade to tcp|(?:error|Error) (?:attaching|sending stdin) to container)/;
function howItExited(text4) {
  return text4.slice(text4.lastIndexOf("` (") + 2);
}

// src/log/long-output.ts
var LINES_READ_WHOLE = 2e4;
var MOST_FAILED_TESTS = 1e4;
var DECIDING = [
  { pattern: anyOf(BUILD_FAILED, TESTS_FAILED), most: 500, linesAfter: 100 },
  {
    pattern: /^(?:exit status: |Process completed |The (?:op|run|job|act)|\{"reason":"build-finished")|\b(?:Killed|Terminated)\b/,
    most: 500
  },
  {
    pattern: /^(?:error[:[]|\S{1,400}:\d+:\d+: error|\{"reason":.*"level":"error)/,
    most: 500,
    linesAfter: 40
  },
  {
    pattern: anyOf(
      FINISHED,
      /^running \d|^test result: |^\{ "type": "suite"|^ *(?:Running|Doc-tests|Starting|Summary) /
    ),
    most: 1e4
  },
  { pattern: /^test \S.* \.\.\. (?:ok|ignored)|^ *PASS \[|^\{ "type": "test".*"event": "ok"/, most: 1e5 },
  {
    pattern: /^test \S.* \.\.\.|^\S+ --- FAILED|^FAILED|^\{ "type": "test".*"event": "failed"|^ *(?:TRY \d+ )?[A-Z][A-Z +-]{2,20} \[/,
    most: MOST_FAILED_TESTS
  },
  { pattern: /^(?: *thread '|---- |failures:|memory allocation)/, most: 2e3, linesAfter: 12 },
  { pattern: /^ {1,12}[A-Z][a-z]+ |^(?:warning: )?[Pp]atch `/, most: 1e4 }
];
var MAY_DECIDE = anyOf(...DECIDING.map(({ pattern }) => pattern));
var LineChooser = class {
  constructor(lineCount) {
    this.lineCount = lineCount;
  }
  lineCount;
  /** An allowance ran out, so a line that could have decided something was left out. */
  ranOut = false;
  index = 0;
  chosenOfKind = [];
  linesAfter = 0;
  inFailureList = false;
  failuresListed = 0;
  chooses(text4) {
    const index = this.index++;
    const isListed = this.inFailureList && text4.startsWith("    ");
    this.inFailureList = isListed || text4.startsWith("failures:");
    if (isListed && this.failuresListed++ < MOST_FAILED_TESTS) return true;
    if (index < LINES_READ_WHOLE || index >= this.lineCount - LINES_READ_WHOLE) return true;
    this.ranOut ||= isListed;
    const kind = MAY_DECIDE.test(text4) ? DECIDING.findIndex(({ pattern }) => pattern.test(text4)) : void 0;
    if (kind === void 0) return this.linesAfter-- > 0;
    const { most = 0, linesAfter = 0 } = DECIDING[kind] ?? {};
    const chosen = this.chosenOfKind[kind] ?? 0;
    if (chosen >= most) {
      this.ranOut ||= this.linesAfter <= 0;
      return this.linesAfter-- > 0;
    }
    this.chosenOfKind[kind] = chosen + 1;
    this.linesAfter = Math.max(this.linesAfter - 1, linesAfter);
    return true;
  }
};

// src/log/repair/glued-lines.ts
var GLUED = new RegExp(
  `(?:${anyOf(
    /error: (?:doc)?test failed, to rerun pass [`'][^`']{1,400}[`']/,
    /error: \d+ targets? failed:/,
    /error: test run failed/,
    / {5}Running (?:unittests )?\S{1,400} \(\S{1,1000}\)/,
    / {3}Doc-tests \w+/
  ).source})\\s*$`
);
function unglue(line) {
  const { text: text4 } = line;
  if (!text4.includes("error: ") && !text4.includes("   Running ") && !text4.includes("   Doc-tests "))
    return [line];
  const at = GLUED.exec(text4)?.index ?? 0;
  if (text4.slice(0, at).trim() === "") return [line];
  return [
    { ...line, text: text4.slice(0, at) },
    { ...line, text: text4.slice(at) }
  ];
}

// src/util/json.ts
function parseJson(text4) {
  try {
    return JSON.parse(text4);
  } catch {
    return void 0;
  }
}

// src/crater/crate-id.ts
var COMMIT_SUFFIX = /\/[0-9a-f]{40}$/;
function splitNameAndVersion(text4) {
  const dash = text4.lastIndexOf("-", text4.indexOf("."));
  return dash > 0 ? { name: text4.slice(0, dash), version: text4.slice(dash + 1) } : void 0;
}
function registryId(nameAndVersion) {
  const parts = splitNameAndVersion(nameAndVersion);
  return parts && `reg/${parts.name}/${parts.version}`;
}
function repositoryId(url) {
  const github = /^https:\/\/github\.com\/([^/]+\/[^/]+)/.exec(url)?.[1];
  return github ? `gh/${github}` : `git/${escapeForId(url)}`;
}
function escapeForId(text4) {
  return text4.replace(/[^A-Za-z0-9]+/g, percentEncode);
}
function percentEncode(text4) {
  return Buffer.from(text4).toString("hex").toUpperCase().replace(/../g, "%$&");
}
function idFromHeader(crate) {
  if (crate.endsWith(" (local)")) return `local/${crate.slice(0, -" (local)".length)}`;
  const bare = crate.replace(COMMIT_SUFFIX, "");
  if (bare.includes("%3A%2F%2F")) return `git/${bare}`;
  if (bare.includes("/")) return `gh/${bare}`;
  return registryId(bare) ?? `path/${bare}`;
}

// src/log/cargo/paths.ts
var REGISTRY_SOURCES = String.raw`[\\/]registry[\\/]src[\\/][^\\/]{1,200}[\\/]`;
var GIT_CHECKOUTS = String.raw`[\\/]git[\\/]checkouts[\\/]`;
var FETCHED_SOURCES = `(?:${REGISTRY_SOURCES}|${GIT_CHECKOUTS})`;
var REGISTRY_FOLDER = new RegExp(`${REGISTRY_SOURCES}([^\\\\/]{1,200})[\\\\/]`);
var GIT_FOLDER = new RegExp(`${GIT_CHECKOUTS}([^\\\\/]{1,200})-[0-9a-f]{16}[\\\\/]`);
function registryPackageAt(path) {
  const folder = path && REGISTRY_FOLDER.exec(path)?.[1];
  return folder ? splitNameAndVersion(folder) : void 0;
}
function gitRepositoryAt(path) {
  return path && GIT_FOLDER.exec(path)?.[1];
}
function isAbsolutePath(path) {
  return /^(?:\/|\\\\|[A-Za-z]:[\\/])/.test(path);
}
function isInStd(path) {
  return /^(?:\/rustc\/\w+[\\/]|.*[\\/]rustlib[\\/]src[\\/]rust[\\/])?library[\\/](?:core|alloc|std)[\\/]/.test(
    path ?? ""
  );
}
function pathWithin(folder, path) {
  const inside = path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
  return inside ? path.slice(folder.length + 1).replaceAll("\\", "/") : void 0;
}

// src/log/tests/panics.ts
var PANIC_WORDS = /thread '(.*?)'(?: \(\d+\))? panicked at (')?/;
var PANIC = indented(PANIC_WORDS);
var OPENING = indented(PANIC_WORDS, /Error: /);
var MESSAGE_END = /^ *(?:[Ss]tack backtrace:|note: |thread '|---- |failures:|test |FAILED$)/;
var PLACE = /(?:panicked at |', )([^'\s][^']{0,400}?):(\d+):\d+:?$/;
var CALLER = /^ +at (\S+\.rs):(\d+):\d+$/;
var UNUSED_FRAME = /^ +(?:at \/rust|\d+: +0x)/;
var LONGEST_MESSAGE = 12;
function findPanics(lines) {
  const panics = [];
  for (let index = 0, opening; opening = lines[index]; index++) {
    if (!OPENING.test(opening.text)) continue;
    const panic = PANIC.exec(opening.text);
    const isOnOpeningLine = !panic || panic[2] !== void 0 && panic[0].length < opening.text.length;
    const from = isOnOpeningLine ? index : index + 1;
    const window = lines.slice(from, from + LONGEST_MESSAGE);
    const end = window.findIndex((line2, at) => from + at > index && MESSAGE_END.test(line2.text));
    const [first, ...rest] = window.slice(0, end < 0 ? void 0 : end).filter((line2) => !isBlank(line2.text));
    if (!first) continue;
    const { 1: file, 2: line } = (panic && PLACE.exec((panic[2] ? rest.at(-1) ?? first : opening).text)) ?? [];
    panics.push({
      thread: panic?.[1],
      place: file ? { file, line: Number(line) } : void 0,
      opening,
      lines: [first, ...rest],
      isAssertion: /^ *assertion |panicked at 'assertion /.test(first.text)
    });
  }
  return panics;
}
function firstCaller(lines) {
  for (const { text: text4 } of lines) {
    const { 1: file, 2: line } = CALLER.exec(text4) ?? [];
    if (file && !isInStd(file) && !file.startsWith("/rust")) return { file, line: Number(line) };
  }
  return void 0;
}
function withoutBacktrace(lines) {
  let inBacktrace = false;
  return lines.filter(({ text: text4 }) => {
    inBacktrace = BACKTRACE.test(text4) && (inBacktrace || !/^ *\d+: +(?! |0x)/.test(text4));
    return !inBacktrace;
  });
}
var FrameFilter = class {
  inBacktrace = false;
  /** Asked about each line of a test's output in turn. */
  keeps(text4) {
    if (this.inBacktrace && UNUSED_FRAME.test(text4)) return false;
    this.inBacktrace = text4 === "stack backtrace:" || this.inBacktrace && CALLER.test(text4);
    return true;
  }
};

// src/log/tests/libtest.ts
var BINARY_BEGINS = /^ *(?:Running (?:(?:unittests )?(\S+) \(([^\\/]*[\\/].+)\)|(?!`)([^\s\\/]*[\\/]\S+)|`(?:\S+=\S+ )*(\S*[\\/](?:deps|out)[\\/][\w-]+(?:\.exe)?)(?: [^`]*)?`)|Doc-tests (\S+)) *$/;
var ALIGNED_AS_CARGO = /^(?: {5}Running| {3}Doc-tests) /;
var TESTS_BEGIN = /^running (\d+) tests?(?: \(shuffle seed: \d+\))?\s*$/;
var TESTS_END = "test result: ";
var TEST_BEGINS = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. ?(.*)$/s;
var QUIET_FAILURE = /^(.+) --- FAILED$/;
var CAPTURED = /^---- (.+) stdout ----/;
var OVERFLOW = /^thread '(.+)'(?: \(\d+\))? has overflowed its stack/;
var libtest = {
  begins: ({ text: text4, fromTest }) => fromTest === true || BINARY_BEGINS.test(text4) || TESTS_BEGIN.test(text4),
  read(lines, from) {
    const [, source, ...others] = BINARY_BEGINS.exec(lines[from]?.text ?? "") ?? [];
    const name = binaryName(source, others);
    const first = name === "" ? from : from + 1;
    const isDoctests = name.startsWith("doctests ");
    const { end, results, open } = findExtent(lines, first, isDoctests);
    const own2 = lines.slice(first, end);
    const isCut = isDoctests && end === lines.length && !own2.some(hasText) && lines.slice(0, from).filter(hasText).slice(-1).some(isResult);
    const state = open || isCut ? "unfinished" : results.size > 0 ? "finished" : "no-result";
    const binary = readResults(own2, results, { name, state, passed: [], failed: [], uncaptured: [] });
    addCrash(binary, lines.slice(end, end + 6));
    return { binaries: [binary], end: Math.max(end, from + 1) };
  }
};
function hasText({ text: text4 }) {
  return !isBlank(text4);
}
function isResult({ text: text4 }) {
  return text4.startsWith(TESTS_END);
}
function binaryName(source, [program, bare, verbose, docs]) {
  if (docs) return `doctests ${docs}`;
  const file = /[^\\/]*$/.exec(program ?? bare ?? verbose ?? "")?.[0] ?? "";
  const stem = file.replace(/(?:-[0-9a-f]{4,16})?(?:\.exe)?$/, "");
  return source ? `${stem} (${source.replaceAll("\\", "/")})` : stem;
}
function findExtent(lines, from, mayRunTwice) {
  const results = /* @__PURE__ */ new Set();
  let due;
  let latest;
  let nested = 0;
  let unconfirmed;
  let closing;
  let at = from;
  for (let line; line = lines[at]; at++) {
    const { text: text4, fromTest } = line;
    const begun = text4.startsWith("running ") ? TESTS_BEGIN.exec(text4) : null;
    if (begun) {
      if (closing !== void 0 || due === void 0 && results.size > 0 && !mayRunTwice) break;
      if (due === void 0) due = Number(begun[1]);
      else nested++;
    } else if (isResult(line)) {
      const total = testsCountedIn(text4);
      if (nested > 0 || due !== void 0 && total !== void 0 && total !== due) {
        nested = Math.max(0, nested - 1);
        unconfirmed = line;
      } else {
        if (latest && due === void 0 && total !== void 0 && total === latest.due)
          results.delete(latest.result);
        results.add(line);
        latest = { result: line, due: due ?? latest?.due };
        due = unconfirmed = closing = void 0;
      }
    } else if (fromTest) continue;
    else if (BINARY_BEGINS.test(text4)) {
      const testsAreRunning = due !== void 0 && closing === void 0 && !unconfirmed;
      if (!testsAreRunning || ALIGNED_AS_CARGO.test(text4)) break;
    } else if (TESTS_FAILED.test(text4)) {
      if (due === void 0) break;
      if (closing === void 0 || unconfirmed) closing = at;
    } else if (due === void 0 && isCargos(text4, results.size > 0)) break;
  }
  if (unconfirmed) results.add(unconfirmed);
  return { end: closing ?? at, results, open: due !== void 0 && !unconfirmed };
}
function testsCountedIn(result) {
  const counts = /(\d+) passed; (\d+) failed; (\d+) ignored(?:; (\d+) measured)?/.exec(result);
  return counts?.slice(1).reduce((sum, amount) => sum + (Number(amount) || 0), 0);
}
function isCargos(text4, hasResult) {
  return ANNOUNCEMENT.test(text4) || FINISHED.test(text4) || BUILD_FAILED.test(text4) || hasResult && ERROR_HEADLINE.test(text4);
}
function readResults(lines, results, binary) {
  const passed = /* @__PURE__ */ new Set();
  const reported = /* @__PURE__ */ new Map();
  const listed = /* @__PURE__ */ new Map();
  const captured = /* @__PURE__ */ new Map();
  let failedResult;
  let section;
  let list;
  let running;
  for (const line of lines) {
    const { text: text4 } = line;
    const heading = text4.startsWith("---- ") ? CAPTURED.exec(text4)?.[1] : void 0;
    if (heading) {
      captured.set(heading, section = [line]);
      list = void 0;
    } else if (/^(?:failures|successes):(?! *\d)/.test(text4)) {
      section = void 0;
      list = [];
    } else if (results.has(line)) {
      if (text4.startsWith(`${TESTS_END}FAILED`)) {
        failedResult = line;
        for (const item of list ?? []) listed.set(item.text.trim(), item);
      }
      section = list = void 0;
    } else if (section) section.push(line);
    else if (list) {
      if (!isBlank(text4)) list.push(line);
    } else {
      const { 1: name = running, 2: rest = text4 } = TEST_BEGINS.exec(text4) ?? [];
      const result = /^(?:ok|FAILED|ignored)\b/.exec(rest)?.[0];
      const quiet = QUIET_FAILURE.exec(text4)?.[1];
      if (name && result === "ok") passed.add(name);
      else if (name && result === "FAILED") reported.set(name, line);
      else if (quiet) reported.set(quiet, line);
      else if (!result) binary.uncaptured.push(rest === text4 ? line : { ...line, text: rest });
      running = result ? void 0 : name;
    }
  }
  const failures = listed.size > 0 || binary.state === "finished" && !failedResult ? listed : reported;
  const byThread = outputByThread(binary.uncaptured);
  binary.passed = [...passed].filter((name) => !failures.has(name));
  binary.failed = [...failures].map(([name, line]) => ({
    name,
    line: reported.get(name) ?? line,
    output: captured.get(name) ?? byThread.get(name) ?? []
  }));
  if (failedResult && failures.size === 0)
    binary.failed.push({ line: failedResult, output: binary.uncaptured });
  if (running && binary.state === "unfinished") binary.running = running;
  return binary;
}
function outputByThread(lines) {
  const byThread = /* @__PURE__ */ new Map();
  let current;
  for (const line of lines) {
    const thread = line.text.includes("thread '") ? PANIC.exec(line.text)?.[1] : void 0;
    if (thread !== void 0) byThread.set(thread, current = []);
    current?.push(line);
  }
  return byThread;
}
function addCrash(binary, closing) {
  const [line] = closing;
  if (!line || !TESTS_FAILED.test(line.text) || /targets? failed/.test(line.text)) return;
  const cause = closing.find(({ text: text4 }) => PROCESS_EXITED.test(text4));
  const exit = cause && { ...cause, text: howItExited(cause.text) };
  if (binary.state === "finished" && binary.failed.length > 0 && !exit?.text.includes("signal")) return;
  const neverRan = closing.some(({ text: text4 }) => NEVER_EXECUTED.test(text4));
  const output = neverRan ? closing : binary.uncaptured;
  const crash = { name: crashedTest(binary), line, output, exit: exit ?? line };
  binary.failed.push(crash);
  if (binary.state === "no-result") binary.state = "unfinished";
}
function crashedTest({ uncaptured, failed, passed, running, state }) {
  if (state === "finished") return void 0;
  const reported = /* @__PURE__ */ new Set(["main", "<unnamed>", ...passed, ...failed.map(({ name }) => name)]);
  const threads = uncaptured.flatMap(({ text: text4 }) => (OVERFLOW.exec(text4) ?? PANIC.exec(text4))?.[1] ?? []);
  return running ?? threads.findLast((thread) => !reported.has(thread));
}

// src/log/tests/libtest-json.ts
var eventSchema = union([
  object({ type: literal("suite"), event: literal("started"), test_count: number2() }),
  object({ type: literal("suite"), event: _enum(["ok", "failed"]) }),
  object({ type: literal("test"), event: string2(), name: string2(), stdout: optional(string2()) })
]);
var MOST_OUTPUT_LINES = 200;
var HarnessEvents = class {
  /** The harness gives its failed tests' output after all their results. */
  heldBack = [];
  outputLines = 0;
  /** Nothing if the line is no such event. */
  read({ number: number3, text: text4 }) {
    const { data } = text4.startsWith('{ "type": ') ? eventSchema.safeParse(parseJson(text4)) : {};
    if (!data) return void 0;
    const lineOf = (said) => ({ number: number3, text: bounded(said) });
    if (data.type === "suite") {
      const output2 = this.heldBack;
      this.heldBack = [];
      if (data.event === "started") return [lineOf(`running ${data.test_count} tests`)];
      if (data.event === "ok") return [lineOf(`${TESTS_END}ok.`)];
      return output2.concat(lineOf(`${TESTS_END}FAILED.`));
    }
    const { name, event, stdout = "" } = data;
    if (event !== "failed") return event === "ok" ? [lineOf(`test ${name} ... ok`)] : [];
    const output = this.outputLines < LINES_READ_WHOLE ? stdout.split("\n").slice(-MOST_OUTPUT_LINES) : [];
    this.outputLines += output.length;
    for (const said of [`---- ${name} stdout ----`, ...output])
      this.heldBack.push({ ...lineOf(said), fromTest: true });
    return [lineOf(`test ${name} ... FAILED`)];
  }
};

// src/util/collections.ts
function compareText(a = "", b = "") {
  return a < b ? -1 : a > b ? 1 : 0;
}
function sortedUnique(items) {
  const known = [...items].filter((item) => item !== void 0);
  return known.length < 2 ? known : [...new Set(known)].sort();
}
function getOrAdd(map, key, make) {
  let value = map.get(key);
  if (value === void 0) map.set(key, value = make());
  return value;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function orNothing(items) {
  return items.length > 0 ? items : void 0;
}

// src/log/tests/nextest.ts
var STARTING = /^ *Starting \d+ tests? across \d+ binar/;
var STATUS2 = /^( *(?:TRY \d+ )?([A-Z][A-Z\d +/-]{1,20}?)) \[[^\]]{1,20}\] (?:\[[^\]]{1,40}\] )?(?:\([^)]{1,20}\) )?(\S+) +(\S.*)$/;
var SUMMARY = /^ *Summary \[[^\]]{1,20}\] (\d+\/)?\d+ tests? run: (.*)/;
var CANCELLING = /^ *(?:Cancell?ing|Killing) due to (.{1,40})/;
var PASSED = /^(?:PASS|LEAK|FLAKY .*|TMPASS|TIMEOUT-PASS|SLOW ?\+ ?(?:LEAK|TMPASS))$/;
var FAILED = /^(?:FAIL|FAIL \+ LEAK|FL\+LK|XFAIL|LEAK-FAIL|LKFAIL|FLKY-FL .*)$/;
var DIED = /^(?:TIMEOUT|TMT|ABO?RT.*|SIG.*|HUP|INT|QUIT|ILL|TRAP|BUS|FPE|KILL|SEGV|PIPE|(?:VT)?ALRM|TERM|XCPU|XFSZ|PROF)$/;
var STOPPED = /^(?:SIG ?)?(?:INT|TERM|HUP|QUIT|KILL)$/;
var OUTPUT_HEADING = /^(?: *std(?:out|err) ─| *output ─|(?:---|─+) (?:TRY \d+ )?(?:STD(?:OUT|ERR)|OUTPUT):|─{4})/;
var OUTPUT_INDENT = "    ";
var nextest = {
  begins: ({ text: text4 }) => STARTING.test(text4),
  read(lines, from) {
    const tests = /* @__PURE__ */ new Map();
    let output;
    let summary;
    let summaryLine;
    let interrupted = false;
    let at = from + 1;
    for (let line; line = lines[at]; at++) {
      const { text: text4 } = line;
      if (STARTING.test(text4) && text4.indexOf("Starting") + "Starting".length === VERB_COLUMN) break;
      if (summary && endsTheRun(text4)) break;
      const [, verb = "", status = "", binary = "", name = ""] = STATUS2.exec(text4) ?? [];
      const cancelling = CANCELLING.exec(text4)?.[1];
      if (verb !== "" && (verb.length <= VERB_COLUMN || !verb.startsWith(" "))) {
        if (![PASSED, FAILED, DIED].some((result) => result.test(status))) continue;
        const test = summary ? tests.get(`${binary} ${name}`) : void 0;
        output = test?.output ?? [];
        if (!test && !(interrupted && STOPPED.test(status)))
          tests.set(`${binary} ${name}`, { binary, name, status, line, output });
      } else if (cancelling) interrupted ||= /signal|interrupt/.test(cancelling);
      else if (!summary && SUMMARY.test(text4)) {
        summary = SUMMARY.exec(text4) ?? void 0;
        summaryLine = line;
      } else if (!OUTPUT_HEADING.test(text4))
        output?.push(
          text4.startsWith(OUTPUT_INDENT) ? { ...line, text: text4.slice(OUTPUT_INDENT.length) } : line
        );
    }
    const allRan = summary !== void 0 && summary[1] === void 0 && !interrupted;
    const binaries = binariesOf([...tests.values()], allRan);
    const unnamed = !interrupted && failuresIn(summary?.[2]) > binaries.flatMap(({ failed }) => failed).length;
    binaries.push({
      name: ALL_BINARIES,
      state: allRan ? "finished" : "unfinished",
      passed: [],
      failed: unnamed && summaryLine ? [{ line: summaryLine, output: [] }] : [],
      uncaptured: []
    });
    return { binaries, end: at, interrupted, failedFast: summary?.[1] !== void 0 && !interrupted };
  }
};
var ALL_BINARIES = "nextest";
function failuresIn(counts = "") {
  return [...counts.replace(/\([^)]*\)/g, "").matchAll(/\b(\d+) (?:failed|timed out|exec failed)/g)].reduce(
    (sum, [, amount]) => sum + Number(amount),
    0
  );
}
function endsTheRun(text4) {
  return TESTS_FAILED.test(text4) || ERROR_HEADLINE.test(text4) || (ANNOUNCEMENT.test(text4) || FINISHED.test(text4) || text4.startsWith("   Doc-tests ")) && text4.charAt(VERB_COLUMN) === " ";
}
function binariesOf(tests, allRan) {
  const binaries = /* @__PURE__ */ new Map();
  for (const { binary, name, status, line, output } of tests) {
    const run = getOrAdd(binaries, binary, () => ({
      name: binary,
      state: allRan ? "finished" : "unfinished",
      passed: [],
      failed: [],
      uncaptured: []
    }));
    if (PASSED.test(status)) run.passed.push(name);
    else
      run.failed.push({
        name,
        line,
        output,
        exit: DIED.test(status) ? line : void 0
      });
  }
  return [...binaries.values()];
}

// src/log/tests/phases.ts
var RUNNERS = [nextest, libtest];
function splitPhases(lines) {
  const build = [];
  const binaries = [];
  let failedFast = false;
  let endsInTests = false;
  for (let at = 0, line; line = lines[at]; ) {
    const current = line;
    const runner = RUNNERS.find((candidate) => candidate.begins(current));
    endsInTests = runner !== void 0;
    if (!runner) {
      build.push(line);
      at++;
      if (TESTS_FAILED.test(line.text) && !line.text.includes("test run"))
        failedFast = line.text.startsWith("error: test");
      continue;
    }
    const output = runner.read(lines, at);
    for (const binary of output.binaries) binaries.push(binary);
    failedFast = output.failedFast ?? false;
    at = output.end;
    if (output.interrupted && TESTS_FAILED.test(lines[at]?.text ?? "")) at++;
  }
  return { build, tests: { binaries: withUniqueNames(binaries), failedFast }, endsInTests };
}
function withUniqueNames(binaries) {
  const seen = /* @__PURE__ */ new Map();
  return binaries.filter(
    ({ name, state, failed }) => name !== "" || state !== "no-result" || failed.length > 0 || binaries.length === 1
  ).map((binary) => {
    const times = ++getOrAdd(seen, binary.name, () => ({ times: 0 })).times;
    return binary.name !== "" && times === 1 ? binary : { ...binary, name: `${binary.name} #${times}`.trim() };
  });
}
function hasFailedTests({ binaries }) {
  return binaries.some(({ failed }) => failed.length > 0);
}
function hasUnfinishedTests({ binaries }) {
  return binaries.some(({ state }) => state === "unfinished");
}

// src/log/repair/decorations.ts
import { stripVTControlCharacters } from "node:util";
var RUNNER_PREFIX = /(?<=^|\n)(?:[^\t\n]{1,200}\t[^\t\n]{1,200}\t)?\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: |(?=\n))/g;
var RUNNER_LEVEL = /(?<=^|\n)##\[(?:error|warning)\]/g;
var INNER_BOM = /(?<=\n)\ufeff/g;
var JOB_LINE = /(?<=^|\n)([^\t\n]{1,200})\t[^\t\n]{1,200}\t\ufeff?\d{4}-\d\d-\d\dT\d\d:/g;
var BUILDKIT_PREFIX = /(?<=^|\n)#\d{1,4} \d{1,5}\.\d{1,3}(?: |(?=\n))/g;
var BUILDKIT_REPEAT = /(?<=^|\n)\d{1,5}\.\d{1,3} [^\n]*/g;
var OVERWRITTEN_BARS = /(?<=^|\n)(?:(?: {1,13}(?:(?:[A-Z][a-z]+ )?\[[ =>\d]|Downloading \d+ crate)[^\n\r]{0,1000}| {0,1000})\r){1,100000}/g;
var RECORD_OF_2018 = /(?<=^|\n)([ \t]{0,64})[A-Z][a-z]{2} \d\d \d\d:\d\d:\d\d\.\d{3} (INFO|WARN|ERRO) ((?:ka)?blam!(?: |(?=\n)))?/g;
var MAY_BE_ESCAPE = /\x1b[^\n\x1b]{0,255}(?:\x1b\\)?/g;
function replaced(text4, pattern, by = () => "") {
  if (text4.search(pattern) < 0) return text4;
  return inPieces(text4, (lines) => lines.replace(pattern, by));
}
var SCATTERED_MARKS = ["\x1B", "\r", "\xA0", "\uFEFF", "##["];
function mayHaveScatteredMarks(text4) {
  return SCATTERED_MARKS.some((mark) => text4.includes(mark));
}
function withoutColours(text4) {
  return replaced(text4, MAY_BE_ESCAPE, (part) => stripVTControlCharacters(part));
}
function withUnixNewlines(text4) {
  return text4.includes("\n") ? replaced(text4, /\r{1,2}(?:\n|$)/g, () => "\n") : text4.split("\r").join("\n");
}
function withoutTrailingBlanks(text4) {
  return replaced(text4, /(?<![ \t])[ \t]+(?=\n|$)/g);
}
function undecorate(text4) {
  const spaced = replaced(withoutColours(text4), /\u00a0/g, () => " ");
  const bare = [INNER_BOM, RUNNER_PREFIX, RUNNER_LEVEL, OVERWRITTEN_BARS].reduce(
    (rest, mark) => replaced(rest, mark),
    spaced
  );
  const built = replaced(bare, BUILDKIT_PREFIX);
  return replaced(
    built.length < bare.length ? replaced(built, BUILDKIT_REPEAT) : built,
    RECORD_OF_2018,
    (_, indent = "", level = "", stream) => {
      const output = stream ? stream.startsWith("ka") ? "[stderr] " : "[stdout] " : "";
      return `${indent}[${level === "ERRO" ? "ERROR" : level}] ${output}`;
    }
  );
}
function splitJobs(text4, isLog) {
  const starts = [];
  if (text4.includes("	")) {
    for (const { 1: name = "", index } of text4.matchAll(JOB_LINE))
      if (name !== starts.at(-1)?.name) starts.push({ name, offset: index });
  }
  if (starts.length < 2 || isLog(text4.slice(0, starts[0]?.offset))) return [{ text: text4, firstLine: 1 }];
  const jobs = /* @__PURE__ */ new Map();
  let line = 1;
  starts.forEach(({ name, offset }, index) => {
    const part = text4.slice(index === 0 ? 0 : offset, starts[index + 1]?.offset);
    const job = jobs.get(name);
    if (job) job.text += part;
    else jobs.set(name, { name, text: part, firstLine: line });
    for (let at = part.indexOf("\n"); at >= 0; at = part.indexOf("\n", at + 1)) line++;
  });
  return [...jobs.values()];
}
function unindent(text4, indent) {
  if (indent === "") return text4;
  return replaced(text4, new RegExp(`(?<=^|\\n)(?:${indent}|${indent.trimEnd()}(?=\\n))`, "g"));
}

// src/log/cargo/json-messages.ts
var message = union([
  object({ reason: literal("build-finished"), success: boolean2() }),
  object({
    reason: literal("compiler-message"),
    package_id: optional(string2()),
    message: object({
      level: string2(),
      message: string2(),
      rendered: nullish(string2()),
      code: nullish(object({ code: string2() }))
    })
  })
]);
var LINES_TO_THE_PLACE = 2;
function isCargoMessage(text4) {
  return text4.startsWith('{"reason":');
}
function readCargoMessage({ number: number3, text: text4 }, linesSoFar) {
  const { data } = message.safeParse(parseJson(text4));
  if (data?.reason === "build-finished") return { lines: [], buildSucceeded: data.success };
  if (!data?.message.level.startsWith("error")) return { lines: [] };
  const { level, rendered, code } = data.message;
  const plain = withoutColours(rendered ?? `${level}: ${data.message.message}`);
  const facts = { code: code?.code, package: parsePackageId(bounded(data.package_id ?? "")) };
  const lines = [
    ...plain.split("\n", linesSoFar < LINES_READ_WHOLE ? LINES_READ_WHOLE : LINES_TO_THE_PLACE),
    ""
  ];
  return {
    lines: lines.map((line, index) => ({
      number: number3,
      text: bounded(line),
      facts: index === 0 ? facts : void 0
    }))
  };
}
function parsePackageId(id) {
  const old = /^(\S+) (\S+) \((\w+)\+(.*)\)$/.exec(id);
  if (old) return { name: old[1] ?? "", version: old[2] ?? "", source: sourceOf(old[3], old[4]) };
  const [, kind, url = "", name, version2] = /^(\w+)\+([^#]*)#(?:([^@]+)@)?(.+)$/.exec(id) ?? [];
  if (!version2) return void 0;
  return { name: name ?? url.split("?")[0]?.split("/").at(-1) ?? "", version: version2, source: sourceOf(kind, url) };
}
function sourceOf(kind = "", url = "") {
  return kind === "path" ? url.replace(/^file:\/\//, "") : kind === "git" ? url : void 0;
}

// src/log/cargo/plain-log.ts
var LAST_LINE_STATUS = /(?<![(\w] ?\(|: )exit status: (\d{1,3})\s*$/;
var STATUS3 = /^(?:exit status: |Process completed with exit code |(?:#\d+ )?ERROR: .{0,2000}did not complete successfully: exit code: )([1-9]\d{0,2})\.?\s*$/;
var STOPPED2 = /^(?:(?:.{1,200}: +\d+ )?(?:Killed|Terminated)(?: {2}.*)?$|The (?:operation was canceled|runner has received a shutdown signal|job (?:running on runner .* )?has exceeded the maximum|action .* has timed out))/;
var MAY_BE_GLUED = /^test |error: /;
var UNUSED_PATCH = /^(?:warning: )?[Pp]atch `([\w-]+) v[^`]*` was not used in the crate graph/;
function parsePlainLog(log) {
  const { lines, messages, supervisor, buildSucceeded, partlyRead } = readLines(log);
  const { build, tests, endsInTests } = splitPhases(lines);
  const progress = followProgress(build, messages, buildSucceeded);
  const failedTest = tests.binaries.flatMap(({ failed }) => failed)[0]?.line.number;
  const ranTests = tests.binaries.length > 0;
  const stopsAtTests = endsInTests || hasFailedTests(tests) || hasUnfinishedTests(tests);
  const step = progress.failedStep ?? (stopsAtTests ? "test" : progress.lastStep);
  const statuses = supervisor.flatMap(
    ({ text: text4 }) => (STATUS3.exec(text4) ?? LAST_LINE_STATUS.exec(text4))?.[1] ?? []
  );
  return {
    output: {
      step,
      sandboxed: false,
      newlinesLost: log.newlinesLost,
      partlyRead,
      program: step === "prepare" ? "cargo" : "compiler",
      messages,
      build,
      tests: step === "test" || hasFailedTests(tests) ? tests : void 0,
      supervisor
    },
    // Under `--quiet` nothing is announced, and tests that ran are the proof of the build.
    finished: progress.finished ?? ranTests,
    hasError: progress.failedStep !== void 0 || failedTest !== void 0 || supervisor.some(({ text: text4 }) => STOPPED2.test(text4)),
    exitStatus: statuses.length > 0 ? Number(statuses.find((status) => status !== "0") ?? 0) : void 0,
    stepBegins: step === "test" ? progress.lastFinished : progress.stepBegins,
    unusedPatches: [...new Set(build.flatMap(({ text: text4 }) => UNUSED_PATCH.exec(text4)?.[1] ?? []))].sort()
  };
}
function readLines(log) {
  const sorted = { lines: [], messages: [], supervisor: [], partlyRead: false };
  const { lines, messages, supervisor } = sorted;
  const length = log.text.trimEnd().length;
  const chooser = new LineChooser(countLines(log.text, 0, length));
  const events = new HarnessEvents();
  let inTests = false;
  forEachLine(log, START_OF_TEXT, length, (offset, end, number3) => {
    const whole = log.text.slice(offset, end);
    if (!chooser.chooses(whole)) return;
    const ofEvent = events.read({ number: number3, text: whole });
    if (ofEvent) {
      for (const line of ofEvent) lines.push(line);
      return;
    }
    const text4 = bounded(whole);
    inTests = /^running \d+ test/.test(text4) || inTests && !text4.startsWith(TESTS_END);
    const lastStatus = end >= length ? LAST_LINE_STATUS.exec(text4) : null;
    if (lastStatus) {
      lines.push({ number: number3, text: text4.slice(0, lastStatus.index) });
      supervisor.push({ number: number3, text: lastStatus[0] });
    } else if (text4.startsWith(BUILDER_HEADER)) return;
    else if ((STATUS3.test(text4) || STOPPED2.test(text4)) && (!inTests || /^(?:Process|The|#)/.test(text4) || length - end < 20))
      supervisor.push({ number: number3, text: text4 });
    else if (isCargoMessage(whole) && !inTests) {
      const message2 = readCargoMessage({ number: number3, text: whole }, messages.length);
      for (const rendered of message2.lines) messages.push(rendered);
      if (sorted.buildSucceeded !== false)
        sorted.buildSucceeded = message2.buildSucceeded ?? sorted.buildSucceeded;
    } else if (MAY_BE_GLUED.test(text4)) lines.push(...unglue({ number: number3, text: text4 }));
    else lines.push({ number: number3, text: text4 });
  });
  sorted.partlyRead = chooser.ranOut;
  return sorted;
}
function followProgress(build, messages, buildSucceeded) {
  const progress = {
    lastStep: "prepare",
    stepBegins: 0,
    lastFinished: 0,
    finished: buildSucceeded
  };
  let buildStep = messages.length > 0 || buildSucceeded !== void 0 ? "build" : void 0;
  let building = false;
  for (const { text: text4, number: number3 } of build) {
    if (isBlank(text4)) continue;
    const isOver = progress.failedStep !== void 0 && progress.failedStep !== "prepare";
    if (FINISHED.test(text4)) {
      progress.finished = true;
      building = false;
      if (!isOver) progress.stepBegins = progress.lastFinished = number3;
    } else if (ANNOUNCEMENT.test(text4)) {
      if (!building && !isOver) progress.stepBegins = number3;
      progress.finished = false;
      building = true;
      if (/^ *Checking /.test(text4)) buildStep = "check";
      else if (/^ *Documenting /.test(text4)) buildStep = "doc";
      else buildStep ??= "build";
    } else if (/^ *(?:Updating|Downloading|Locking) /.test(text4) && progress.finished) {
      progress.finished = false;
    } else if (ERROR_HEADLINE.test(text4) && !isOver) {
      const compiling = BUILD_FAILED.test(text4) || SCRIPT_ERROR.test(text4) || text4.startsWith("error[");
      const atBuild = compiling || building || text4.includes("build.warnings");
      progress.failedStep = TESTS_FAILED.test(text4) ? "test" : atBuild ? buildStep ?? "build" : "prepare";
    }
  }
  progress.lastStep = buildStep ?? "prepare";
  if (messages.length > 0 || buildSucceeded === false) progress.failedStep = progress.lastStep;
  return progress;
}

// src/crater/modes.ts
var MODES = /* @__PURE__ */ new Map([
  ["testing", { name: "build-and-test", steps: ["build", "test-build", "test"] }],
  ["building", { name: "build-only", steps: ["build", "test-build"] }],
  ["checking", { name: "check-only", steps: ["check"] }],
  ["linting", { name: "clippy", steps: ["clippy"] }],
  ["documenting", { name: "rustdoc", steps: ["doc"] }],
  ["fixing", { name: "fix", steps: ["fix"] }],
  ["checking unstable", { name: "unstable-features", steps: [] }]
]);

// src/log/crater/command.ts
var RUNNING = /\[INFO\] running `(?:Command \{ std: )?(?:"docker" "(?=(?:create|exec|inspect|rm|start|stop)\b))?/y;
var GIT = /"git" /y;
var OTHER_DOCKER = /"docker" "\w/y;
var CARGO_ARGUMENTS = /(?<=cargo" "|=cargo )\+(?:[^" \n]+"? "?([\w-]+))?/y;
var LONGEST_ARGUMENTS = 2e3;
var QUOTE = '"'.charCodeAt(0);
function parseCommand(text4, offset, end) {
  const at = endOfMatch(RUNNING, text4, offset);
  if (at < 0) return void 0;
  if (text4.charCodeAt(at - 1) === QUOTE) return dockerCommand(text4, at, end);
  if (text4.charCodeAt(at) !== QUOTE) return { program: "cargo" };
  if (endOfMatch(GIT, text4, at) >= 0)
    return { program: "git", readsCommit: text4.startsWith('"git" "rev-parse"', at) };
  return endOfMatch(OTHER_DOCKER, text4, at) < 0 ? { program: "cargo" } : docker("other");
}
function docker(action, step, quiet = false) {
  return { program: "docker", action, step, quiet };
}
function dockerCommand(text4, at, end) {
  const initial = text4[at];
  if (initial === "s") return docker("other");
  if (initial === "i") return docker("inspect");
  if (initial === "r") return docker("rm");
  const action = initial === "c" ? "create" : "exec";
  const words = text4.slice(at, end);
  for (let plus = words.indexOf("+"); plus >= 0; plus = words.indexOf("+", plus + 1)) {
    CARGO_ARGUMENTS.lastIndex = plus;
    const match = CARGO_ARGUMENTS.exec(words);
    if (!match) continue;
    const cargoArguments = words.slice(plus, plus + LONGEST_ARGUMENTS);
    const quiet = cargoArguments.includes("q") && /"(?:-q|--quiet)"/.test(cargoArguments);
    return docker(action, stepOf(match[1], cargoArguments), quiet);
  }
  return docker(action);
}
function stepOf(subcommand, cargoArguments) {
  switch (subcommand) {
    case "metadata":
    case "check":
    case "clippy":
    case "fix":
    case "doc":
      return subcommand;
    case "test":
      return cargoArguments.includes("--no-run") ? "test-build" : "test";
    case "rustdoc":
      return "docs-rs";
    default:
      return "build";
  }
}

// src/log/crater/ending.ts
var CONTAINER_ID = /^\[INFO\] \[stdout\] [0-9a-f]{64}\s*$/;
var TRAILER_START = /^(?:overridden task result to |this task or one of its parent failed|command failed: |sandbox container could not)/;
function findEnding(text4, lastRecord, last) {
  const recordEnd = lastRecord.offset < 0 ? -1 : lineEnd(text4, lastRecord.offset);
  const record = text4.slice(Math.max(0, lastRecord.offset), Math.max(0, recordEnd));
  const rest = text4.slice(recordEnd + 1);
  if (record.startsWith("[WARN] crate skipped") || /(?:^|\n)crate skipped\s{0,8}$/.test(rest))
    return { ending: "skipped" };
  const trailer = findTrailer(text4, { offset: recordEnd + 1, line: lastRecord.line + 1 }, record === "");
  if (trailer) return { ending: "trailer", trailer };
  if (rest.startsWith("[")) return { ending: "cut-off" };
  return { ending: endingAfter(record, text4, last) };
}
function endingAfter(record, text4, last) {
  if (record.startsWith("[INFO] unstable-feature: ")) return "features-listed";
  if (last.action === "rm") {
    const removalFailed = record.startsWith("[ERROR] ") && text4.includes("\n[ERROR] failed to delete container", last.to);
    return CONTAINER_ID.test(record) || removalFailed ? "removed" : "cut-off";
  }
  if (last.action === "create" && /^\[INFO\] \[stderr\] (?!WARN)\S.{8}/.test(record)) return "create-failed";
  return last.action === "inspect" && record.endsWith("`") ? "inspected" : "cut-off";
}
function findTrailer(text4, from, noRecords) {
  let blankLines = 0;
  for (let { offset, line } = from; offset < text4.length; line++) {
    const end = lineEnd(text4, offset);
    const content = text4.slice(offset, end).trim();
    if (content !== "" && (blankLines >= 2 || TRAILER_START.test(content))) return { offset, line };
    if (content !== "" && !noRecords) return void 0;
    blankLines = content === "" ? blankLines + 1 : 0;
    offset = end + 1;
  }
  return void 0;
}

// src/log/crater/records.ts
var RECORD_PREFIX = /\[(?:INFO|WARN|ERROR)\] /;
var OUTPUT_COLUMN = "[INFO] [stderr] ".length;
var MESSAGE_COLUMN = "[INFO] ".length;
var STREAM_COLUMN = "[INFO] [std".length;
var BRACKET = "[".charCodeAt(0);
var LETTER_I = "I".charCodeAt(0);
var LETTER_O = "o".charCodeAt(0);
function mayBeRecord(text4, offset) {
  return text4.charCodeAt(offset) === BRACKET;
}
function isOutput(text4, offset) {
  return text4.charCodeAt(offset + MESSAGE_COLUMN) === BRACKET && text4.charCodeAt(offset + 1) === LETTER_I;
}
function isStdout(text4, offset) {
  return text4.charCodeAt(offset + STREAM_COLUMN) === LETTER_O;
}

// src/log/crater/last-command.ts
var LETTER_E = "e".charCodeAt(0);
var LETTER_W = "w".charCodeAt(0);
var LastCommand = class {
  constructor(step, program, from) {
    this.step = step;
    this.program = program;
    this.from = from;
  }
  step;
  program;
  from;
  /** Where the container's removal begins. */
  to;
  /** The one last seen. */
  action;
  /** A container is being set up, and cargo's arguments are yet to come. */
  pending = false;
  quiet = false;
  /** Crater stopped the command, or lost its output. */
  interrupted = false;
  /** Where its lines and crater's alerts are. Compiler warnings, which are most of a build, prove nothing and are left out. */
  offsets = [];
  lineNumbers = [];
  inWarning = false;
  addOutput(text4, offset, line) {
    if (isStdout(text4, offset) && this.step !== "test") {
      const from = offset + OUTPUT_COLUMN;
      const first = text4.charCodeAt(from);
      if (first === LETTER_W) this.inWarning ||= text4.startsWith("warning", from);
      else if (first === LETTER_E && text4.startsWith("error", from)) this.inWarning = false;
      if (this.inWarning) return;
    }
    this.add(offset, line);
  }
  add(offset, line) {
    this.offsets.push(offset);
    this.lineNumbers.push(line);
  }
};

// src/log/crater/frame.ts
var HEADER = new RegExp(
  `^\\[INFO\\] (${[...MODES.keys()].reverse().join("|")}) (\\S+(?: \\(local\\))?) against (.+)$`,
  "s"
);
var DOWNLOAD = /^\[INFO\] (?:fetching crate (\S+) (\S+)\.\.\.|crate (\S+) (\S+) is already in cache|(?:cloning|updating cached) repository (\S+))/;
var MAY_BE_HEADER = new RegExp(`\\[INFO\\] (?:${[...MODES.keys()].join("|")}) `, "y");
var MAY_BE_DOWNLOAD = /\[INFO\] (?:fetching|crate|cloning|updating) /y;
var EXTRACTING = /\[INFO\] extracting crate/y;
var ALERT = /\[(?:WARN\] |ERROR\] |INFO\] error running)/y;
var TELLING = new RegExp(anyOf(MAY_BE_HEADER, MAY_BE_DOWNLOAD, EXTRACTING, ALERT), "y");
var INFO = /\[INFO\] /y;
var COMMIT = /\n\[INFO\] \[stdout\] ([0-9a-f]{40})\b/y;
var BUILD_PATH = /\/builds\/worker-\d+-tc([12])\//;
function parseCraterLogs(whole) {
  const logs = [];
  for (let source = whole; ; ) {
    const { frame, next } = readFrame(source.text);
    if (!next) return [...logs, { source, frame }];
    const text4 = source.text.slice(0, next.offset);
    logs.push({ source: { ...source, text: text4 }, frame: readFrame(text4).frame });
    const firstLine = source.firstLine + (source.newlinesLost ? 0 : next.line - 1);
    source = { ...source, text: source.text.slice(next.offset), firstLine };
  }
}
function readFrame(text4) {
  const reader = new FrameReader(text4);
  let [lastOffset, lastLine] = [-1, 0];
  for (let offset = 0, line = 1; offset < text4.length && !reader.next; line++) {
    const end = lineEnd(text4, offset);
    let isRecord = mayBeRecord(text4, offset);
    if (!isRecord) reader.readTrailerLine(offset, end, line);
    else if (isOutput(text4, offset)) reader.log.last.addOutput(text4, offset, line);
    else isRecord = reader.read(offset, end, line);
    if (isRecord) {
      lastOffset = offset;
      lastLine = line;
    }
    offset = end + 1;
  }
  const { log, next } = reader;
  return { frame: next ? log : reader.finish({ offset: lastOffset, line: lastLine }), next };
}
var FrameReader = class {
  constructor(text4) {
    this.text = text4;
  }
  text;
  /** Where another log begins. */
  next;
  log = {
    attempts: 0,
    steps: [],
    last: new LastCommand("download", "git", START_OF_TEXT),
    ending: "cut-off"
  };
  headerRecord = "";
  truncated = false;
  /** The last download, which opens a log unless the attempt before it is made again. */
  download;
  /** False if the line is not a record after all. */
  read(offset, end, line) {
    const { text: text4 } = this;
    const command = parseCommand(text4, offset, end);
    if (command) this.readCommand(command, offset, { offset: end + 1, line: line + 1 });
    else if (endOfMatch(TELLING, text4, offset) >= 0)
      this.readTelling(text4.slice(offset, end), { offset, line });
    else if (endOfMatch(INFO, text4, offset) < 0) return false;
    if (this.log.header && !this.log.side) {
      const worker = BUILD_PATH.exec(text4.slice(offset, end))?.[1];
      if (worker) this.log.side = worker === "1" ? "start" : "end";
    }
    return true;
  }
  /** A trailer has no final newline, so the next log's first record may be glued to it. */
  readTrailerLine(offset, end, line) {
    const at = this.text.slice(offset, end).indexOf("[INFO] ");
    if (at > 0) this.readDownload(this.text.slice(offset + at, end), { offset: offset + at, line });
  }
  finish(lastRecord) {
    const { log } = this;
    const { ending, trailer } = findEnding(this.text, lastRecord, log.last);
    log.trailer ??= trailer;
    if (this.truncated) log.ending = log.trailer ? "truncated-with-trailer" : "truncated";
    else log.ending = log.trailer ? "trailer" : ending;
    log.attempts ||= 1;
    return log;
  }
  readTelling(record, at) {
    const begins = (pattern) => endOfMatch(pattern, record, 0) >= 0;
    if (begins(MAY_BE_DOWNLOAD)) this.readDownload(record, at);
    else if (begins(MAY_BE_HEADER)) this.readHeader(record, at);
    else if (begins(EXTRACTING)) this.log.last = new LastCommand("prepare", "cargo", at);
    else this.readAlert(record, at);
  }
  readHeader(record, at) {
    const { log } = this;
    const header = parseHeader(record);
    if (!header) return;
    if (this.beginsAnotherLog(header, record)) {
      this.next = this.download ?? at;
      return;
    }
    this.download = void 0;
    log.attempts = record === this.headerRecord ? log.attempts + 1 : 1;
    this.headerRecord = record;
    log.header = header;
    log.side = log.trailer = void 0;
    log.steps = [];
    log.last = new LastCommand("prepare", "cargo", at);
  }
  readDownload(record, at) {
    const crate = downloadedCrate(record);
    if (crate === void 0) return;
    const { log } = this;
    if (log.downloaded !== void 0 && log.downloaded !== crate) this.next = at;
    else if (log.header) this.download ??= at;
    log.downloaded ??= crate;
  }
  /** A step's verdict is never retried. For a while, crater began each end log with the whole start log. */
  beginsAnotherLog(header, record) {
    const { header: earlier, steps, side } = this.log;
    if (!earlier) return false;
    if (record === this.headerRecord) return this.download !== void 0 && steps.length > 1;
    const sameCrate = idFromHeader(header.crate) === idFromHeader(earlier.crate) && header.experiment === earlier.experiment;
    return !sameCrate || this.download !== void 0 || side === "end";
  }
  readAlert(record, at) {
    if (!record.startsWith("[WARN] ")) this.log.last.add(at.offset, at.line);
    if (record.startsWith("[INFO] error running command")) this.log.last.interrupted = true;
    else if (record.startsWith("[ERROR] error running command") && this.log.last.to === void 0)
      this.log.last.interrupted = true;
    else if (record.startsWith("[ERROR] this task or one of its parent failed")) this.log.trailer = at;
    else if (/^\[WARN\] too (?:many lines|much data) in the log/.test(record)) this.truncated = true;
    else if (record.startsWith("[WARN] Retrying crate fetch"))
      this.log.last = new LastCommand("download", "git", at);
  }
  readCommand(command, offset, next) {
    const { log } = this;
    if (command.program !== "docker") {
      const step2 = log.header || command.program === "cargo" ? "prepare" : "download";
      log.last = new LastCommand(step2, command.program, next);
      if (command.program === "git" && command.readsCommit) log.commit = this.commitAt(next.offset - 1);
      return;
    }
    const { action, step, quiet } = command;
    if (step) {
      log.steps.push(step);
      log.last = new LastCommand(step, "docker", next);
      log.last.quiet = quiet;
      if (step !== "metadata") log.capLints ??= capLintsOf(this.text.slice(offset, next.offset));
    } else if (action === "create") {
      log.last = new LastCommand(nextStep(log) ?? log.last.step, "docker", next);
      log.last.pending = true;
    }
    log.last.action = action;
    if (action === "rm") log.last.to = offset;
  }
  commitAt(offset) {
    COMMIT.lastIndex = offset;
    return COMMIT.exec(this.text)?.[1];
  }
};
function nextStep({ header, steps }) {
  if (steps.length === 0) return "metadata";
  return header?.mode.steps.find((step) => !steps.includes(step));
}
function parseHeader(record) {
  const match = HEADER.exec(record);
  if (!match) return void 0;
  const { 1: verb = "", 2: crate = "", 3: rest = "" } = match;
  const mode = MODES.get(verb);
  const split = rest.lastIndexOf(" for ");
  if (!mode || split < 0) return void 0;
  return {
    mode,
    crate,
    toolchain: rest.slice(0, split),
    experiment: rest.slice(split + 5).trim()
  };
}
function downloadedCrate(record) {
  const match = DOWNLOAD.exec(record);
  if (!match) return void 0;
  const { 1: fetched, 2: fetchedVersion, 3: cached2, 4: cachedVersion, 5: url } = match;
  const name = fetched ?? cached2;
  return name ? `reg/${name}/${fetchedVersion ?? cachedVersion ?? ""}` : url && repositoryId(url);
}
function capLintsOf(record) {
  return /=--cap-lints=(allow|warn|deny|forbid)/.exec(record)?.[1];
}

// src/log/repair/lost-newlines.ts
var RECORD_START = new RegExp(` ?(?=${RECORD_PREFIX.source})`, "g");
var AFTER_CONTAINER_ID = /^(\[INFO\] \[stdout\] [0-9a-f]{64}) *(?=\S)/;
var TRAILER_START2 = /(?<!^\[ERROR\] |^\[ERROR\] caused by: )(?=overridden task result to |this task or one of its parent failed: |sandbox container could not be created: |command failed: exit |failed to (?:checkout http|remove '\/)|unable to download \S+ version )/;
var CARGO_LINE_START = / (?=error(?:\[E\d+\])?: (?!internal)|error: internal|warning: |(?:Compiling|Checking|Documenting) \S+ v\d|Finished [`\w]|Running (?:unittests|tests\/|target\/)|Doc-tests \S|running \d+ tests?\b|test result: |test \S{1,200} (?:- [^.]{1,200})?\.\.\. |failures:|---- \S{1,200} (?:- [^\n]{1,200}? )?stdout ----|thread '|memory allocation of \d|stack backtrace:|Caused by:|(?<!error: )process didn't exit|--- std|--> \S|\d+ \| |= (?:note|help): |note: the lint|For more information|\{"reason":|exit status: \d+ *$)|(?<=[^\s:])(?=error\[E\d+\]: |error: (?:could not|failed to|test failed))/g;
var TEST_LINE_START = / (?=Starting \d+ tests? across |(?<!TRY \d{1,3} |\+ )(?:TRY \d+ )?(?:[A-Z][A-Z+-]{2,12}|Summary) \[[ >\d.]{1,12}s\] |(?:Cancell?ing|Killing) due to |(?:std(?:out|err)|output) ─|─{12}|\S{1,200} --- FAILED)|(?<= --- FAILED) /g;
var CARGO_HEADING = /(--- std(?:out|err)|Caused by:|running \d+ tests?| stdout ----|panicked at \S{1,400}:\d+:\d+:) /g;
var MID_LINE_ERROR = /(?<=:|\bfatal) (?:error|warning)(?!: could not compile)/y;
function hasLostNewlines(text4, firstRecord) {
  const end = lineEnd(text4, firstRecord);
  const second = text4.indexOf("[INFO] ", firstRecord + 1);
  if (second >= 0 && second < end)
    return !text4.startsWith("[INFO] [std", firstRecord) || end >= text4.length - 1;
  return end >= text4.length - 1 && /.(?:\[(?:WARN|ERROR)\] |this task or one of its parent failed: )/.test(text4);
}
function restoreRecords(text4) {
  const records = text4.trimEnd().replace(RECORD_START, "\n").replace(/^\n/, "");
  const lastStart = records.lastIndexOf("\n") + 1;
  const last = records.slice(lastStart);
  const split = AFTER_CONTAINER_ID.test(last) ? last.replace(AFTER_CONTAINER_ID, "$1\n\n\n") : last.replace(TRAILER_START2, "\n\n\n");
  return records.slice(0, lastStart) + split;
}
function restoreCargoLines(text4) {
  return text4.trim().replace(CARGO_LINE_START, (space, at, whole) => {
    MID_LINE_ERROR.lastIndex = at;
    return MID_LINE_ERROR.test(whole) ? space : "\n";
  }).replace(TEST_LINE_START, "\n").replace(CARGO_HEADING, "$1\n");
}

// src/log/recognise.ts
var FIRST_RECORD = /\[INFO\] (?:fetching crate |crate \S+ \S+ is already in cache|cloning repository |updating cached repository |copying local crate |extracting crate |validating manifest |running `|\[std(?:out|err)\]|(?:testing|building|checking|linting|documenting|fixing) [^\n]{1,400} against )|\[WARN\] crate skipped|\[ERROR\] (?:this task or one|error running command)/;
var STARTS_WITH_RECORD = new RegExp(FIRST_RECORD.source, "y");
var ANY_RECORD = new RegExp(RECORD_PREFIX.source, "y");
function atLineStart(...patterns) {
  return new RegExp(`(?<=^|\\n)([ \\t>]{0,64})(${anyOf(...patterns).source})`);
}
var CRATER_LOG = atLineStart(
  FIRST_RECORD,
  /crate skipped\s{0,8}$|this task or one of its parent failed|overridden task result to /
);
var STATUSES = anyOf(
  /(?:Compiling|Checking|Documenting|Downloaded|Fresh) \S{1,200} v\d/,
  /Finished \S{1,200} (?:profile )?\[|Starting \d+ tests? across /,
  /Updating (?:crates\.io index|git repository `)|Downloading crates \.\.\.|Locking \d+ packages? to /
);
var TESTS_RUNNING = /running \d+ tests?\s/;
var MESSAGES = anyOf(/error[:[]|\{"reason":"(?:compiler|build)-|test result: /, TESTS_RUNNING);
var CARGO_STATUS = atLineStart(STATUSES);
var CARGO_AT_WORK = atLineStart(STATUSES, TESTS_RUNNING);
var CARGO_LINE = atLineStart(STATUSES, MESSAGES);
var OTHER_SIGN = atLineStart(
  MESSAGES,
  /exit status: \d+\s{0,8}$|Process completed with exit code \d/,
  /[^\n]{0,200}cargo: (?:command )?not found|(?:[^\n]{1,200}: +\d+ )?Killed(?: {2}[^\n]{0,400})?\s{0,8}$/
);
var SAMPLE = 512;
var MOST_STRAY_NULS = 8;
function isBinary(text4) {
  const [head2 = "", ...afterNuls] = text4.slice(0, SAMPLE).split("\0", MOST_STRAY_NULS + 2);
  return afterNuls.length > MOST_STRAY_NULS && !CARGO_AT_WORK.test(head2);
}
function untouchedCraterLog(text4) {
  const isUntouched = endOfMatch(STARTS_WITH_RECORD, text4, 0) >= 0 && // A copy may begin after the first line's prefix, so it takes the second to show that there is none.
  endOfMatch(ANY_RECORD, text4, lineEnd(text4, 0) + 1) >= 0 && !mayHaveScatteredMarks(text4) && !hasLostNewlines(text4, 0);
  return isUntouched ? { framing: "crater", text: text4, firstLine: 1, newlinesLost: false } : void 0;
}
function findLogs(text4) {
  const untouched = untouchedCraterLog(text4);
  if (untouched) return [untouched];
  if (isBinary(text4)) return [];
  const lines = withUnixNewlines(text4);
  if (lines.startsWith(BUILDER_HEADER))
    return [{ framing: "plain", text: undecorate(lines), firstLine: 1, newlinesLost: false }];
  return splitJobs(lines, holdsLog).flatMap(({ name, text: ofJob, firstLine }) => {
    const log = restore(ofJob);
    return log ? { ...log, firstLine, job: name } : [];
  });
}
function holdsLog(text4) {
  return restore(text4) !== void 0;
}
function restore(saved) {
  const text4 = undecorate(saved);
  return asCraterLog(text4) ?? (text4.trim().includes("\n") ? asCargoOutput(text4) : asOneLineOfCargo(text4));
}
function asCraterLog(text4) {
  const record = CRATER_LOG.exec(text4);
  if (!record || CARGO_AT_WORK.test(text4.slice(0, record.index))) return void 0;
  const records = unindent(text4, addedIndent(uncutLine(record, CRATER_LOG)));
  const newlinesLost = hasLostNewlines(records, CRATER_LOG.exec(records)?.index ?? 0);
  return { framing: "crater", text: newlinesLost ? restoreRecords(records) : records, newlinesLost };
}
function asCargoOutput(text4) {
  const status = CARGO_STATUS.exec(text4);
  const line = status ? uncutLine(status, CARGO_LINE) : OTHER_SIGN.exec(text4);
  if (!line) return void 0;
  return {
    framing: "plain",
    text: unindent(withoutTrailingBlanks(text4), addedIndent(line)),
    newlinesLost: false
  };
}
function asOneLineOfCargo(text4) {
  const begins = CARGO_STATUS.test(text4) || OTHER_SIGN.test(text4);
  if (!begins && !text4.startsWith("warning: ")) return void 0;
  const lines = withoutTrailingBlanks(restoreCargoLines(text4));
  return begins || CARGO_STATUS.test(lines) ? { framing: "plain", text: lines, newlinesLost: true } : void 0;
}
function uncutLine(first, kind) {
  const { input, index, 1: indent } = first;
  return index > 0 || indent !== "" ? first : kind.exec(input.slice(lineEnd(input, 0))) ?? first;
}
function addedIndent({ 1: indent = "", 2: words = "" }) {
  const ownIndent = CARGO_STATUS.test(words) ? VERB_COLUMN - words.indexOf(" ") : 0;
  return indent.slice(0, Math.max(0, indent.length - ownIndent));
}

// src/util/shorten.ts
function head(text4, length) {
  if (text4.length <= length) return text4;
  return text4.slice(0, isLowSurrogate(text4, length) ? length - 1 : length);
}
function shortenMiddle(text4, length) {
  if (text4.length <= length) return text4;
  const from = text4.length - Math.ceil(length / 2);
  return `${head(text4, Math.floor(length / 2) - 1)}\u2026${text4.slice(isLowSurrogate(text4, from) ? from + 1 : from)}`;
}
function isLowSurrogate(text4, index) {
  return (text4.charCodeAt(index) & 64512) === 56320;
}

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob2 = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob2;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob2(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode2 = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode2(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii } from "node:buffer";
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode3(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toStringLoose = (arr) => decode3(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii2 } from "node:buffer";

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached2 = mappers.get(encoding);
  if (cached2) return cached2;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached2 = decoders.get(encoding);
  if (cached2) return cached2;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if (isAscii2(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii2(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// src/util/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}
function ownCopy(text4) {
  return [text4.slice(0, 1), text4.slice(1)].join("");
}

// src/util/memo.ts
var MOST_CHARACTERS = 2e5;
var MOST_ANSWERS = 4e3;
var Memo = class {
  constructor(workOut) {
    this.workOut = workOut;
  }
  workOut;
  answers = /* @__PURE__ */ new Map();
  characters = 0;
  of(text4) {
    const known = this.answers.get(text4);
    if (known !== void 0) return known;
    if ((this.characters += text4.length) > MOST_CHARACTERS || this.answers.size === MOST_ANSWERS) {
      this.answers.clear();
      this.characters = text4.length;
    }
    const own2 = ownCopy(text4);
    const answer = this.workOut(own2);
    this.answers.set(own2, answer);
    return answer;
  }
};

// src/model/signature.ts
var LONGEST = 160;
function mask(message2) {
  return MASKED.of(message2.slice(0, 3 * LONGEST));
}
var MASKED = new Memo((message2) => {
  const masked = withoutLevel(message2).replace(/^= note: /, "").replace(/`[^`]*`|"[^"]*"|(?<!\w)'[^']*'(?!\w)|(?<![^\s(=])[^\s(=/]*\/\S*/g, "_").replace(/\b(?:0x[0-9a-f]+|\d[\d.]*)\b/g, "N");
  return head(masked, LONGEST).trim();
});
function isLintName(code) {
  return !/^E\d+$/.test(code);
}
function errorSignature(code, message2) {
  if (code === void 0) return mask(message2);
  return isLintName(code) ? code : `${code}: ${mask(message2)}`;
}

// src/log/cargo/lints.ts
var LINT_NOTE = /^ *= (?:note: (?:`#\[(?:warn|deny|forbid)\(([\w:]+)\)\]`|(?:requested on the command line with )?`-[WDF] ?([\w:-]+)`)|help: for further information visit \S*rust-clippy\S*#(\w+))/;
var LINT_LEVEL = /^note: (?:the )?lint level (?:is )?defined here/;
var WORDINGS = {
  dead_code: / (?:is|are) never (?:used|read|constructed)\b/,
  unused_imports: /^unused (?:imports?: |_ import)/,
  unused_variables: /^unused variable: |^variable _ is assigned to, but never used/,
  unused_assignments: /^value (?:assigned to|passed to|captured by) _ is never read/,
  unused_must_use: /^unused .* that must be used/,
  unused_parens: /^unnecessary parentheses around /,
  unused_braces: /^unnecessary braces around /,
  unexpected_cfgs: /^unexpected _ condition /,
  deprecated: /^use of deprecated /,
  missing_docs: /^missing documentation for /,
  non_snake_case: / should have a snake case name/,
  non_camel_case_types: / should have an upper camel case name/,
  non_upper_case_globals: / should have an upper case name/,
  unsafe_code: /^(?:usage|declaration|implementation) of an? _ /,
  unsafe_op_in_unsafe_fn: / is unsafe and requires unsafe block/,
  non_local_definitions: /^non-local _ definition/,
  private_interfaces: / is more private than the item /,
  "rustdoc::broken_intra_doc_links": /^unresolved link to |^incompatible link kind |^_ is both an? /,
  mismatched_lifetime_syntaxes: /^(?:hiding|eliding|hiding or eliding) a lifetime that's /
};
var MOST_SHAPES = 200;
var LEAST_WORDS_TO_COMPARE = 5;
var KnownLints = class {
  byCode = /* @__PURE__ */ new Map();
  byShape = /* @__PURE__ */ new Map();
  /** In doubt it is no lint: a hard error that is taken for one could be accepted with it. */
  identify({ lines, notes, message: message2, code }, mayBeRepeat) {
    const named = lintInNotes(notes) ?? lintUnderlined(lines) ?? (code !== void 0 && isLintName(code) ? code : void 0);
    if (named === void 0 && this.byCode.size === 0) return void 0;
    const shape = message2.replace(/`[^`]*`/g, "_");
    if (named !== void 0) {
      this.byCode.set(code ?? named, named);
      if (this.byShape.size < MOST_SHAPES) this.byShape.set(shape, named);
      return named;
    }
    if (code !== void 0) return this.byCode.get(code);
    return mayBeRepeat() ? this.byShape.get(shape) ?? this.byWording(shape) : void 0;
  }
  byWording(shape) {
    for (const [lint, wording] of Object.entries(WORDINGS))
      if (this.byCode.has(lint) && wording.test(shape)) return lint;
    for (const [known, lint] of this.byShape) if (differInOneWord(known, shape)) return lint;
    return void 0;
  }
};
function differInOneWord(a, b) {
  const [first, second] = [a.split(" "), b.split(" ")];
  return first.length >= LEAST_WORDS_TO_COMPARE && first.length === second.length && first.filter((word, index) => word !== second[index]).length === 1;
}
function lintInNotes(notes) {
  for (const { text: text4 } of notes) {
    const note2 = LINT_NOTE.exec(text4);
    if (note2) return note2[1] ?? note2[2]?.replaceAll("-", "_") ?? `clippy::${note2[3] ?? ""}`;
  }
  return void 0;
}
function lintUnderlined(lines) {
  const levelAt = lines.findLastIndex(({ text: text4 }) => text4.startsWith("n") && LINT_LEVEL.test(text4));
  return levelAt < 1 ? void 0 : underlinedName(lines.slice(levelAt + 1, levelAt + 8)) ?? "lint";
}
function underlinedName(lines) {
  const index = lines.findIndex(({ text: text4 }) => /^ *\| +\^/.test(text4));
  const carets = /\^+/.exec(lines[index]?.text ?? "");
  if (!carets) return void 0;
  const names2 = [...(lines[index - 1]?.text ?? "").matchAll(/[a-z_][\w:]*/g)].filter(
    ([name]) => name.length === carets[0].length
  );
  return (names2.find((name) => name.index === carets.index) ?? names2.at(-1))?.[0];
}

// src/log/cargo/diagnostics.ts
var SUMMARY2 = /^(?:aborting due to |Compilation failed, aborting|\d+ (?:nightly option|warning))/;
function placeOf({ head: head2, lines }, headline2 = ERROR_HEADLINE) {
  for (const { text: text4 } of lines.slice(1, 8)) {
    const location = LOCATION.exec(text4);
    if (location) return { file: location[1] ?? "", line: Number(location[2]) };
    if (/^(?:note|help): /.test(text4)) break;
  }
  const { 1: file, 2: line } = headline2.exec(head2.text) ?? [];
  return file ? { file, line: Number(line) } : void 0;
}
function readDiagnostics(blocks) {
  const lints = new KnownLints();
  const diagnostics = [];
  for (const block of withoutRepeats(blocks)) {
    const { head: head2, lines } = block;
    const headline2 = ERROR_HEADLINE.exec(head2.text);
    const message2 = head2.text.slice(headline2?.[0].length);
    if (SUMMARY2.test(message2)) continue;
    const code = headline2?.[3] ?? head2.facts?.code;
    const place2 = placeOf(block);
    const mayBeRepeat = () => !head2.facts && place2 !== void 0 && !isCrateWritten(lines);
    const notes = lines.filter(isNote);
    const lint = lints.identify({ lines, notes, message: message2, code }, mayBeRepeat);
    diagnostics.push({
      head: head2,
      lines,
      notes,
      message: message2,
      code: code ?? lint,
      isLint: lint !== void 0,
      place: place2,
      package: head2.facts?.package
    });
  }
  return diagnostics;
}
function withoutRepeats(blocks) {
  if (blocks.length < 2) return blocks;
  const byPlace = /* @__PURE__ */ new Map();
  return blocks.filter((block) => {
    const { head: head2, lines } = block;
    const earlier = byPlace.get(lines[1]?.text);
    byPlace.set(lines[1]?.text, block);
    if (head2.facts !== void 0 || earlier?.lines.length !== lines.length) return true;
    return earlier.lines.some(({ text: text4 }, index) => text4 !== lines[index]?.text);
  });
}
function isNote({ text: text4 }) {
  return text4[indentOf(text4)] === "=";
}
function isCrateWritten(lines) {
  return lines.some(({ text: text4 }) => text4.includes("compile_error!"));
}

// src/log/cargo/warnings.ts
var FUTURE_NOTE = /^ *= warning: /;
var MOST_LINES = 60;
function placedWarnings(text4, most) {
  const lints = new KnownLints();
  const warnings = /* @__PURE__ */ new Map();
  for (let at = text4.indexOf("warning"); at >= 0 && warnings.size < most; ) {
    const lines = paragraphAt(text4, text4.lastIndexOf("\n", at) + 1);
    at = text4.indexOf("warning", lineEnd(text4, at));
    const [first] = lines;
    const place2 = first && placeOf({ kind: "warning", head: first, lines }, WARNING_HEADLINE);
    if (!place2) continue;
    const message2 = head(first.text.replace(WARNING_HEADLINE, ""), 240);
    const warning2 = {
      lint: lints.identify({ lines, notes: lines.filter(isNote), message: message2 }, () => true),
      message: message2,
      place: place2,
      futureIncompatible: lines.some((line) => FUTURE_NOTE.test(line.text)) || void 0
    };
    warnings.set(`${place2.file}:${place2.line} ${message2}`, warning2);
  }
  return [...warnings.values()];
}
function paragraphAt(text4, offset) {
  const lines = [];
  for (let at = offset; at < text4.length && lines.length < MOST_LINES; ) {
    const end = lineEnd(text4, at);
    const content = bounded(text4.slice(at, end));
    if (content === "" || WARNING_HEADLINE.test(content) !== (at === offset)) break;
    lines.push({ number: 0, text: content });
    at = end + 1;
  }
  return lines;
}

// src/log/crater/warnings.ts
var LINT_LEVEL_NOTE = "= note: `#[warn(";
var PLACE_BELOW = /[^\n]*\n\[INFO\] \[std...\] +--> (\S+):(\d+):\d+\n/y;
var MOST_NOTES = 2e4;
var LONGEST_WARNING = 8e3;
function craterWarnings(text4) {
  const lints = /* @__PURE__ */ new Set();
  const foretelling = /* @__PURE__ */ new Map();
  const foretell = (headlineAt, warning2) => {
    PLACE_BELOW.lastIndex = headlineAt;
    const [, file, line = ""] = PLACE_BELOW.exec(text4) ?? [];
    if (file) foretelling.set(`${file}:${line}`, { ...warning2, place: { file, line: Number(line) } });
  };
  const each = (words, visit) => {
    for (let at = text4.indexOf(words), left = MOST_NOTES; at >= 0 && left-- > 0; at = text4.indexOf(words, at + 1))
      visit(at);
  };
  each("= ", (at) => {
    if (text4.startsWith(LINT_LEVEL_NOTE, at))
      lints.add(/^[\w:]*/.exec(text4.slice(at + LINT_LEVEL_NOTE.length, at + 100))?.[0] ?? "");
    else if (text4.startsWith("= warning: ", at)) {
      const from = Math.max(0, at - LONGEST_WARNING);
      foretell(from + text4.slice(from, at).lastIndexOf("] warning"), { futureIncompatible: true });
    }
  });
  if (lints.has("deprecated"))
    each("] warning: use of deprecated ", (at) => foretell(at, { lint: "deprecated" }));
  return [...[...lints].map((lint) => ({ lint })), ...foretelling.values()];
}

// src/log/warnings.ts
var FUTURE_PACKAGES = "contain code that will be rejected by a future version of Rust: ";
var MOST_WARNINGS = 200;
function readWarnings(log) {
  const { text: text4, framing } = log;
  const ofCode = framing === "plain" ? placedWarnings(text4, MOST_WARNINGS) : craterWarnings(text4);
  return orNothing([...futureIncompatiblePackages(text4), ...ofCode].slice(0, MOST_WARNINGS));
}
function futureIncompatiblePackages(text4) {
  const at = text4.indexOf(FUTURE_PACKAGES);
  if (at < 0) return [];
  const list = bounded(text4.slice(at + FUTURE_PACKAGES.length, lineEnd(text4, at)));
  return [...list.matchAll(/(?<![\w-])([\w-]+) v(\d[^\s,]*)/g)].map(([, name = "", version2]) => ({
    futureIncompatible: true,
    package: { name, version: version2 }
  }));
}

// src/classify/checksum.ts
import { crc32 } from "node:zlib";

// src/model/errors.ts
function packageId({ name, version: version2 }) {
  return version2 === void 0 ? name : `${name}@${version2}`;
}
function parsePackageId2(id) {
  const at = id.indexOf("@", 1);
  return at < 0 ? { name: id } : { name: id.slice(0, at), version: id.slice(at + 1) };
}
function isTestError({ kind }) {
  return kind === "test" || kind === "test-crash";
}
function culpritOf(error) {
  return error.inDependency && error.package && !isTestError(error) ? packageId(error.package) : void 0;
}
function headlineOf({ headline: headline2, evidence }) {
  return headline2 ?? evidence?.text;
}
function signatureOf(error) {
  const headline2 = headlineOf(error);
  return error.signature ?? (headline2 === void 0 ? void 0 : errorSignature(error.code, headline2));
}
function decidingError(run) {
  return run?.errors?.[0];
}
function failedTests({ errors = [] }) {
  return [...new Set(errors.flatMap(({ test }) => test ?? []))].sort();
}

// src/classify/checksum.ts
var CHECKED_TAIL = 256;
function checksumOf(text4, run, endsInId) {
  let end = text4.length;
  while (text4[end - 1] === "\n") end--;
  const ofText = crc32(text4.slice(endsInId ? Math.max(0, end - CHECKED_TAIL) : 0, end), end);
  const error = decidingError(run);
  const headline2 = error && headlineOf(error);
  return (headline2 ? crc32(run.rule + headline2, ofText) : ofText) >>> 1;
}

// src/util/words.ts
function count(amount, singular, plural = `${singular}s`) {
  return `${figure(amount)} ${amount === 1 ? singular : plural}`;
}
function figure(amount) {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

// src/classify/evidence.ts
var LONGEST_EVIDENCE = 240;
var EXCERPT_LINES = 40;
var LINES_AROUND = 8;
var EXCERPT_WIDTH = 200;
var BUILD_SCRIPT_CHATTER = indented(/cargo::?(?!warning|error)|\w[\w-]* = (?:None|Some\()|--- stdout/);
function evidenceOf({ number: number3, text: text4 }, pattern) {
  const line = text4.trim();
  const match = line.length > LONGEST_EVIDENCE ? pattern?.exec(line) : void 0;
  const from = match && match.index + match[0].length > LONGEST_EVIDENCE ? match.index : 0;
  return { line: number3, text: head(line.slice(from), LONGEST_EVIDENCE) };
}
function statedAndWhy(stated, why, pattern) {
  const headline2 = evidenceOf(stated, pattern);
  const evidence = why ? evidenceOf(why, pattern) : headline2;
  return { evidence, headline: evidence.text === headline2.text ? void 0 : headline2.text };
}
function fitsAnExcerpt(context) {
  return context.length <= EXCERPT_LINES && context.every(({ text: text4 }) => text4.length <= EXCERPT_WIDTH);
}
function excerptOf(context, focus) {
  const lines = context.filter(({ text: text4 }) => !isBlank(text4) && !BUILD_SCRIPT_CHATTER.test(text4));
  if (lines.length < 2) return void 0;
  const fitted = (from2, to2) => lines.slice(from2, to2).map(({ text: text4 }) => shortenMiddle(text4, EXCERPT_WIDTH));
  if (lines.length <= EXCERPT_LINES) return fitted(0, EXCERPT_LINES).join("\n");
  const cut = (amount) => amount > 0 ? [`[\u2026 ${count(amount, "line")} cut]`] : [];
  const opening = EXCERPT_LINES - 2 * LINES_AROUND;
  const at = focus ? lines.findIndex(({ number: number3, text: text4 }) => number3 === focus.number && text4.includes(focus.text)) : -1;
  const from = at < opening ? lines.length - 2 * LINES_AROUND : Math.max(opening, at - LINES_AROUND);
  const to = from + 2 * LINES_AROUND;
  return [...fitted(0, opening), ...cut(from - opening), ...fitted(from, to), ...cut(lines.length - to)].join(
    "\n"
  );
}

// src/classify/custom-rules.ts
var RECORD = new RegExp(String.raw`^${RECORD_PREFIX.source}(?:\[std(?:out|err)\] )?`);
function applyCustomRules(rules, run, log, stepBegins) {
  if (rules.length === 0 || run.class === "success") return run;
  const fetchFailed = run.cause === "network" || run.cause === "missing";
  const matches = /* @__PURE__ */ new Map();
  forEachLine(log, START_OF_TEXT, log.text.length, (offset, end, number3) => {
    if (number3 < stepBegins || log.text.startsWith("[INFO] running `", offset)) return;
    const text4 = log.text.slice(offset, end).replace(RECORD, "");
    if (!fetchFailed && text4.startsWith(FETCH_RETRIED)) return;
    for (const rule of rules)
      if (!matches.has(rule) && rule.contains.every((part) => text4.includes(part)))
        matches.set(rule, { number: number3, text: text4 });
  });
  for (const rule of rules) {
    const line = matches.get(rule);
    if (line) return decidedBy(rule, line, run);
  }
  return run;
}
function decidedBy(rule, line, run) {
  const isRealNow = rule.class === "dependency" || rule.class === "genuine";
  const errors = run.errors ?? [];
  const blamed = rule.class === "dependency" ? errors.find(({ inDependency }) => inDependency) : void 0;
  const others = errors.flatMap((error) => {
    if (isTestError(error)) return [error];
    const culprit = rule.class === "dependency" && error.inDependency ? { package: error.package, inDependency: error.inDependency } : void 0;
    return isRealNow && (error.code ?? culprit) ? [{ kind: error.kind, code: error.code, ...culprit }] : [];
  });
  return {
    ...run,
    class: rule.class,
    cause: rule.cause,
    rule: rule.id,
    errors: [
      {
        kind: "other",
        evidence: evidenceOf(line),
        package: blamed?.package,
        inDependency: blamed?.inDependency
      },
      ...others
    ],
    ...isRealNow && { fetching: void 0, building: void 0 }
  };
}

// src/classify/identity.ts
function identityOf({ header, downloaded, capLints, side, attempts }) {
  if (!header) return { downloaded, capLints };
  const { crate, experiment, toolchain, mode } = header;
  return { crate, experiment, toolchain, mode: mode.name, capLints, side, retried: attempts > 1 };
}

// src/log/crater/output.ts
var CRATERS_OWN_TEXT = new RegExp(
  String.raw`(?<=^|\n)(?:\[INFO\] \[std(?:out|err)\] ?|${RECORD_PREFIX.source}[^\n]*)`,
  "g"
);
function readLastCommand(source, log) {
  const { text: text4 } = source;
  const { last } = log;
  const output = emptyOutput(source, log);
  const stdout = [];
  const stderr = [];
  const to = last.to ?? log.trailer?.offset ?? text4.length;
  const chooser = new LineChooser(last.offsets.length);
  const frames = last.step === "test" ? new FrameFilter() : void 0;
  for (let index = 0, offset; (offset = last.offsets[index] ?? to) < to; index++) {
    const printed = isOutput(text4, offset);
    const said = text4.slice(printed ? offset + OUTPUT_COLUMN : offset, lineEnd(text4, offset));
    if (!chooser.chooses(said)) continue;
    const number3 = numberOf(source, last.lineNumbers[index] ?? 0);
    if (!printed) output.supervisor.push({ number: number3, text: withoutLevel2(said) });
    else if (!isStdout(text4, offset)) stderr.push({ number: number3, text: bounded(said) });
    else if (!frames || frames.keeps(said)) stdout.push({ number: number3, text: bounded(said) });
  }
  output.partlyRead = chooser.ranOut;
  if (last.step !== "test") return Object.assign(output, { messages: stdout, build: stderr });
  const fromDocker = DOCKER.test(stderr.at(-1)?.text ?? "") ? stderr.splice(-1) : [];
  const { build, tests } = splitPhases(interleave(stdout, markTestLines(stderr, last.quiet)));
  return { ...output, build: build.concat(fromDocker), tests };
}
function emptyOutput({ newlinesLost }, { last }) {
  const inSandbox = last.program === "docker" && !last.pending && last.action !== "create";
  const program = inSandbox ? "compiler" : last.program;
  return {
    step: last.step,
    sandboxed: true,
    newlinesLost,
    partlyRead: false,
    program,
    messages: [],
    build: [],
    supervisor: []
  };
}
function readTrailer(source, trailer) {
  if (!trailer) return [];
  const { text: text4 } = source;
  const lines = [];
  const chooser = new LineChooser(countLines(text4, trailer.offset, text4.length));
  forEachLine(source, trailer, text4.length, (offset, end, number3) => {
    const said = withoutLevel2(text4.slice(offset, end));
    if (chooser.chooses(said)) lines.push({ number: number3, text: said });
  });
  return lines;
}
function printedText({ text: text4 }) {
  return inPieces(text4, (piece) => piece.replace(CRATERS_OWN_TEXT, ""));
}
function markTestLines(stderr, quiet) {
  let building = !quiet || stderr.some((line) => BUILD_FAILED.test(line.text));
  let previous = "";
  let closing = false;
  const lines = [];
  for (const line of stderr) lines.push(...unglue(line));
  const hasIndentation = lines.some(({ text: text4 }) => ALIGNED_AS_CARGO.test(text4));
  const announces = (text4) => BINARY_BEGINS.test(text4) && (!hasIndentation || ALIGNED_AS_CARGO.test(text4));
  for (const line of lines) {
    const { text: text4 } = line;
    closing = TESTS_FAILED.test(text4) || closing && (isBlank(text4) || text4.startsWith("Caused by:") || previous.startsWith("Caused by:"));
    if (!building && !closing && !announces(text4)) line.fromTest = true;
    if (line.fromTest && text4.startsWith(TESTS_END)) line.text = ` ${text4}`;
    if (FINISHED.test(text4)) building = false;
    previous = text4;
  }
  return lines;
}
function interleave(stdout, stderr) {
  const [before = [], ...announced] = splitBefore(
    stderr,
    ({ text: text4, fromTest }) => !fromTest && BINARY_BEGINS.test(text4)
  );
  for (const line of stdout) line.fromTest = true;
  if (announced.length === 0) {
    const closing = before.findIndex(({ text: text4, fromTest }) => fromTest ?? TESTS_FAILED.test(text4));
    const built = closing < 0 ? before.findLastIndex(({ text: text4 }) => FINISHED.test(text4)) + 1 || before.length : closing;
    return [...before.slice(0, built), ...stdout, ...before.slice(built)];
  }
  const [, ...results] = splitBefore(stdout, ({ text: text4 }) => TESTS_BEGIN.test(text4));
  const printed = announced.map(() => []);
  if (results.length === announced.length) results.forEach((lines, index) => printed[index] = lines);
  else {
    let index = 0;
    for (const line of stdout) {
      if (results.length === 0 || TESTS_BEGIN.test(line.text))
        while ((announced[index + 1]?.[0]?.number ?? Infinity) <= line.number) index++;
      printed[index]?.push(line);
    }
  }
  return before.concat(
    ...announced.map((lines, index) => lines.slice(0, 1).concat(printed[index] ?? [], lines.slice(1)))
  );
}
function splitBefore(lines, begins) {
  const parts = [[]];
  for (const line of lines) {
    if (begins(line)) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}
function withoutLevel2(record) {
  return bounded(record).replace(/^\[(?:INFO|ERROR)\] /, "");
}

// src/log/cargo/blocks.ts
var CONTINUATION = /^(?:\d+ *[|+~-]|\.\.\.|note: |help: |Caused by:|\||= |--> |::: )/;
var MAY_OPEN = /^(?:error|warning| *[A-Z]|\S+:\d)/;
function groupBlocks(lines, newlinesLost) {
  const blocks = [];
  let open;
  let afterBlank = false;
  for (const line of lines) {
    const { text: text4 } = line;
    const blank = isBlank(text4);
    const kind = blank || open && isScriptOutput(open, text4, newlinesLost) ? void 0 : kindOf(text4, newlinesLost);
    if (!kind && open && continues(open, text4, newlinesLost, afterBlank)) {
      if (open.kind !== "warning") open.lines.push(line);
    } else if (!blank) {
      open = { kind: kind ?? "loose", head: line, lines: [line] };
      blocks.push(open);
    }
    afterBlank = blank;
  }
  return blocks;
}
function kindOf(text4, newlinesLost) {
  if (!MAY_OPEN.test(text4)) return void 0;
  const indent = indentOf(text4);
  if (indent === 0 && ERROR_HEADLINE.test(text4)) return "error";
  if (indent === 0 && WARNING_HEADLINE.test(text4)) return "warning";
  const isAligned = newlinesLost || indent === 0 || text4.indexOf(" ", indent) === VERB_COLUMN;
  return isAligned && STATUS.test(text4) ? "status" : void 0;
}
function isScriptOutput(open, text4, newlinesLost) {
  return newlinesLost && open.head.text.startsWith(SCRIPT_FAILED) && !BUILD_FAILED.test(text4) && !text4.startsWith("warning: build failed");
}
function continues(open, text4, newlinesLost, afterBlank) {
  if (open.kind === "status") return false;
  if (open.kind === "loose" || text4 === "" || text4.startsWith(" ") || CONTINUATION.test(text4)) return true;
  if (DOCKER.test(text4)) return false;
  const head2 = open.head.text;
  if (open.kind === "warning") return head2.startsWith(FETCH_RETRIED) || newlinesLost && !afterBlank;
  if (newlinesLost) return !afterBlank || head2.startsWith(SCRIPT_FAILED) || !text4.startsWith("thread '");
  return !BUILD_FAILED.test(head2) && !/^(?:thread '|memory allocation|fatal runtime|\S*LLVM ERROR|rustc: |sccache: |For more information|Some errors have)/.test(
    text4
  );
}

// src/log/attribute-speakers.ts
var C_COMPILER_EXITED = /^ *error occurred(?: in cc-rs)?: [Cc]ommand (?:.*(?=\(status code )|.*)/;
var QUOTES_A_COMMAND = anyOf(PROCESS_EXITED, C_COMPILER_EXITED);
var FETCH_FAILED = /^error: (?:failed to (?:get|download|load source|fetch|update|query)|download of|[Uu]nable to update)/;
var LINKING = /^(?:linking with `|linker `|could not exec the linker)/;
var LINKER_COMMAND = /^ *= note: +(?:[A-Z_]+="|"|env |some arguments are omitted)/;
var SCRIPT_NOISE = /^ *(?:cargo::?(?!warning|error)|running: |(?:cargo::?warning=)? *\d* *\||left: |right: |assertion |--- std|-- )|\bwarning: |panicked at 'assertion /;
var NOTE_ON_THE_MACHINE = /^ *= (?:help: message: |note: (?:the `\S+` target may not|failed to (?:mmap|open|read)|.*\(os error \d+\)))/;
var LAST_WORDS = /^memory allocation of |: error while loading shared libraries: |: version `GLIBC|^dyld(?:\[\d+\])?: Library not loaded/;
var DOCTEST = /\(line \d+\)$/;
var UNNAMED = "?";
var SpeakerAttribution = class {
  constructor(packages) {
    this.packages = packages;
  }
  packages;
  statements = [];
  /** What build scripts said through cargo's warnings, by package. It counts if that script then fails. */
  scriptWarnings = /* @__PURE__ */ new Map();
  add(speaker, lines, context, about, diagnostic) {
    for (const { number: number3, text: text4 } of lines) {
      const said = (QUOTES_A_COMMAND.test(text4) ? withoutCommand(text4) : text4).trim();
      if (said === "" || SNIPPET.test(text4)) continue;
      this.statements.push({ speaker, number: number3, text: said, context, about, diagnostic });
    }
  }
  addDiagnostic(diagnostic, about) {
    const { head: head2, lines, notes, message: message2, place: place2, isLint } = diagnostic;
    const add = (speaker, said) => this.add(speaker, said, lines, about, diagnostic);
    if (isLint) add("lint", [head2]);
    else if (LINKING.test(message2))
      add(
        "linker",
        lines.filter(({ text: text4 }) => !LINKER_COMMAND.test(text4))
      );
    else if (place2 === void 0) add("compiler", withoutBacktrace(lines));
    else if (message2.startsWith("internal compiler error") && !isCrateWritten(lines)) add("compiler", [head2]);
    else {
      add("diagnostic", [head2]);
      add(
        "compiler",
        notes.filter(({ text: text4 }) => NOTE_ON_THE_MACHINE.test(text4))
      );
    }
  }
  addBuildOutput(blocks, program) {
    let retries = [];
    for (const block of blocks) {
      const { kind, head: head2, lines } = block;
      if (kind === "loose") this.addLooseLines(lines, program);
      else if (kind === "status" && head2.text.includes("Updating ")) retries = [];
      else if (kind === "warning" && head2.text.startsWith(FETCH_RETRIED)) retries.push(head2);
      else if (kind === "warning") this.noteScriptWarning(head2);
      else if (kind === "error") {
        if (program === "git") this.add("git", lines, lines);
        else this.addCargoError(block);
        if (FETCH_FAILED.test(head2.text)) this.add("cargo-retry", retries, retries);
        retries = [];
      }
    }
  }
  addFailedTest({ name, output, exit }, newlinesLost) {
    const panics = findPanics(output).filter(({ thread = "main" }) => !exit || thread === (name ?? "main"));
    for (const { lines, isAssertion } of panics) if (!isAssertion) this.add("test", lines, lines);
    if (name !== void 0 && DOCTEST.test(name)) this.addDoctestBuild(output, newlinesLost);
    if (!exit) return;
    const last = withoutBacktrace(output).filter(({ text: text4 }) => !isBlank(text4)).slice(-4);
    this.add("test", [...last.filter(({ text: text4 }) => LAST_WORDS.test(text4)), exit], last);
  }
  /** A doctest is compiled as it runs. Its errors are the test's, but the compiler and the linker can still fail. */
  addDoctestBuild(output, newlinesLost) {
    const errors = groupBlocks(output, newlinesLost).filter(({ kind }) => kind === "error");
    for (const diagnostic of readDiagnostics(errors)) {
      if (diagnostic.place === void 0 || diagnostic.message.startsWith("internal compiler"))
        this.addDiagnostic(diagnostic, void 0);
    }
  }
  addCargoError(block) {
    const { head: head2, lines } = block;
    const failed = this.packages.failedIn(block);
    const said = withoutBacktrace(lines).filter(
      ({ text: text4 }) => !text4.startsWith("note: To improve backtraces")
    );
    const body = said.slice(1);
    this.add("cargo", [head2], said, failed);
    if (NEVER_EXECUTED.test(firstCause(body))) this.add("cargo", body, said, failed);
    else if (head2.text.startsWith(SCRIPT_FAILED)) {
      const output = [
        ...this.takeScriptWarnings(failed ? packageId(failed) : ""),
        ...this.takeScriptWarnings(UNNAMED),
        ...body
      ];
      const telling = output.filter(({ text: text4 }) => PROCESS_EXITED.test(text4) || !SCRIPT_NOISE.test(text4));
      this.add("build-script", telling, said, failed);
    } else if (SCRIPT_ERROR.test(head2.text)) this.add("build-script", [head2], said, failed);
    else if (TESTS_FAILED.test(head2.text)) this.add("test", body, said);
    else this.add(BUILD_FAILED.test(head2.text) ? "compiler" : "cargo", body, said, failed);
  }
  noteScriptWarning({ number: number3, text: text4 }) {
    const { 1: id, 2: said = "" } = /^warning: (?:([\w-]+@\d\S*): )?(.*)/s.exec(text4) ?? [];
    if (said.startsWith("The following warnings were emitted")) this.scriptWarnings.set(UNNAMED, []);
    const warnings = id ? getOrAdd(this.scriptWarnings, id, () => []) : this.scriptWarnings.get(UNNAMED);
    warnings?.push({ number: number3, text: said });
  }
  takeScriptWarnings(id) {
    const warnings = this.scriptWarnings.get(id) ?? [];
    this.scriptWarnings.delete(id);
    return warnings;
  }
  addLooseLines(lines, program) {
    const said = withoutBacktrace(lines).filter(
      ({ text: text4 }) => !/^(?:WARNING: |info: |For more information|Some errors have)/.test(text4)
    );
    for (const line of said) this.add(DOCKER.test(line.text) ? "docker" : program, [line], said);
  }
};
function withoutCommand(text4) {
  return PROCESS_EXITED.test(text4) ? howItExited(text4) : text4.replace(C_COMPILER_EXITED, "");
}
function firstCause(body) {
  return body.find(({ text: text4 }) => !isBlank(text4) && !text4.startsWith("Caused by:"))?.text ?? "";
}

// src/log/cargo/packages.ts
var NAMED_IN_ERROR = /`([\w-]+) v(\d[^\s`]*)(?: \(([^`]*)\))?`/;
var LOGGED_BY_SCRIPT = /^error: ([\w-]+)@(\d[^\s:]*): /;
var MOST_VERSIONS = 32;
var MOST_FAILURES = 256;
var DIAGNOSTICS_SAMPLED = 50;
var Packages = class {
  /** `sandboxed`: every local path is inside the crate, as in crater. Elsewhere one may be a patched dependency. */
  constructor(blocks, diagnostics, sandboxed) {
    this.sandboxed = sandboxed;
    for (const { kind, head: head2 } of blocks) {
      const match = kind === "status" && ANNOUNCEMENT.exec(head2.text);
      if (!match) continue;
      const { 1: name = "", 2: version2 = "", 3: source } = match;
      this.announce(this.lastAnnounced = { name, version: version2, source });
    }
    for (const { place: place2, package: stated } of diagnostics) {
      if (stated) this.announce(stated);
      const pointed = registryPackageAt(place2?.file);
      if (pointed && this.pointedAt.size < MOST_FAILURES) this.pointedAt.set(packageId(pointed), pointed);
    }
    this.files = diagnostics.slice(0, DIAGNOSTICS_SAMPLED).map(({ place: place2 }) => place2?.file).filter((file) => file !== void 0);
    for (const block of blocks) if (block.kind === "error") this.readFailure(block);
  }
  sandboxed;
  /** Those that were built from a folder. */
  local = [];
  announced = /* @__PURE__ */ new Map();
  compileFailures = /* @__PURE__ */ new Map();
  targets = /* @__PURE__ */ new Map();
  /** Registry packages that an error points into. */
  pointedAt = /* @__PURE__ */ new Map();
  files;
  lastAnnounced;
  failedByBlock = /* @__PURE__ */ new Map();
  /** The package that cargo names in this error of its own. */
  failedIn(block) {
    return this.failedByBlock.get(block);
  }
  get failed() {
    return [...this.failedByBlock.values()];
  }
  get lastBegun() {
    return this.lastAnnounced && this.describe(this.lastAnnounced);
  }
  /** As cargo names them. Before 2023 it named none, which gives an empty name. */
  failedTargets(failed) {
    return [...this.targets.get(packageId(failed)) ?? []];
  }
  /** An error can point into a dependency's macro and still be the crate's. */
  ownerOf({ place: place2, package: stated }) {
    if (stated) return this.describe(stated);
    const file = place2?.file;
    const failures = [...this.compileFailures.values()];
    if (file !== void 0 && !isAbsolutePath(file)) return this.memberWith(file, failures);
    const inRegistry = registryPackageAt(file);
    const repository = gitRepositoryAt(file);
    if (failures.length === 0)
      return inRegistry ? { ...inRegistry, own: false } : repository ? this.resolve(repository) : void 0;
    return (inRegistry && this.compileFailures.get(packageId(inRegistry))) ?? failures.find(
      ({ source }) => source && (repository ? source.includes(`/${repository}`) : pathWithin(source, file ?? ""))
    ) ?? failures.find(({ own: own2 }) => own2) ?? failures[0];
  }
  /** A relative path starts at the workspace's root, and so with the member's folder. */
  memberWith(file, failures) {
    const own2 = failures.filter((failure2) => failure2.own);
    if (own2.length < 2) return own2[0];
    const folder = `/${file.replace(/(?:^|[\\/])(?:src|tests|examples|benches)[\\/].*/, "")}`;
    return own2.find(({ source }) => source?.replaceAll("\\", "/").endsWith(folder)) ?? own2[0];
  }
  announce(announced) {
    const versions = getOrAdd(this.announced, announced.name, () => []);
    const known = versions.some(
      ({ version: version2, source }) => version2 === announced.version && source === announced.source
    );
    if (known || versions.length === MOST_VERSIONS) return;
    versions.push(announced);
    if (isAbsolutePath(announced.source ?? "")) this.local.push(announced);
  }
  readFailure(block) {
    const { text: text4 } = block.head;
    const { 1: compiled, 2: target = "" } = COULD_NOT_BUILD.exec(text4) ?? [];
    if (compiled) {
      const command = block.lines.find((line) => line.text.includes("process didn't exit"))?.text;
      const failure2 = this.resolve(compiled, registryPackageAt(command));
      if (this.compileFailures.size < MOST_FAILURES) this.compileFailures.set(packageId(failure2), failure2);
      getOrAdd(this.targets, packageId(failure2), () => /* @__PURE__ */ new Set()).add(target);
      this.failedByBlock.set(block, failure2);
    } else if (text4.startsWith(SCRIPT_FAILED) || SCRIPT_ERROR.test(text4)) {
      const { 1: logger, 2: loggerVersion } = LOGGED_BY_SCRIPT.exec(text4) ?? [];
      const { 1: name, 2: version2 = "", 3: source } = NAMED_IN_ERROR.exec(text4) ?? [];
      if (logger)
        this.failedByBlock.set(block, this.resolve(logger, { name: logger, version: loggerVersion }));
      else if (name) this.failedByBlock.set(block, this.describe({ name, version: version2, source }));
    }
  }
  /** Cargo names a package without its version, and a build may hold several of that name. */
  resolve(name, hint) {
    const candidates = (this.announced.get(name) ?? []).map((announced) => this.describe(announced));
    const proved = candidates.filter(
      (candidate) => (hint && packageId(candidate) === packageId(hint)) ?? (!candidate.own && this.pointedAt.has(packageId(candidate)))
    );
    const chosen = proved.find((candidate) => !this.compileFailures.has(packageId(candidate))) ?? proved[0] ?? candidates.find(({ own: own2 }) => own2) ?? candidates.at(-1);
    if (chosen) return chosen;
    const pointed = hint ?? [...this.pointedAt.values()].find((candidate) => candidate.name === name);
    if (pointed) return { ...pointed, own: false };
    return {
      name,
      own: this.files.some((file) => !isAbsolutePath(file)) || !this.files.some(gitRepositoryAt)
    };
  }
  describe({ name, version: version2, source }) {
    const local = source !== void 0 && isAbsolutePath(source);
    return { name, version: version2, source, own: local && (this.sandboxed || !this.isOutsideWorkspace(source)) };
  }
  /** Errors in a workspace's members have relative paths, so an absolute one shows a path dependency. */
  isOutsideWorkspace(folder) {
    return this.files.some((file) => /^(?:src\/|[^/]+\.rs$)/.test(pathWithin(folder, file) ?? ""));
  }
};

// src/log/transcript.ts
var QUOTED_WARNING = /^ *(?:\d+: )?warning: /;
function transcribe(output) {
  const { step, sandboxed, newlinesLost, partlyRead, tests } = output;
  const build = groupBlocks(output.build, newlinesLost);
  const messages = groupBlocks(output.messages, newlinesLost);
  const fromCompiler = new Set(compilerErrors(build, output));
  const diagnostics = readDiagnostics([...messages.filter(({ kind }) => kind === "error"), ...fromCompiler]);
  const packages = new Packages(build, diagnostics, sandboxed);
  const speakers = new SpeakerAttribution(packages);
  for (const diagnostic of diagnostics) speakers.addDiagnostic(diagnostic, packages.ownerOf(diagnostic));
  speakers.addBuildOutput(
    build.filter((block) => !fromCompiler.has(block)),
    output.program
  );
  for (const { kind, lines } of messages)
    if (kind === "loose")
      speakers.add(
        "docker",
        lines.filter(({ text: text4 }) => DOCKER.test(text4)),
        lines
      );
  for (const { failed } of tests?.binaries ?? [])
    for (const test of failed) speakers.addFailedTest(test, newlinesLost);
  const supervisor = withoutBacktrace(output.supervisor).filter(
    ({ text: text4 }) => !QUOTED_WARNING.test(text4) && !STATUS.test(text4)
  );
  speakers.add("supervisor", supervisor, supervisor);
  return {
    step,
    sandboxed,
    partlyRead,
    tests,
    build: output.build,
    statements: speakers.statements,
    diagnostics,
    packages
  };
}
function compilerErrors(blocks, { program }) {
  if (program !== "compiler") return [];
  const lastFailure = blocks.findLastIndex(
    ({ kind, head: head2 }) => kind === "error" && COULD_NOT_BUILD.test(head2.text)
  );
  return blocks.filter((block, index) => {
    const { text: text4 } = block.head;
    if (block.kind !== "error" || BUILD_FAILED.test(text4) || TESTS_FAILED.test(text4)) return false;
    const file = placeOf(block)?.file;
    if (file !== void 0) return !file.endsWith(".toml");
    if (SCRIPT_ERROR.test(text4)) return false;
    return text4.startsWith("error[") || index < lastFailure && !block.lines.some((line) => line.text.startsWith("Caused by:"));
  });
}

// src/log/cargo/annotations.ts
var SOURCE_LINE = /^ *\d+ \| ?/;
var MARKER_LINE = /^ *\| ?/;
var NOTE = /^(?: *= )?(note|help|warning): /;
var TELLING_HELP = /^help: (?:message: |items from traits can only|trait `|the trait `\S+` is not impl|add `#!\[feature)/;
var BOILERPLATE = /^note: (?:in this macro invocation|this error originates in|the full name for|consider using `--verbose)/;
var MOST_LINES2 = 80;
var MOST_EACH = 6;
var LONGEST_TEXT = 240;
function readAnnotations(lines) {
  const spans = [];
  const notes = [];
  let note2;
  let source = "";
  for (const text4 of lines.slice(0, MOST_LINES2)) {
    const gutter = SOURCE_LINE.exec(text4) ?? MARKER_LINE.exec(text4);
    if (gutter) {
      const content = text4.slice(gutter[0].length);
      if (!text4.trimStart().startsWith("|")) {
        source = content;
        if (note2?.place) note2.source ??= head(content.trim(), LONGEST_TEXT);
      } else if (!note2) addSpans(spans, source, content);
      else if (note2.text === "") note2.text = head(content.replace(/^[-^ |]+/, ""), LONGEST_TEXT);
      continue;
    }
    const kind = NOTE.exec(text4);
    const { 1: file, 2: line } = kind ? [] : LOCATION.exec(text4) ?? [];
    if (kind) {
      const said = text4.slice(kind[0].length - (kind[1]?.length ?? 0) - 2);
      note2 = { text: head(said, LONGEST_TEXT) };
      if (kind[1] === "help" ? TELLING_HELP.test(said) : !BOILERPLATE.test(said)) notes.push(note2);
    } else if (file && note2 && !note2.place) note2.place = { file, line: Number(line) };
    else if (file && !note2 && source !== "")
      notes.push(note2 = { text: "", place: { file, line: Number(line) } });
    else if (!file && note2 && text4.startsWith("  "))
      note2.text = head(`${note2.text} ${text4.trim()}`, LONGEST_TEXT);
  }
  return { spans: orNothing(spans.slice(0, MOST_EACH)), notes: orNothing(notes.slice(0, 2 * MOST_EACH)) };
}
function addSpans(spans, source, markers) {
  const [marks = ""] = /^[-^ |_]*/.exec(markers) ?? [];
  const indent = source.length - source.trimStart().length;
  if (source.length > indent + LONGEST_TEXT) return;
  const found = [...marks.matchAll(/\^+|-+/g)];
  for (const match of found) {
    const label = match === found.at(-1) ? head(markers.slice(marks.length), LONGEST_TEXT) : "";
    const from = marks.includes("_") ? 0 : Math.max(0, match.index - indent);
    const span2 = {
      source: source.trim(),
      from,
      to: match.index + match[0].length - indent,
      label: label || void 0
    };
    if (match[0].startsWith("^")) spans.unshift(span2);
    else spans.push(span2);
  }
}

// src/classify/build-errors.ts
var MOST_IN_FULL = 30;
var MOST_DISTINCT = 500;
var LINKER_LINE = /undefined (?:symbol|reference)|multiple definition|duplicate symbol|(?:ld|lld|cc|collect2)(?:\.\w+)?: /;
var LINKER_REASONS = [
  /[Uu]ndefined (?:hidden )?(?:symbol|reference)|multiple definition|duplicate symbol|unresolved external symbol|relocation |will not fit in region/,
  /\bLNK\d{4}: |(?:ld|lld|ld64|mold)(?:\.\w+)?: (?!warning|.*in function)/
];
var MACRO_MESSAGE = /^ *= help: message: /;
var COMMAND_FAILED = /did not execute successfully/;
function buildErrors({ rule, statement }, transcript) {
  const replacesItsError = rule.cause === "system-library";
  const isOther = (context) => !replacesItsError || context[0] !== statement.context[0];
  const errors = [
    ...compilerErrors2(
      transcript.diagnostics.filter(({ lines }) => isOther(lines)),
      transcript.packages
    ),
    ...scriptErrors(
      transcript.statements.filter(({ speaker, context }) => speaker === "build-script" && isOther(context))
    )
  ].sort(byPriority);
  if (errors.length > 0 && !replacesItsError) return errors;
  const matched = {
    kind: statement.speaker === "linker" ? "link" : "other",
    evidence: evidenceOf(statement, rule.pattern),
    ...inPackage(statement.about),
    excerpt: excerptOf(statement.context, statement)
  };
  return [matched, ...errors];
}
function inPackage(built) {
  return {
    package: built && { name: built.name, version: built.version },
    inDependency: built?.own === false || void 0
  };
}
function librariesBuilt({ packages }) {
  const { failed, local } = packages;
  const onlyOtherTargets = (built) => {
    const targets = packages.failedTargets(built);
    return built.own && targets.length > 0 && targets.every((target) => /^(?:lib test|test|bench|example|bin)\b/.test(target));
  };
  if (failed.length === 0 || !failed.every(onlyOtherTargets)) return void 0;
  return orNothing(sortedUnique([...failed, ...local].map(({ name }) => name)));
}
function byPriority(a, b) {
  const rank = ({ code, kind }) => kind === "lint" ? 2 : code ? 0 : 1;
  return Number(!a.inDependency) - Number(!b.inDependency) || compareText(culpritOf(a), culpritOf(b)) || rank(a) - rank(b) || compareText(a.code, b.code);
}
function compilerErrors2(diagnostics, packages) {
  const errors = /* @__PURE__ */ new Map();
  for (const diagnostic of diagnostics) {
    const { code, isLint, head: head2, lines, message: message2, place: place2 } = diagnostic;
    const owner = packages.ownerOf(diagnostic);
    const key = `${owner?.own === false ? packageId(owner) : ""} ${code ?? ""} ${isLint ? "" : identityOf2(diagnostic, errors.size)}`;
    if (errors.has(key)) continue;
    const isLink = LINKING.test(message2);
    const stated = isLink && linkerLine(lines, LINKER_LINE) || head2;
    const why = isLink ? LINKER_REASONS.map((reason) => linkerLine(lines, reason)).find(Boolean) : diagnostic.notes.find(({ text: text4 }) => MACRO_MESSAGE.test(text4));
    const inFull = errors.size < MOST_IN_FULL;
    const { spans, notes } = inFull && !isLink && !fitsAnExcerpt(lines) ? readAnnotations(lines.slice(1).map(({ text: text4 }) => text4)) : {};
    const { evidence, headline: headline2 } = statedAndWhy(stated, why);
    const { package: built, inDependency } = inPackage(owner);
    errors.set(key, {
      kind: isLint ? "lint" : isLink ? "link" : "compile",
      code,
      evidence,
      headline: headline2,
      package: built,
      inDependency,
      target: owner && targetOf(diagnostic, packages.failedTargets(owner)),
      place: place2,
      spans,
      notes,
      excerpt: inFull ? excerptOf(lines, why ?? stated) : void 0
    });
  }
  return [...errors.values()];
}
function identityOf2({ message: message2, lines }, kept) {
  if (kept >= MOST_DISTINCT) return mask(message2);
  if (message2.includes("`")) return message2;
  const marks = lines.findIndex(({ text: text4 }) => text4.includes("^"));
  return [
    message2,
    ...lines.slice(Math.max(1, marks - 1), marks + 1).map(({ text: text4 }) => text4.replace(/^[ \d]*\|/, "").trim())
  ].join("\n");
}
function linkerLine(lines, pattern) {
  return lines.slice(1).find(({ text: text4 }) => !text4.includes('" "') && pattern.test(text4));
}
function targetOf({ place: place2 }, failed) {
  const named = failed.find((target) => place2?.file.includes(/"(.+)"/.exec(target)?.[1] ?? "\n"));
  return (failed.includes("lib") ? "lib" : named ?? failed[0]) || void 0;
}
function scriptErrors(statements) {
  const scripts = groupBy(
    statements,
    ({ context }) => `${context[0]?.number ?? 0} ${context[0]?.text ?? ""}`
  );
  return [...scripts.values()].map((said) => {
    const [{ context, about }] = said;
    const stated = lastWords(context, said);
    const why = COMMAND_FAILED.test(stated.text) || stated.text.startsWith("(") ? said.find(({ text: text4 }) => /\b[Ee]rror\b/.test(text4) && !COMMAND_FAILED.test(text4)) : void 0;
    return {
      kind: "build-script",
      ...statedAndWhy(stated, why),
      ...inPackage(about),
      excerpt: excerptOf(context, why ?? stated)
    };
  });
}
function lastWords(context, said) {
  const panic = findPanics(context).at(-1)?.lines[0];
  return panic ?? said.findLast(({ text: text4 }) => /\berror\b/i.test(text4)) ?? said.at(-1) ?? said[0];
}

// src/classify/compiler-bug.ts
var PLACE2 = /(?:compiler\/rustc_|src\/librust|src\/tools\/|library\/|llvm\/lib\/)[\w./-]{1,200}\.(?:rs|cpp|h):\d+/;
var PLACE_HOLDERS = [/^error: internal compiler error/, /^note: delayed at /, /^thread '|Assertion [`']/];
var FOR_THE_REPORT = /^(?:note: (?:rustc|Clippy version:) .*\d|note: compiler flags|query stack during|#\d+ \[|end of query stack|\.\.\. and \d+ other)/;
var FRAME = /\.so[\w.-]*\((_?[A-Za-z_][^+)]{1,200})\+0x/;
var SIGNAL_HANDLING = /^(?:gsignal|raise|abort|pthread_kill|__assert|__libc|.*(?:PrintStackTrace|report_fatal|llvm_unreachable))/;
function compilerBugErrors({ rule, statement }, transcript) {
  const [culprit, ...others] = builtWhenItDied(statement, transcript);
  const panic = findPanics(transcript.build).findLast(({ thread }) => thread !== void 0);
  const message2 = panic?.lines[0];
  const statesItself = /^error: internal compiler error|LLVM ERROR|Assertion /.test(statement.text);
  const why = statesItself || message2?.text.includes("Box<dyn Any>") ? void 0 : message2 ?? lastWords2(transcript);
  const frame = transcript.build.map(({ text: text4 }) => FRAME.exec(text4)?.[1]).find((name) => name && !SIGNAL_HANDLING.test(name));
  const lines = [
    ...statement.diagnostic || !panic ? withoutBacktrace(statement.context) : [],
    ...panic ? [panic.opening, ...panic.lines] : [],
    ...transcript.build.filter(({ text: text4 }) => FOR_THE_REPORT.test(text4))
  ];
  return [
    {
      kind: "compiler-bug",
      ...statedAndWhy(statement, why, rule.pattern),
      signature: placeInCompiler(statement, transcript) ?? messageOf(statement),
      ...inPackage(culprit),
      notes: frame ? [{ text: `top frame: ${frame}` }] : void 0,
      excerpt: excerptOf([...new Set(lines)], statement)
    },
    ...others.map((other) => ({ kind: "compiler-bug", ...inPackage(other) }))
  ];
}
function lastWords2({ statements }) {
  return statements.find(
    ({ speaker, text: text4 }) => speaker === "compiler" && text4.startsWith("memory allocation of ")
  );
}
function builtWhenItDied(statement, { statements, packages }) {
  const died = statements.filter(
    ({ speaker, text: text4 }) => speaker === "compiler" && /^\((?:signal: (?!9\b)|exit (?:status|code): (?:101|0x))/.test(text4)
  );
  const built = died.length > 0 ? died.map(({ about }) => about) : statement.diagnostic ? [statement.about] : packages.failed;
  const byId = new Map(built.flatMap((one) => one?.own === false ? [[packageId(one), one]] : []));
  return [...byId].sort(([a], [b]) => compareText(a, b)).map(([, one]) => one);
}
function placeInCompiler(statement, { statements }) {
  const lines = [...statement.context, ...statements.filter(({ speaker }) => speaker === "compiler")];
  for (const holder of PLACE_HOLDERS) {
    for (const { text: text4 } of lines) {
      const place2 = holder.test(text4) ? PLACE2.exec(text4)?.[0] : void 0;
      if (place2) return place2;
    }
  }
  return void 0;
}
function messageOf(statement) {
  const { text: text4 } = evidenceOf(statement);
  return /\bSIG[A-Z]+/.exec(text4)?.[0] ?? mask(text4.replace(/ \(\d+\)/, ""));
}

// src/classify/failed-tests.ts
var MOST_IN_FULL2 = 30;
var DYING_WORDS = /^memory allocation of |has overflowed its stack/;
var SECOND_PANIC = /^panic in a (?:function that cannot unwind|destructor during cleanup)/;
var LINES_BEFORE_A_CRASH = 12;
function testFields(tests) {
  return {
    binaries: tests?.binaries.map(({ name, state, passed }) => ({
      name,
      finished: state !== "unfinished" || void 0,
      passed: orNothing(passed.toSorted())
    })),
    failedFast: tests?.failedFast === true || void 0
  };
}
function testErrors(tests) {
  return (tests?.binaries ?? []).flatMap(({ name: binary, failed }) => failed.map((test) => ({ binary, test }))).sort((a, b) => Number(!a.test.name) - Number(!b.test.name) || compareText(a.test.name, b.test.name)).map(
    ({ binary, test }, index) => Object.assign(testError(test, index < MOST_IN_FULL2), { test: test.name, binary })
  );
}
function testError({ name, line, output, exit }, inFull) {
  const printed = withoutBacktrace(output).filter(({ text: text4 }) => !isBlank(text4));
  const panics = findPanics(printed).filter(({ lines }) => !SECOND_PANIC.test(lines[0].text));
  const panic = exit ? panics.findLast(({ thread = "main" }) => thread === (name ?? "main")) : panics.at(-1);
  const dying = exit && printed.slice(-4).find(({ text: text4 }) => DYING_WORDS.test(text4));
  const why = dying ?? panic?.lines[0] ?? (exit ? void 0 : printed.find(({ text: text4 }) => text4.startsWith("error")));
  const stated = dying?.text.includes("overflowed") ? dying : exit ?? why ?? line;
  const from = panic && !dying ? printed.indexOf(panic.opening) : -LINES_BEFORE_A_CRASH;
  const inDependency = registryPackageAt(
    (isInStd(panic?.place?.file) ? firstCaller(output) : panic?.place)?.file
  );
  return {
    kind: exit ? "test-crash" : "test",
    ...statedAndWhy(stated, why),
    package: inDependency,
    inDependency: inDependency && true,
    place: panic?.place,
    ...inFull && !panic && !exit && doctestAnnotations(printed),
    excerpt: inFull ? excerptOf(exit ? [...printed.slice(from), exit] : printed, why) : void 0
  };
}
function doctestAnnotations(printed) {
  const [diagnostic] = readDiagnostics(groupBlocks(printed, false).filter(({ kind }) => kind === "error"));
  return diagnostic && {
    place: diagnostic.place,
    ...readAnnotations(diagnostic.lines.slice(1).map(({ text: text4 }) => text4))
  };
}

// src/classify/fetch-errors.ts
var NAMINGS = [
  /^(?<name>[\w-]+)@(?<version>\S+) requires rustc /,
  /(?:failed to (?:download|unpack package|verify the checksum of)|checksum for|^error: package) `(?<name>[\w-]+) v(?<version>[^\s`]+)/,
  /failed to select a version for the requirement `(?<name>[\w-]+) = "[^"]*"` \(locked to (?<version>[^)]+)\)/,
  // A requirement is no version, unless it allows only one.
  /failed to select a version for the requirement `(?<name>[\w-]+) = "(?:=(?<version>\d+\.\d+\.[\w.+-]+)")?/,
  /failed to download from `\S{0,200}\/crates\/(?<name>[\w-]+)\/(?<version>\d[^/]*)\/download/,
  new RegExp(
    String.raw`${REGISTRY_SOURCES}(?<name>[\w-]{1,64})-(?<version>\d+\.\d+\.[^\\/]{1,64})[\\/]Cargo\.toml`
  ),
  /(?:failed to (?:get|load source for dependency|select a version for)|no matching package named|^searched package name:|^error: patch(?: for)?) `(?<name>[\w-]+)`/
];
var YANKED = /^version (\S+) is yanked/;
var NAMED = new Memo((text4) => {
  const rank = NAMINGS.findIndex((naming) => naming.test(text4));
  const { name, version: version2 } = NAMINGS[rank]?.exec(text4)?.groups ?? {};
  return { rank, name, version: version2 };
});
function dependenciesNamed({ statements }) {
  const said = statements.filter(({ speaker }) => speaker === "cargo" || speaker === "supervisor");
  const named = said.map(({ text: text4 }) => NAMED.of(text4)).filter(({ name }) => name !== void 0);
  if (named.length === 0) return [];
  const mostExact = named.reduce((least, { rank }) => Math.min(least, rank), Infinity);
  const yanked = said.map(({ text: text4 }) => YANKED.exec(text4)?.[1]).findLast(Boolean);
  const ids = named.filter(({ rank }) => rank === mostExact).map(({ name = "", version: version2 }) => packageId({ name, version: yanked ?? version2 }));
  return sortedUnique(ids).map(parsePackageId2);
}

// src/classify/structural.ts
var STRUCTURAL_RULES = {
  passed: { class: "success", cause: "none", advice: "Every step is proved to have passed." },
  "passed-without-test-result": {
    class: "success",
    cause: "none",
    advice: "Cargo reported no failure, but the last test program gave no result. Crater's result overrules this."
  },
  "passed-by-exit-status": {
    class: "success",
    cause: "none",
    advice: "The log shows a failure, but ends in `exit status: 0`. Check that the script gives cargo's own status."
  },
  "failed-tests": {
    class: "genuine",
    cause: "test-failure",
    advice: "A test failed, though cargo's closing error is not in the log."
  },
  truncated: {
    class: "incomplete",
    cause: "truncated",
    advice: "Crater cut the log at its size limit. Give its results.json too."
  },
  "cut-off": {
    class: "incomplete",
    cause: "cut-off",
    advice: "The copy of the log stops early. Fetch it again."
  },
  "no-diagnostic": {
    class: "incomplete",
    cause: "no-diagnostic",
    advice: "A step stopped with no error at all, as when cargo itself is killed. Retry the crate."
  },
  "not-tested": {
    class: "incomplete",
    cause: "not-tested",
    advice: "The change was not built: the patch was unused, or the dependent could not be set up with it."
  },
  skipped: { class: "incomplete", cause: "skipped", advice: "Crater skipped the crate." }
};
function structural(rule) {
  return { class: STRUCTURAL_RULES[rule].class, cause: STRUCTURAL_RULES[rule].cause, rule };
}
var PLAIN_PASS = { ...structural("passed"), attempts: 1 };

// src/classify/describe-failure.ts
var BUILD_CAUSES = /* @__PURE__ */ new Set([
  "dependency-compile",
  "dependency-build-script",
  "system-library",
  "compile-error",
  "lint",
  "build-script",
  "link-error"
]);
function describeFailure(match, transcript) {
  const { rule } = match;
  const { step, tests } = transcript;
  const ofTests = testErrors(tests);
  const { binaries, failedFast } = testFields(tests);
  const isTheTests = rule.cause === "test-failure" && ofTests.length > 0;
  const run = {
    class: rule.class,
    cause: rule.cause,
    rule: rule.id,
    step,
    errors: isTheTests ? ofTests : errorsOf(match, transcript).concat(ofTests),
    binaries,
    failedFast,
    partlyRead: transcript.partlyRead || void 0
  };
  if (BUILD_CAUSES.has(rule.cause)) run.librariesBuilt = librariesBuilt(transcript);
  else if (rule.class === "infra") {
    const [fetching] = dependenciesNamed(transcript);
    run.fetching = fetching && packageId(fetching);
    run.building = packageBeingBuilt(match, transcript);
  }
  return run;
}
function describeStructure(rule, { step, tests, partlyRead }) {
  return {
    ...structural(rule),
    step,
    errors: orNothing(testErrors(tests)),
    ...testFields(tests),
    partlyRead: partlyRead || void 0
  };
}
function errorsOf(match, transcript) {
  const { rule, statement } = match;
  if (BUILD_CAUSES.has(rule.cause)) return buildErrors(match, transcript);
  if (isCompilerBug(rule)) return compilerBugErrors(match, transcript);
  const [culprit, ...others] = rule.class === "dependency" ? dependenciesNamed(transcript) : [];
  const why = deepestCause(statement);
  const { evidence, headline: headline2 } = statedAndWhy(statement, why, rule.pattern);
  return [
    {
      kind: "other",
      evidence,
      headline: headline2,
      package: culprit,
      inDependency: culprit && true,
      excerpt: excerptOf(statement.context, why ?? statement)
    },
    ...others.map((other) => ({ kind: "other", package: other, inDependency: true }))
  ];
}
function deepestCause({ speaker, number: number3, text: text4, context }) {
  if (speaker !== "cargo") return void 0;
  const last = context.findLastIndex(
    (line) => line.text.startsWith("Caused by:") || line.text.startsWith("--- stderr")
  );
  const below = context.slice(last + 1).filter((line) => !isBlank(line.text));
  if (last < 0 || below.some((line) => line.number === number3 && line.text.includes(text4))) return void 0;
  const [first, ...rest] = below;
  return first && PROCESS_EXITED.test(first.text) ? rest.find((line) => /^ *(?:error|fatal)\b/.test(line.text)) : first;
}
function packageBeingBuilt({ rule }, { step, packages }) {
  if (step === "test" || rule.cause !== "timeout" && rule.cause !== "out-of-memory") return void 0;
  const built = packages.failed[0] ?? packages.lastBegun;
  return built && packageId(built);
}

// src/classify/proof-of-pass.ts
function proveLastCommand(text4, last) {
  if (last.program !== "docker" || last.pending || last.interrupted) return "failed";
  const { to = text4.length } = last;
  const contentOf = (offset) => bounded(text4.slice(offset + OUTPUT_COLUMN, lineEnd(text4, offset)));
  const stderr = last.offsets.filter(
    (offset) => offset < to && isOutput(text4, offset) && !isStdout(text4, offset)
  );
  const errors = stderr.filter((offset) => text4.startsWith("error", offset + OUTPUT_COLUMN));
  const printed = (error, from = 0) => errors.some((offset) => offset >= from && error.test(contentOf(offset)));
  if (last.step !== "test" && printed(BUILD_FAILED)) return "failed";
  const finished = stderr.findLast((offset) => FINISHED.test(contentOf(offset)));
  const isDockersLast = () => stderr.slice(-1).some((offset) => DOCKER.test(contentOf(offset)));
  if (finished === void 0 && !last.quiet && last.step !== "metadata") return "failed";
  if (last.step !== "test") {
    const failed = finished === void 0 ? errors.length > 0 || isDockersLast() : printed(/^error: /, finished);
    return failed ? "failed" : "passed";
  }
  if (printed(TESTS_FAILED) || finished === void 0 && (printed(BUILD_FAILED) || isDockersLast()))
    return "failed";
  const beginsOrEnds = (content) => content.startsWith(TESTS_END) || TESTS_BEGIN.test(content);
  const lastOfHarness = last.offsets.findLast(
    (offset) => offset < to && isOutput(text4, offset) && isStdout(text4, offset) && beginsOrEnds(contentOf(offset))
  );
  const hasUnfinished = lastOfHarness !== void 0 && TESTS_BEGIN.test(contentOf(lastOfHarness));
  if (hasUnfinished && isDockersLast()) return "failed";
  const output = text4.slice(last.from.offset, to);
  return hasUnfinished || output.includes("FAILED") || output.includes("error: ") ? "read-the-tests" : "passed";
}

// src/classify/os-errors.ts
var OS_ERRORS = {
  "no-space": { linux: [28, 122], macos: [28, 69], windows: [39, 112, 1295] },
  "no-memory": { linux: [12], macos: [12], windows: [8, 14, 1455] },
  /** No more file descriptors, or other resources of the system. */
  exhausted: { linux: [23, 24], macos: [23, 24], windows: [4, 1450, 1816] },
  /** No more processes or threads. A socket that is not ready gives the same number. */
  "try-again": { linux: [11], macos: [35], windows: [164] },
  /** A file is locked or busy, or its file system cannot lock. */
  busy: { linux: [16, 26, 37, 116], macos: [16, 26, 70, 77], windows: [32, 33, 1224] },
  "io-error": { linux: [5, 117], macos: [5], windows: [1117, 1392] }
};
var OS_ERROR_NUMBER = /\(os error (\d+)\)|\bOs \{ code: (\d+),|\[(Errno|WinError) (\d+)\]/;
var WINDOWS = /\b[A-Za-z]:\\|\.exe\b|-pc-windows-|\btarget\\/;
var MACOS = /(?:^|[\s`'"(])\/(?:Users|private\/var|var\/folders)\/|-apple-darwin|\.dylib\b/;
function osErrorIn(text4, platform) {
  const [, displayed, debugged, python, ofPython] = OS_ERROR_NUMBER.exec(text4) ?? [];
  const numbering = python === "WinError" ? "windows" : python && platform === "windows" ? "linux" : platform;
  const number3 = Number(displayed ?? debugged ?? ofPython);
  return Object.keys(OS_ERRORS).find((key) => OS_ERRORS[key][numbering].includes(number3));
}
function platformOf({ sandboxed, build, statements }) {
  if (sandboxed) return "linux";
  const shows = (pattern) => [build, statements].some((lines) => lines.some(({ text: text4 }) => pattern.test(text4)));
  return shows(WINDOWS) ? "windows" : shows(MACOS) ? "macos" : "linux";
}

// src/classify/rule.ts
var BUILDING = ["check", "clippy", "fix", "build", "test-build", "test", "doc", "docs-rs"];
var ANY_LINE = /^/;

// src/classify/rules/fetching.ts
var ON_HOST = ["download", "prepare"];
var IN_SANDBOX = ["metadata", ...BUILDING];
var NETWORK = anyOf(
  /(?:Could not|Couldn't) (?:resolve (?:host|proxy)|connect to server)|failed to (?:resolve address|lookup address)/,
  /Temporary failure in name resolution|Name or service not known|[Nn]etwork is unreachable|No route to host/,
  /[Cc]onnection (?:refused|reset|timed out|closed|aborted|was reset)|[Ff]ailed to connect to |[Oo]peration timed out/,
  /^\[(?:5|6|7|8|16|18|28|35|52|55|56|58|60|92)\] |network failure seems to have happened|class=(?:Net|Ssl) /,
  /, got (?:5\d\d|429|408)\b|(?:returned error|http status code|[Ss]tatus code):? (?:5\d\d|429|408)\b|HTTP status server error/,
  /RPC failed|early EOF|remote end hung up|unexpected disconnect|Empty reply from server|Recv failure|transfer closed with/,
  /gnutls_handshake\(\) failed|GnuTLS recv error|SSL_(?:read|connect|ERROR_SYSCALL)|SSL (?:error|certificate problem)|TLS (?:handshake|connection|Error)|certificate verification failed/,
  /remote: (?:Internal Server Error|Bad Gateway|Service Unavailable)|error sending request for url|CONNECT tunnel failed/
);
var FETCHING = [
  {
    id: "toolchain-too-old",
    class: "dependency",
    cause: "toolchain-too-old",
    speakers: ["cargo", "supervisor"],
    pattern: anyOf(
      /rustc \S+ is not supported by the following package|cannot be built because it requires rustc|version \S+ requires rustc \d/,
      /this version of Cargo is older than the|feature `edition\d+` is required|supported edition values are .{1,80}`20\d\d` is unknown/,
      /version \S+ requires cargo \d|version \S+ requires a Cargo version that supports/,
      /lock file version `?\d+`? (?:was found|requires)|`resolver` setting `\d` is not valid|feature `resolver` is required/
    ),
    advice: "A package, an edition or the lockfile needs a newer Rust than this toolchain."
  },
  {
    id: "cargo-too-old",
    class: "dependency",
    cause: "toolchain-too-old",
    speakers: ["cargo", "supervisor"],
    within: new RegExp(FETCHED_SOURCES),
    pattern: /requires the Cargo feature called `|the cargo feature `\S+` requires a nightly|requires? (?:the )?`-Z ?[\w-]+`/,
    advice: "A dependency needs a feature that this cargo lacks."
  },
  {
    id: "cache-lost-after-fetch",
    class: "infra",
    cause: "corrupt-cache",
    steps: IN_SANDBOX,
    speakers: ["cargo", "supervisor"],
    pattern: anyOf(
      /attempting to make an HTTP request, but --(?:frozen|offline)|you(?: are in the|'re using) offline mode|attempting to update a git repository, but/,
      /^error: failed to download `|^unable to get packages from source/,
      new RegExp(String.raw`failed to parse manifest at \S{0,400}${REGISTRY_SOURCES}`)
    ),
    advice: "What cargo had fetched was gone or damaged when the build began. Retry the crate."
  },
  {
    id: "yanked",
    class: "dependency",
    cause: "yanked",
    speakers: ["cargo", "supervisor"],
    pattern: /^version \S+ is yanked|^(?:all|the) (?:possible )?versions? .{0,100}(?:are|is|were|was) yanked/,
    advice: "Every version that would do has been yanked."
  },
  {
    id: "missing-package",
    class: "dependency",
    cause: "missing",
    speakers: ["cargo", "supervisor"],
    pattern: anyOf(
      /no matching package (?:named|found|for override)|does not (?:appear to )?contain (?:any )?packages matching|[Cc]ould not find Cargo\.toml in `/,
      /, got (?:403|404|410)\b|[Ss]tatus code (?:403|404|410)\b|HTTP status client error \(40[34]|registry index was not found in any configuration|no index found for registry/
    ),
    advice: "There is no such package."
  },
  {
    id: "missing-repository",
    class: "dependency",
    cause: "missing",
    speakers: ["cargo", "git", "supervisor"],
    pattern: anyOf(
      /^fatal: credential helper .{1,400} told us to quit|can't fetch private git repositories|broken:missing-git-repository|^PrivateGitRepository/,
      /failed to authenticate when downloading|could not read Username|Authentication failed for|Permission denied \(publickey|Host key verification failed|unknown SSH host key|class=(?:Http|Ssh) \(\d+\); code=Auth/,
      /[Rr]epository (?:'\S+' )?not found|does not appear to be a git repository|(?:http status code|returned error): (?:40[134]|410|451)\b|failed to resolve path '/,
      /failed to find (?:branch|tag) `|revspec '\S+' not found|couldn't find remote ref|object not found - no match for id|not our ref|class=Reference \(4\); code=NotFound|unable to capture sha for/
    ),
    advice: "The repository, branch or commit is gone or private."
  },
  {
    id: "network",
    class: "infra",
    cause: "network",
    steps: ON_HOST,
    speakers: ["cargo", "git", "supervisor"],
    pattern: anyOf(NETWORK, /failed: (?:Io|Tls) Error: |^overridden task result to \S+:network-access/),
    advice: "A download failed. Retry the crate."
  },
  {
    id: "own-manifest-incomplete",
    class: "genuine",
    cause: "manifest",
    speakers: ["cargo", "supervisor"],
    pattern: /^error: (?:failed to load manifest for workspace member|could not find `Cargo\.toml`|current package believes it's in a workspace|multiple workspace roots|manifest path `|root of a workspace inferred|two packages named `|failed searching for potential workspace)|is a member of the wrong workspace|is listed in (?:workspace's )?default-members/,
    advice: "The crate's workspace is not whole."
  },
  {
    id: "missing-path",
    class: "dependency",
    cause: "missing",
    speakers: ["cargo", "supervisor"],
    pattern: /^failed to read `\S{1,400}Cargo\.toml`|^failed to read root of directory source/,
    advice: "A path dependency points at a folder that is not there."
  },
  {
    id: "own-manifest",
    class: "genuine",
    cause: "manifest",
    speakers: ["cargo", "supervisor"],
    pattern: anyOf(
      new RegExp(String.raw`^error: failed to parse manifest at (?!\S{0,400}${FETCHED_SOURCES})`),
      /^--> (?!\/|\.\.)\S{0,400}Cargo\.toml:\d|^error: could not parse `\S+` \(manifest\)|^error: (?:\S{1,400}[\\/])?Cargo\.toml: /,
      /^(?:caused by: |\d+: )?(?:invalid Cargo\.toml syntax|missing Cargo\.toml)|^(?:InvalidCargoTomlSyntax|MissingCargoToml)|broken:cargo-toml/
    ),
    advice: "Cargo rejects the crate's own Cargo.toml. Crater hides the reason: run `cargo metadata` to see it.",
    adviceIsForCrater: true
  },
  {
    id: "own-settings",
    class: "genuine",
    cause: "manifest",
    speakers: ["cargo", "supervisor"],
    pattern: anyOf(
      /^error: can't find [\w-]+ `.{1,200}` at path |^error: path `.{1,400} is a directory, but a source file|^error: no (?:\w+ target (?:named|matches)|library targets found|packages to compile)/,
      /^error: (?:document )?output filename collision|^error: target `\S+` in package `\S+` requires the features|^error: cannot produce \S+ for `/,
      /^error: (?:the package '\S+' does not|none of the selected packages) contains? (?:this|these) feature|^error: [Pp]ackage `.{1,400}` does not have (?:the |these )?(?:feature|a dependency named)/,
      /^error: package ID specification `|^error: invalid feature `|^error: cyclic feature dependency|^error: the crate `.{1,400} multiple times with different names/,
      /^error: (?:config )?profile (?:`|inheritance loop)|^error: multiple package overrides in profile/,
      /^error: failed to parse lock file/
    ),
    advice: "Cargo rejects the crate's own targets, features, profiles or lockfile.",
    adviceIsForCrater: true
  },
  {
    id: "conflict",
    class: "dependency",
    cause: "unresolvable",
    speakers: ["cargo", "supervisor"],
    pattern: anyOf(
      /failed to select a version for|cyclic package dependency|package collision in the lockfile|more than one crate with links=|multiple packages link to native library/,
      /changed between lock files|^error: checksum for `|failed to parse manifest at|^--> \S{1,400}Cargo\.toml:\d|failed to resolve patches/,
      /^error: patch (?:for )?`|^error: several `\[patch\]` entries|requires a lock file to be present first|require a credential-provider/,
      /lock file .{1,400}(?:needs to be updated|because --(?:locked|frozen) was passed)/
    ),
    advice: "Cargo found no set of dependencies that works. With no lockfile, each toolchain resolves anew."
  },
  {
    id: "network-while-retrying",
    class: "infra",
    cause: "network",
    steps: ON_HOST,
    speakers: ["cargo-retry"],
    pattern: ANY_LINE,
    advice: "A fetch met network errors, and then failed. Retry the crate."
  },
  {
    id: "called-missing",
    class: "dependency",
    cause: "missing",
    speakers: ["supervisor", "cargo"],
    pattern: /the crate depends on missing dependencies|^MissingDependencies|broken:missing-deps|failed to load source for dependency/,
    advice: "A dependency's source could not be loaded, for a reason that no other rule knows."
  },
  {
    id: "called-broken",
    class: "dependency",
    cause: "unresolvable",
    speakers: ["supervisor"],
    pattern: /depends on yanked dependencies|broken dependencies|has a broken lockfile|^(?:Yanked|Broken)Dependencies|broken:(?:yanked|broken-deps|invalid-cargo-lock)/,
    advice: 'Crater could not resolve the dependencies. It says "yanked" of any requirement that cannot be met.',
    adviceIsForCrater: true
  }
];

// src/classify/rules/building.ts
var TOOL = "(?:protoc|cmake|nasm|yasm|perl|python3?|clang|llvm-config|ninja|meson|autoreconf|flatc|capnp|bison|nvcc|npm)";
var COMPILER_BUGS = [
  {
    id: "ice",
    class: "genuine",
    cause: "ice",
    steps: BUILDING,
    speakers: ["compiler", "cargo"],
    pattern: anyOf(
      /^error: (?:internal compiler error|the compiler unexpectedly panicked)|^query stack during panic:/,
      /^thread '[^']{1,80}'(?: \(\d+\))? panicked at .{0,400}(?:compiler\/rustc_|librustc|librustdoc\/|src\/tools\/clippy\/)/
    ),
    advice: "The compiler panicked. Report it, with the crate that shows it."
  },
  {
    id: "compiler-crash",
    class: "genuine",
    cause: "compiler-crash",
    steps: BUILDING,
    speakers: ["compiler"],
    pattern: anyOf(
      /^\(signal: (?!9\b)\d+|^\(exit code: 0xc0000|^error: rustc interrupted by SIG/,
      /^(?:rustc|rustdoc): \S+: .{0,1000}Assertion [`']|^(?:rustc-)?LLVM ERROR: |^thread '(?:rustc|opt \S+)'(?: \(\d+\))? has overflowed its stack/
    ),
    advice: "The compiler died by a signal or an LLVM error. Report it, with the crate that shows it."
  }
];
var BUILD_ERRORS = [
  {
    id: "dependency-error",
    class: "dependency",
    cause: "dependency-compile",
    steps: BUILDING,
    speakers: ["diagnostic", "lint"],
    about: "a dependency",
    pattern: ANY_LINE,
    advice: "A dependency does not compile. One fix there mends all its dependents."
  },
  {
    id: "build-script-killed",
    class: "infra",
    cause: "out-of-memory",
    steps: BUILDING,
    speakers: ["build-script"],
    pattern: anyOf(
      /\(signal: 9\b|signal: 9 \(SIGKILL\)|unix_wait_status\(9\)|terminated with signal 9\b/,
      /Killed signal terminated program|internal compiler error: Killed|unable to execute command: Killed|\*\*\* \[.{1,300}\] (?:Killed|Error 137)/
    ),
    advice: "A build script or its C compiler was killed, which is how the sandbox limits memory. Retry the crate."
  },
  {
    id: "build-script-download",
    class: "infra",
    cause: "network",
    steps: BUILDING,
    speakers: ["build-script"],
    outsideCrater: true,
    pattern: anyOf(
      NETWORK,
      /kind: (?:ConnectionReset|ConnectionAborted|TimedOut)\b|source: TimedOut|\bdns error|Dns Failed|^curl: \((?:6|7|18|28|35|52|56|92)\)/,
      /HTTP Error (?:5\d\d|429)|Status\((?:5\d\d|429)\b|urlopen error/
    ),
    advice: "A build script's download failed. Retry the crate."
  },
  {
    id: "system-library-not-found",
    class: "dependency",
    cause: "system-library",
    steps: BUILDING,
    speakers: ["build-script"],
    pattern: anyOf(
      /[Cc]ould not find system library|The system library `\S+` required by|was not found in the pkg-config search path/,
      /No package '\S+' found|Package '\S+', required by '\S+', not found|Requested '\S+ [<>=]+ \S+' but version of|pkg-config command could not be found/,
      /Could not find directory of OpenSSL|Unable to find libclang|couldn't find any valid shared libraries|^Could NOT find \w|Could not find a package configuration file/,
      /fatal error: (?:\S+\.h(?:pp)?: No such file or directory|'\S+\.h(?:pp)?' file not found)|\bld: cannot find -l|\bC1083: Cannot open include file/,
      /: error while loading shared libraries: /
    ),
    advice: "A build script needs a library that the machine lacks. Install it, or skip the crate."
  },
  {
    id: "tool-not-found",
    class: "dependency",
    cause: "system-library",
    steps: BUILDING,
    speakers: ["build-script"],
    pattern: anyOf(
      /[Cc]ould not find `(?:protoc|[\w+-]+` (?:installation|binary|executable))|[Ii]s `[\w.+-]+` (?:not )?installed\?|[Ff]ailed to find tool\b/,
      /\b(?:installed|PATH)\b.{0,200}Os \{ code: 2, kind: NotFound/,
      /: (?:line \d+: |\d+: )?[\w.+-]+: (?:command not found|not found)$|^make(?:\[\d+\])?: [\w.+-]+: (?:No such file or directory|Command not found)/,
      /is not recognized as an internal or external command|^(?:\S*\/)?env: .{1,80}: No such file or directory|Can't locate \S+\.pm in @INC/,
      /No CMAKE_\w+_COMPILER could be found|CMake was unable to find a build program|^configure: error: .{0,200}(?:not found|no acceptable|is required)/,
      new RegExp(String.raw`\b${TOOL}\b.{0,120}(?:\bnot (?:be )?found|not installed|kind: NotFound)`),
      new RegExp(
        String.raw`(?:[Uu]nable to|[Cc]ould not|[Cc]ouldn't|[Cc]annot) (?:find|locate) .{0,30}\b${TOOL}\b`
      )
    ),
    advice: "A build script needs a program that the machine lacks. Install it, or skip the crate."
  },
  {
    id: "system-library-not-linked",
    class: "dependency",
    cause: "system-library",
    steps: BUILDING,
    speakers: ["linker", "compiler"],
    pattern: /(?:cannot find|unable to find library|library not found for) -l\S|library not found: |ld: library '\S+' not found|ld: framework (?:'\S+' )?not found|LNK1181|LNK1104: cannot open file '[\w.-]+\.lib'|^error: could not find native static library/,
    advice: "The linker needs a library that the machine lacks. Install it, or skip the crate."
  },
  {
    id: "system-library-not-loaded",
    class: "dependency",
    cause: "system-library",
    steps: ["test"],
    speakers: ["test"],
    pattern: /^\S{1,400}: error while loading shared libraries: |^dyld(?:\[\d+\])?: Library not loaded|^\(exit code: 0xc0000135\b/,
    advice: "A test binary needs a shared library that the machine lacks. Install it, or skip the crate."
  },
  {
    id: "dependency-build-script",
    class: "dependency",
    cause: "dependency-build-script",
    steps: BUILDING,
    speakers: ["build-script"],
    about: "a dependency",
    pattern: ANY_LINE,
    advice: "A dependency's build script failed. Its output says why."
  },
  {
    id: "compile-error",
    class: "genuine",
    cause: "compile-error",
    steps: BUILDING,
    speakers: ["diagnostic"],
    pattern: ANY_LINE,
    advice: "The crate's own code does not compile.",
    adviceIsForCrater: true
  },
  {
    id: "lint",
    class: "genuine",
    cause: "lint",
    steps: BUILDING,
    speakers: ["lint"],
    pattern: ANY_LINE,
    advice: "Every error is a lint that is denied. Dependents are not affected, since cargo caps their lints."
  },
  {
    id: "warnings-denied",
    class: "genuine",
    cause: "lint",
    speakers: ["cargo"],
    pattern: /^error: warnings are denied by `build\.warnings`/,
    advice: "Cargo's `build.warnings` setting turns the crate's warnings into a failure."
  }
];
var OTHER_BUILD_FAILURES = [
  {
    id: "dependency-failed",
    class: "dependency",
    cause: "dependency-compile",
    steps: BUILDING,
    speakers: ["linker", "compiler", "cargo"],
    about: "a dependency",
    pattern: /^error/,
    advice: "A dependency could not be built or linked, with no error in its source."
  },
  {
    id: "build-script",
    class: "genuine",
    cause: "build-script",
    steps: BUILDING,
    speakers: ["build-script"],
    pattern: ANY_LINE,
    advice: "The crate's own build script failed. Crater's sandbox has no network and a read-only source, on purpose.",
    adviceIsForCrater: true
  },
  {
    id: "test-failure",
    class: "genuine",
    cause: "test-failure",
    steps: ["test"],
    speakers: ["cargo"],
    pattern: /^error: (?:(?:doc)?test (?:run )?failed|bench failed|\d+ targets? failed)/,
    advice: "A test failed or crashed. A second round shows whether it is flaky."
  },
  {
    id: "link-error",
    class: "genuine",
    cause: "link-error",
    steps: BUILDING,
    speakers: ["linker"],
    pattern: ANY_LINE,
    advice: "The crate compiles, and does not link."
  },
  {
    id: "compile-error-without-source",
    class: "genuine",
    cause: "compile-error",
    steps: BUILDING,
    speakers: ["compiler", "cargo"],
    pattern: /^error\[E\d+\]: |^error: could not compile `.{1,200} due to (?:\d+ )?previous error/,
    advice: "The compiler rejects the crate as a whole.",
    adviceIsForCrater: true
  }
];

// src/classify/rules/last-resorts.ts
var LAST_RESORTS = [
  {
    id: "checkout-failed",
    class: "infra",
    cause: "corrupt-cache",
    steps: ["prepare"],
    speakers: ["supervisor"],
    pattern: /^(?:\d+: )?failed to checkout http/,
    advice: "Crater could not copy the repository out of its own cache. Retry the crate."
  },
  {
    id: "clean-up-failed",
    class: "infra",
    cause: "docker",
    speakers: ["supervisor"],
    pattern: /^failed to remove '/,
    advice: "Crater could not delete what the sandbox left behind, and threw the result away. Retry the crate."
  },
  {
    id: "output-lost",
    class: "incomplete",
    cause: "cut-off",
    speakers: ["supervisor"],
    pattern: /^error running command: stream did not contain valid UTF-8/,
    advice: "Crater stops reading at output that is not UTF-8, so the rest is lost. Run the crate by hand."
  },
  {
    id: "cancelled",
    class: "incomplete",
    cause: "cut-off",
    speakers: ["supervisor"],
    pattern: /^The (?:operation was canceled|runner has received a shutdown signal)|\bTerminated(?: {2}|$)|exit (?:status:|code) (?:130|143)\.?$/,
    advice: "The job was cancelled, or its runner was shut down. Run it again."
  },
  {
    id: "unrecognised",
    class: "genuine",
    cause: "unrecognised",
    speakers: ["compiler", "cargo", "git"],
    pattern: /^(?:error|fatal)(?:\[\w+\])?: |^thread '[^']{1,80}'(?: \(\d+\))? panicked at /,
    advice: "No rule knows this error. If it is spurious, add a rule to the config file."
  },
  {
    id: "unrecognised-by-crater",
    class: "genuine",
    cause: "unrecognised",
    speakers: ["supervisor"],
    // Anything but the words that only frame an error.
    pattern: /^(?!(?:caused by: |\d+: )?(?:command (?:`.*` )?failed|uncategorized prepare error)|Caused by:|overridden task|this task or one of its parent failed!|no backtrace|exit status: |Process completed|(?:#\d+ )?ERROR: |failed to delete container)/,
    advice: "Crater's trailer holds an error that no rule knows. If it is spurious, add a rule to the config file."
  }
];

// src/classify/rules/machine.ts
var ALLOCATION_FAILED = /^memory allocation of \d{1,15} bytes failed/;
var MACHINE_LIMITS = [
  {
    id: "disk-full",
    class: "infra",
    cause: "disk-full",
    speakers: ["cargo", "git", "docker", "cargo-retry", "supervisor"],
    osErrors: ["no-space"],
    pattern: anyOf(
      /[Nn]o space left on device|[Dd]is[kc] quota exceeded|[Tt]oo many links|database or disk is full/,
      /not enough space on the disk|^overridden task result to \S+:no-space/
    ),
    advice: "The disk was full. Retry the crate."
  },
  {
    id: "disk-full-while-building",
    class: "infra",
    cause: "disk-full",
    steps: BUILDING,
    speakers: ["compiler", "linker", "build-script"],
    osErrors: ["no-space"],
    pattern: anyOf(
      /(?:: '?|\] |^|errno=28 \()(?:[Nn]o space left on device|Dis[kc] quota exceeded)|\bENOSPC: |not enough space on the disk/,
      /\bLNK(?:1180|1116|1108)\b|\bLNK1201\b|\bLNK1106\b|\bLNK1318\b.{0,80}FILE_SYSTEM|\bC108[58]\b.{0,400}No space|\berrno=28\b/
    ),
    advice: "The compiler, the linker or a build script could not write its output. Retry the crate."
  },
  {
    id: "disk-full-in-test",
    class: "infra",
    cause: "disk-full",
    steps: ["test"],
    speakers: ["test"],
    osErrors: ["no-space"],
    advice: "A test failed on the error of a full disk. Retry the crate."
  },
  {
    id: "linker-bus-error",
    class: "infra",
    cause: "disk-full",
    steps: BUILDING,
    speakers: ["linker", "build-script"],
    pattern: /terminated with signal 7 \[Bus error\]|unable to execute command: Bus error|^error: linking with `\S+` failed: signal: 7\b/,
    advice: "The linker maps its output into memory, and dies of a bus error when the disk is full. Retry the crate."
  },
  {
    id: "resource-limit",
    class: "infra",
    cause: "resource-limit",
    speakers: ["compiler", "linker", "build-script", "cargo", "git", "docker", "supervisor"],
    osErrors: ["exhausted", "try-again", "busy"],
    pattern: anyOf(
      /: +(?:[Rr]esource temporarily unavailable|Too many open files|Text file busy|Device or resource busy|No locks available|Stale (?:NFS )?file handle)/,
      /being used by another process|user-mapped section open|Insufficient system resources exist|: (?:fork: retry|[Cc]annot fork|can't fork)/,
      /pthread_create failed|failed to (?:spawn|create) (?:\w+ ){0,2}thread|File size limit exceeded|\bSIGXFSZ\b/,
      /\bLNK1104: cannot open file '[^']{1,400}\.(?:exe|dll|pdb)'|\bLNK1168\b|\bC1041\b/,
      /failed to (?:remove|rename|move|link or copy|open) .{0,600}Access is denied|failed to write output '.{1,400}': [Pp]ermission denied/,
      /failed to (?:lock file|acquire package cache lock)|could not (?:create|acquire) session directory lock|^error: database is locked/
    ),
    advice: "The machine ran out of processes, threads or file descriptors, or a file was locked or busy. Retry the crate."
  },
  {
    id: "file-held-open",
    class: "infra",
    cause: "resource-limit",
    speakers: ["cargo"],
    pattern: /^error: failed to (?:remove|rename|link or copy) (?:file |directory )?`.{1,400}\.(?:exe|dll|pdb)`/,
    advice: "Windows cannot replace a program that is running or being scanned. Retry the crate."
  },
  {
    id: "resource-limit-in-test",
    class: "infra",
    cause: "resource-limit",
    steps: ["test"],
    speakers: ["test"],
    osErrors: ["exhausted"],
    pattern: /failed to spawn thread: Os \{ code: (?:11|35|1450|1455),/,
    advice: "A test could not open a file or start a thread, since the machine allows no more. Retry the crate."
  },
  {
    id: "allocation-failed",
    class: "infra",
    cause: "out-of-memory",
    speakers: ["compiler", "linker", "build-script", "cargo", "git", "docker", "supervisor"],
    osErrors: ["no-memory"],
    pattern: anyOf(
      ALLOCATION_FAILED,
      /LLVM ERROR: out of memory|std::bad_alloc|: out of memory allocating \d{1,15} /,
      /: [Cc]annot allocate memory|(?:: |^virtual )memory exhausted|^fatal: Out of memory|failed to map segment from shared object/,
      /paging file is too small|Not enough (?:memory resources|storage) (?:are|is) available|\bLNK1102\b|\bC1060\b|\bC1002\b|\bC3859\b/,
      /\bSTATUS_(?:NO_MEMORY|COMMITMENT_LIMIT)\b/,
      /container ran out of memory|\bSandboxOOM\b|^overridden task result to \S+:oom/
    ),
    advice: "Memory could not be had. Retry the crate; if only the end does this, the change may need more memory."
  },
  {
    id: "const-eval-out-of-memory",
    class: "infra",
    cause: "out-of-memory",
    steps: BUILDING,
    speakers: ["diagnostic"],
    pattern: /^error\[E0080\]: tried to allocate more memory than available to compiler/,
    advice: "The compiler ran out of memory while evaluating a constant. Retry the crate."
  }
];
var STOPPED3 = [
  {
    id: "killed",
    class: "infra",
    cause: "out-of-memory",
    speakers: ["compiler", "linker", "test", "cargo", "git", "supervisor"],
    pattern: anyOf(
      /^\(signal: 9\b|failed: signal: 9\b|terminated with signal 9\b|died of signal 9\b|exit (?:status:|code:?) 137\.?$/,
      /Killed signal terminated program|unable to execute command: Killed|^(?:SIG|TRY \d+ )KILL \[/,
      ALLOCATION_FAILED
    ),
    fromTests: /^(?:\(signal: |(?:SIG|TRY \d+ )KILL |memory allocation )/,
    advice: "A process was killed or refused memory, which is how a sandbox limits it. Retry the crate."
  },
  {
    id: "killed-by-the-system",
    class: "infra",
    cause: "out-of-memory",
    speakers: ["supervisor"],
    pattern: /^(?:.{1,200}: +\d+ )?Killed\b/,
    advice: "The shell says that cargo was killed, as the system does when memory runs out. Retry the crate."
  },
  {
    id: "timeout",
    class: "infra",
    cause: "timeout",
    speakers: ["supervisor"],
    pattern: anyOf(
      /no output for \d+ seconds|command timed out after \d+ seconds|failed to kill the process with PID|process killed after (?:max time|not generating)/,
      /^(?:NoOutputFor|Timeout)\(\d+\)|^overridden task result to \S+:timeout/,
      /exit (?:status:|code) 124\.?$|has exceeded the maximum execution time|^The action .{1,400} has timed out/
    ),
    advice: "The command ran too long, or was silent too long. Retry the crate; many at one package suggest a hang."
  },
  {
    id: "docker",
    class: "infra",
    cause: "docker",
    speakers: ["docker"],
    pattern: ANY_LINE,
    advice: "Docker failed. Retry the crate."
  },
  {
    id: "sandbox",
    class: "infra",
    cause: "docker",
    speakers: ["supervisor"],
    pattern: anyOf(
      /Error response from daemon|Cannot connect to the Docker daemon|error during connect|OCI runtime |error waiting for container|No such container/,
      /sandbox container could not be created|failed to pull the sandbox image|sandbox image missing|workspace is not mounted from outside/,
      /invalid output of `docker inspect`|leaked sandbox container|^Sandbox(?:Container|Image)\w+|^overridden task result to \S+:docker/
    ),
    advice: "Crater could not set up or inspect the sandbox. Retry the crate."
  }
];

// src/classify/rules/toolchain-and-cache.ts
var TOOLCHAIN_AND_CACHE = [
  {
    id: "wrapper-failed",
    class: "infra",
    cause: "broken-toolchain",
    speakers: ["cargo", "compiler", "build-script"],
    pattern: anyOf(
      /^(?:sccache|ccache|cachepot): (?:error|caused by|encountered fatal error)/,
      /could not execute process `(?:\S{0,400}[\\/])?(?:sccache|cachepot)|could not execute process `\S{1,400} \S{0,400}rustc(?:\.exe)? /
    ),
    advice: "A wrapper around the compiler, such as sccache, is absent or failed. Retry the crate, or build without it."
  },
  {
    id: "toolchain-cannot-start",
    class: "infra",
    cause: "broken-toolchain",
    speakers: ["cargo", "compiler", "linker", "build-script", "docker", "supervisor"],
    pattern: anyOf(
      /\b(?:rustc|cargo|rustdoc|clippy-driver): (?:error while loading shared libraries|symbol lookup error|\S+: version `GLIBC|(?:command )?not found|cannot execute binary)/,
      /^error: (?:override )?toolchain '\S+' is not install|^error: (?:the )?'(?:cargo|rustc|rustdoc|cargo-clippy|cargo-fmt)(?:\.exe)?'.{0,80} is not (?:installed|applicable)/,
      /^error: (?:rustup could not choose a version|no (?:default toolchain|override and no default)|command failed: '(?:cargo|rustc)|[Mm]issing manifest in toolchain|no such (?:sub)?command: `)/,
      /could not execute process `(?:[^`]{0,400}[\\/])?(?:rustc|rustdoc|clippy-driver)(?:\.exe)? |(?:process didn't exit successfully|could not execute process):? `[^`]{0,400} -vV`/,
      /^error: (?:failed to run `rustc` to learn about|linker `(?:cc|link\.exe)` not found|(?:failed to load|couldn't load) codegen backend)/,
      /^error: `rustc -vV` didn't have a line|^error: .{0,80} when learning about (?:crate-type|target-specific)/,
      /the `\w+-[\w.-]+` target may not be installed|exec:? \\?"?\S{0,200}\/cargo\\?"?: /,
      /^xcrun: error: invalid active developer path|not agreed to the Xcode licen/
    ),
    advice: "Cargo or rustc could not start. Check that the toolchain is installed whole, and takes the flags given."
  },
  {
    id: "rustup-failed",
    class: "infra",
    cause: "broken-toolchain",
    steps: ["download", "prepare"],
    speakers: ["cargo"],
    pattern: anyOf(
      /^error: component (?:download failed|'.{1,200}' .{0,100}(?:is|are) unavailable)|^error: some components (?:are )?unavailable/,
      /^error: could not (?:download (?:file from|nonexistent rust version)|rename (?:'\w+' |component )?(?:file|directory)|(?:remove|create|read|copy) '?\w+'? (?:file|directory))/,
      /^error: failed to (?:install component|extract package)|^error: failure removing component|^error: no release found for/,
      /^error: checksum failed for|^error: toolchain '\S+' does not (?:contain component|support)|^error: (?:invalid toolchain name|rustup is not installed)/
    ),
    advice: "Rustup could not install or find the toolchain. Retry the crate."
  },
  {
    id: "damaged-download",
    class: "infra",
    cause: "corrupt-cache",
    speakers: ["cargo", "git", "supervisor"],
    osErrors: ["io-error"],
    pattern: anyOf(
      /failed to verify the checksum of|failed to unpack (?:package|entry)|failed to iterate over archive|invalid gzip header|corrupt (?:deflate|gzip) stream/,
      /config\.json not found in registry|failed to read `\S{0,400}[\\/]registry[\\/](?:src|cache|index)[\\/]|the listed checksum of `/,
      /object file \S+ is empty|loose object \S+ .{0,300}is corrupt|index file (?:corrupt|smaller than expected)|^fatal: bad object|class=(?:Zlib|Index) /,
      /exists and is not an empty directory|could not find repository (?:at|from) '\S{0,400}\/git\/(?:db|checkouts)\/|^fatal: not a git repository|\.lock': File exists/,
      /^unable to download \S+ version \S+$|database disk image is malformed/
    ),
    advice: "A download or cargo's cache is damaged. Clear the cache and retry the crate."
  },
  {
    id: "damaged-manifest",
    class: "infra",
    cause: "corrupt-cache",
    speakers: ["cargo"],
    within: new RegExp(REGISTRY_SOURCES),
    pattern: anyOf(
      /unexpected character found: `\\u\{0\}`|^no targets specified in the manifest|^manifest is missing either a|^can't find library `/,
      new RegExp(String.raw`^--> \S{0,400}${REGISTRY_SOURCES}[^\\/]{1,200}[\\/]Cargo\.toml:1:`)
    ),
    advice: "A published package's unpacked files are damaged. Clear cargo's cache and retry the crate."
  },
  {
    id: "damaged-build-output",
    class: "infra",
    cause: "corrupt-cache",
    steps: BUILDING,
    speakers: ["compiler", "diagnostic", "linker", "cargo"],
    osErrors: ["io-error"],
    pattern: anyOf(
      /^error\[E0(?:786|514|460)\]: |^error: extern location for \S+ does not exist|failed to mmap (?:rmeta|file)/,
      /^error: (?:failed to (?:write|open|build archive|create|remove|copy)|could not (?:write|copy|create|parse\/generate dep)|couldn't create a temp dir|error writing dependencies).{0,600}(?:No such file or directory|cannot find the (?:path|file))/,
      /^error: .{0,200}[\\/]incremental[\\/].{0,600}(?:No such file or directory|\(os error [23]\))|^error: cached cgu \S+ should have an object file/,
      /(?:cannot (?:find|open)|error:) \S{1,400}\.(?:rlib|rcgu\.o): No such file|\.(?:rlib|rcgu\.o)\b.{0,200}(?:file truncated|[Mm]alformed archive|truncated or malformed|file format not recognized|unknown file type)/,
      /\.so: (?:file too short|invalid ELF header)|\bLNK(?:1107|1136|1285)\b|^error: .{0,400}version `GLIBC_[\d.]+' not found/,
      /^could not execute process `(?:[A-Z]:|\/)[^`]{1,400}[\\/](?:build[-_]script[-_][\w-]+|(?:deps|out)[\\/][\w-]+-[0-9a-f]{16})(?:\.exe)?[` ]/
    ),
    advice: "A file that the build had made is damaged or gone. Clear the target folder and retry the crate."
  },
  {
    id: "stale-program",
    class: "infra",
    cause: "corrupt-cache",
    steps: BUILDING,
    speakers: ["build-script", "test"],
    pattern: /^\S{1,400}[\\/](?:build[-_]script[-_][\w-]+|(?:deps|out)\/[\w-]+-[0-9a-f]{16}): (?:\S+: version `GLIBC|cannot execute binary file|1: )/,
    advice: "A program from the cache was built for another machine. Clear the target folder and retry the crate."
  },
  {
    id: "vanished-source",
    class: "infra",
    cause: "corrupt-cache",
    steps: BUILDING,
    speakers: ["compiler"],
    pattern: new RegExp(String.raw`^error: couldn't read \S{0,400}${FETCHED_SOURCES}`),
    advice: "A dependency's unpacked source cannot be read. Clear cargo's cache and retry the crate."
  },
  {
    id: "damaged-source",
    class: "infra",
    cause: "corrupt-cache",
    steps: BUILDING,
    speakers: ["diagnostic"],
    about: "a registry dependency",
    pattern: /^error\[E0583\]: file not found for module|^error: (?:unknown start of token: \\u\{0\}|couldn't read `?\S{1,400}\.rs`?: stream did not)/,
    advice: "A published dependency has lost a module or holds junk. Clear cargo's cache and retry the crate."
  }
];

// src/classify/rules/table.ts
var RULES = [
  ...MACHINE_LIMITS,
  ...TOOLCHAIN_AND_CACHE,
  ...COMPILER_BUGS,
  ...BUILD_ERRORS,
  ...STOPPED3,
  ...FETCHING,
  ...OTHER_BUILD_FAILURES,
  ...LAST_RESORTS
];

// src/classify/first-match.ts
var CONTEXT_SEARCHED = 20;
var CHECKS = RULES.flatMap((rule) => rule.speakers.map((speaker) => ({ rule, speaker }))).map(
  ({ rule, speaker }, rank) => ({ rule, speaker, rank, pattern: rule.pattern, osErrors: rule.osErrors })
);
var BY_SPEAKER = new Map(
  [...groupBy(CHECKS, ({ speaker }) => speaker)].map(([speaker, checks]) => {
    const lines = new Memo((text4) => ({ hasOsError: OS_ERROR_NUMBER.test(text4), isWorded: [] }));
    return [speaker, { checks, lines }];
  })
);
function firstMatch(transcript) {
  let best;
  let bestRank = Infinity;
  let platform;
  for (const statement of transcript.statements) {
    const { speaker, text: text4 } = statement;
    const known = BY_SPEAKER.get(speaker);
    if (!known) continue;
    const { hasOsError, isWorded } = known.lines.of(text4);
    const osError = hasOsError && osErrorIn(text4, platform ??= platformOf(transcript));
    for (let index = 0, check; (check = known.checks[index]) && check.rank < bestRank; index++) {
      const { rule, rank, pattern, osErrors } = check;
      const fits = (isWorded[index] ??= pattern?.test(text4) ?? false) || osError && osErrors?.includes(osError);
      if (!fits || !holdsHere(rule, statement, transcript)) continue;
      best = { rule, statement };
      bestRank = rank;
    }
  }
  return best;
}
function holdsHere(rule, said, { step, sandboxed }) {
  const { steps, outsideCrater, about, within, fromTests } = rule;
  if (steps?.includes(step) === false || outsideCrater && sandboxed || !isAbout(said, about)) return false;
  if (said.speaker === "test" && fromTests?.test(said.text) === false) return false;
  return !within || said.context.slice(0, CONTEXT_SEARCHED).some(({ text: text4 }) => within.test(text4));
}
function isAbout({ about: built, diagnostic }, about) {
  if (about === void 0) return true;
  if (built?.own !== false) return false;
  return about === "a dependency" || registryPackageAt(diagnostic?.place?.file) !== void 0;
}

// src/classify/judge-crater-log.ts
var ENDINGS = {
  removed: { commandOver: true, whole: true, otherwise: "no-diagnostic" },
  trailer: { commandOver: true, whole: true, otherwise: "no-diagnostic" },
  "create-failed": { commandOver: false, whole: true, otherwise: "no-diagnostic" },
  inspected: { commandOver: true, whole: false, otherwise: "cut-off" },
  "cut-off": { commandOver: false, whole: false, otherwise: "cut-off" },
  truncated: { commandOver: false, whole: false, otherwise: "truncated" },
  "truncated-with-trailer": { commandOver: false, whole: true, otherwise: "truncated" },
  "features-listed": { commandOver: false, whole: true, otherwise: "passed" },
  skipped: { commandOver: false, whole: true, otherwise: "skipped" }
};
var MAY_BE_DUE = {
  metadata: "metadata",
  build: "test-build",
  "test-build": "test"
};
function judgeCraterLog(source, log) {
  const { last, ending, trailer } = log;
  const { commandOver, whole, otherwise } = ENDINGS[ending];
  if (otherwise === "passed" || otherwise === "skipped") return structural(otherwise);
  const pass = commandOver && !(trailer && last.step === "metadata") ? passOfLastCommand(source, log) : void 0;
  if (pass && !trailer) return judgePassedStep(pass, log);
  const output = pass || ending === "truncated-with-trailer" ? { ...emptyOutput(source, log), program: "cargo" } : readLastCommand(source, log);
  output.supervisor = output.supervisor.concat(readTrailer(source, trailer));
  const transcript = transcribe(output);
  const match = firstMatch(transcript);
  const inBuildStep = last.program === "docker" && last.step !== "metadata";
  if (match && (whole || inBuildStep && standsAlone(match))) {
    const run = describeFailure(match, transcript);
    if (whole || run.cause !== "test-failure" || run.errors?.some(({ kind }) => kind === "test")) return run;
  }
  if (!whole && log.steps.length === 0)
    return judgeExcerpt(source) ?? describeStructure(otherwise, transcript);
  const testsFailed = transcript.tests?.binaries.some(
    ({ state, failed }) => state === "finished" && failed.length > 0
  );
  return describeStructure(testsFailed ? "failed-tests" : otherwise, transcript);
}
function passOfLastCommand(source, log) {
  const proof = proveLastCommand(source.text, log.last);
  if (proof !== "read-the-tests") return proof === "passed" ? "passed" : void 0;
  const { tests, build } = readLastCommand(source, log);
  if (!tests || hasFailedTests(tests) || build.some(({ text: text4 }) => TESTS_FAILED.test(text4))) return void 0;
  return hasUnfinishedTests({ ...tests, binaries: tests.binaries.slice(-1) }) ? "passed-without-test-result" : "passed";
}
function judgePassedStep(pass, log) {
  const { header, last, ending } = log;
  const due = header ? nextStep(log) : MAY_BE_DUE[last.step];
  return due || ending === "inspected" && header ? { ...structural("cut-off"), step: due ?? last.step } : structural(pass);
}
function judgeExcerpt(source) {
  const { output } = parsePlainLog({ ...source, text: printedText(source) });
  const transcript = transcribe({
    ...output,
    sandboxed: true,
    program: "compiler",
    step: output.step === "prepare" ? "build" : output.step
  });
  const match = output.step !== "prepare" || transcript.diagnostics.length > 0 ? firstMatch(transcript) : void 0;
  if (match && match.rule.cause !== "unrecognised") return describeFailure(match, transcript);
  return transcript.tests && hasFailedTests(transcript.tests) ? describeStructure("failed-tests", transcript) : void 0;
}
function standsAlone({ rule, statement }) {
  if (rule.class === "infra" || rule.cause === "ice" || rule.cause === "test-failure") return true;
  return statement.speaker === "diagnostic" || statement.speaker === "lint";
}

// src/classify/judge-plain-log.ts
function judgePlainLog(log) {
  const transcript = transcribe(log.output);
  return {
    ...verdictOf(log, transcript),
    localPackages: orNothing(
      transcript.packages.local.map(({ name, source = "" }) => ({ name, folder: source }))
    ),
    unusedPatches: orNothing(log.unusedPatches)
  };
}
function verdictOf({ finished, hasError, exitStatus }, transcript) {
  const { tests } = transcript;
  if (exitStatus === 0) return structural(hasError ? "passed-by-exit-status" : "passed");
  if (exitStatus === void 0 && finished && !hasError && !(tests && hasUnfinishedTests(tests)))
    return structural("passed");
  const match = firstMatch(transcript);
  const testsFailed = tests !== void 0 && hasFailedTests(tests);
  if (match && !(testsFailed && (match.rule.class === "incomplete" || match.rule.cause === "unrecognised")))
    return describeFailure(match, transcript);
  return describeStructure(
    testsFailed ? "failed-tests" : exitStatus === void 0 ? "cut-off" : "no-diagnostic",
    transcript
  );
}

// src/classify/classify.ts
var STATED_RESULT = /overridden task result to ([\w:-]{1,80})/;
function classify(bytes, customRules2 = []) {
  const classified = [];
  for (const log of findLogs(decodeText(bytes))) {
    if (log.framing === "plain") classified.push(classifyPlainLog(log, customRules2));
    else for (const framed of parseCraterLogs(log)) classified.push(classifyCraterLog(framed, customRules2));
  }
  return classified;
}
function classifyCraterLog({ source, frame }, customRules2) {
  const { commit, trailer, side, attempts, ending, last } = frame;
  const stepBegins = source.newlinesLost ? 0 : source.firstLine + last.from.line - 1;
  const run = applyCustomRules(customRules2, judgeCraterLog(source, frame), source, stepBegins);
  run.attempts = attempts;
  if (run.class === "success" && side !== "end") run.warnings = readWarnings(source);
  if (side === "start") for (const error of run.errors?.slice(1) ?? []) error.excerpt = void 0;
  if (trailer) run.crater = STATED_RESULT.exec(source.text.slice(trailer.offset))?.[1];
  run.commit = commit;
  run.checksum = checksumOf(source.text, run, ending === "removed");
  return { run, identity: identityOf(frame) };
}
function classifyPlainLog(log, customRules2) {
  const { text: text4, job } = log;
  const builder = text4.startsWith(BUILDER_HEADER) ? builderHeaderSchema.safeParse(parseJson(text4.slice(BUILDER_HEADER.length, lineEnd(text4, 0)))).data : void 0;
  const plain = parsePlainLog(log);
  const run = builder?.notTested === void 0 ? applyCustomRules(customRules2, judgePlainLog(plain), log, plain.stepBegins) : {
    ...structural("not-tested"),
    errors: [{ kind: "other", evidence: evidenceOf({ number: 2, text: builder.notTested }) }]
  };
  run.attempts = 1;
  run.warnings = readWarnings(log);
  run.source = builder?.source;
  run.commit = builder?.commit;
  run.checksum = checksumOf(text4, run, false);
  return { run, identity: { job, builder } };
}

// src/scan/packed-run.ts
import { crc32 as crc322 } from "node:zlib";

// src/model/run.ts
var text2 = optional(string2());
var texts = optional(array(string2()));
var flag = optional(literal(true));
var address = optional(string2().check(_regex(/^https?:\/\//)));
var packageSchema = object({ name: string2(), version: text2 });
var place = object({ file: string2(), line: number2() });
var evidenceSchema = object({ line: number2(), text: string2() });
var note = object({
  text: string2(),
  place: optional(place),
  /** The source line that it points at, where rustc quotes it. */
  source: text2
});
var span = object({ source: string2(), from: number2(), to: number2(), label: text2 });
var ERROR_KINDS = [
  "compile",
  "lint",
  "link",
  "build-script",
  "compiler-bug",
  "test",
  "test-crash",
  "other"
];
var runError = object({
  kind: _enum(ERROR_KINDS),
  /** An error code or a lint's name. */
  code: text2,
  /** The line that says why. Absent where only crater's result is known. */
  evidence: optional(evidenceSchema),
  /** The line that states the error, where that is not the evidence. */
  headline: text2,
  /** Set where it does not follow from the headline, as an ICE's place in the compiler does not. */
  signature: text2,
  package: optional(packageSchema),
  inDependency: flag,
  /** As cargo names it: `lib`, `lib test`, `test "name"`. */
  target: text2,
  place: optional(place),
  /** The primary one first. */
  spans: optional(array(span)),
  notes: optional(array(note)),
  test: text2,
  binary: text2,
  excerpt: text2
});
var testBinary = object({
  name: string2(),
  /** Every test in it was run. */
  finished: flag,
  passed: texts
});
var warning = object({
  lint: text2,
  /** Left out of crater's logs, which are too many. */
  message: text2,
  place: optional(place),
  /** It says that the code will stop compiling. */
  futureIncompatible: flag,
  /** A dependency that cargo names as future-incompatible. */
  package: optional(packageSchema)
});
var runSchema = object({
  /** Absent when only crater's result is known. */
  log: text2,
  url: address,
  /** Where the builder got the crate. */
  source: address,
  class: _enum(CLASSES),
  cause: _enum(ALL_CAUSES),
  rule: _default(string2(), "unknown"),
  step: optional(_enum(STEPS)),
  attempts: optional(number2()),
  /** The one that decided comes first. */
  errors: optional(array(runError)),
  /** The test binaries that began, where the test step did not pass. */
  binaries: optional(array(testBinary)),
  /** Cargo stopped at the first test binary that failed. */
  failedFast: flag,
  /** Its log has more errors or tests than can be read. */
  partlyRead: flag,
  /** The crate's packages whose library built, where only their other targets did not. */
  librariesBuilt: texts,
  warnings: optional(array(warning)),
  /** In plain cargo output: what was built from a folder, and the patches that were not used. */
  localPackages: optional(array(object({ name: string2(), folder: string2() }))),
  unusedPatches: texts,
  /** The dependency being fetched, or the package being built, when the machine failed. */
  fetching: text2,
  building: text2,
  /** Crater's own result. */
  crater: text2,
  disagrees: flag,
  commit: text2,
  /** Tells a log that was given twice from two different logs. */
  checksum: optional(number2())
});

// src/model/run-json.ts
var text3 = optional(string2());
var names = _default(array(string2()), []);
var derivedSchema = object({
  culprits: optional(array(string2())),
  codes: optional(array(string2())),
  signature: text3,
  evidence: optional(evidenceSchema),
  excerpt: text3,
  otherErrors: optional(array(object({ culprit: text3, code: text3, ...evidenceSchema.shape }))),
  tests: optional(object({ failed: names, passed: names }))
});
var DERIVED_KEYS = Object.keys(derivedSchema.shape);
var runJsonSchema = extend2(runSchema, derivedSchema.shape);
function deriveFields(run) {
  const { errors = [], binaries } = run;
  const [first] = errors;
  const failed = binaries && failedTests(run);
  const isFailed = new Set(failed);
  return {
    culprits: orNothing(sortedUnique(errors.map(culpritOf))),
    codes: orNothing(sortedUnique(errors.map(({ code }) => code))),
    signature: first && isReal(run) ? signatureOf(first) : void 0,
    evidence: first?.evidence,
    excerpt: first?.excerpt,
    otherErrors: otherErrors(errors),
    tests: failed && {
      failed,
      passed: sortedUnique(binaries.flatMap(({ passed = [] }) => passed)).filter(
        (name) => !isFailed.has(name)
      )
    }
  };
}
function otherErrors([first, ...rest]) {
  if (!first || rest.length === 0) return void 0;
  const keyOf = (error) => `${culpritOf(error) ?? ""} ${error.code ?? mask(headlineOf(error) ?? "")}`;
  const seen = /* @__PURE__ */ new Set([keyOf(first)]);
  const others = [];
  for (const error of rest) {
    const culprit = culpritOf(error);
    const { code, evidence } = error;
    if (!evidence || isTestError(error) || culprit && culprit === culpritOf(first)) continue;
    const key = keyOf(error);
    if (!seen.has(key)) others.push({ culprit, code, line: evidence.line, text: evidence.text });
    seen.add(key);
  }
  return orNothing(others);
}
function runToJson(run) {
  const { errors = [], binaries } = run;
  if (errors.length === 0 && !binaries) return run;
  const written = errors.map((error, index) => index === 0 ? { ...error, excerpt: void 0 } : error);
  return Object.assign({ ...run, errors: orNothing(written) }, deriveFields(run));
}

// src/scan/packed-run.ts
function packRun(run) {
  const json = runToJson(
    run.crater === void 0 ? run : { ...run, crater: void 0, disagrees: void 0 }
  );
  const { cause, culprits, codes, tests, signature } = json;
  const failure2 = run.class === "success" ? void 0 : [cause, culprits, codes, tests?.failed.length ? tests.failed : signature];
  return {
    summary: summaryOf(run),
    fingerprint: failure2 ? crc322(JSON.stringify(failure2)) >>> 2 : 0,
    members: JSON.stringify(json).slice(1, -1)
  };
}
function summaryOf(run) {
  const { cause, rule, step, building, crater, disagrees, partlyRead, log, warnings, librariesBuilt: librariesBuilt2 } = run;
  return {
    class: run.class,
    cause,
    rule,
    step,
    building,
    crater,
    disagrees,
    partlyRead,
    hasLog: log !== void 0,
    hasWarnings: warnings !== void 0,
    hasLibrariesBuilt: librariesBuilt2 !== void 0
  };
}

// src/scan/scan-file.ts
function scanFile(bytes, customRules2) {
  return classify(bytes, customRules2).map(({ run, identity }) => ({
    identity,
    hasCommit: run.commit !== void 0,
    run: packRun(run)
  }));
}

// src/worker.ts
var { port, customRules } = workerData;
port.on("message", ({ memory, ends }) => {
  const bytes = Buffer.from(memory);
  const results = ends.map((end, index) => scanFile(bytes.subarray(ends[index - 1], end), customRules));
  port.postMessage(results);
});
