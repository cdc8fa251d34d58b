import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:worker_threads"
const external_node_worker_threads_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/util.js

// functions
function assertEqual(val) {
    return val;
}
function assertNotEqual(val) {
    return val;
}
function toZod() {
    return (schema) => schema;
}
function assertIs(_arg) { }
function assertNever(_x) {
    throw new Error("Unexpected value in exhaustive check");
}
function assert(_) { }
function getEnumValues(entries) {
    const numericValues = Object.values(entries).filter((v) => typeof v === "number");
    const values = Object.entries(entries)
        .filter(([k, _]) => numericValues.indexOf(+k) === -1)
        .map(([_, v]) => v);
    return values;
}
function joinValues(array, separator = "|") {
    return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
    if (typeof value === "bigint")
        return value.toString();
    return value;
}
// the accessor lives on a shared prototype: an own accessor makes every box a dictionary-mode object (~360 B and a slow load per read against ~100 B and an inlined getter here)
class Cached {
    constructor(getter) {
        this._getter = getter;
        this._value = undefined;
    }
    get value() {
        const getter = this._getter;
        if (getter !== undefined) {
            this._value = getter();
            this._getter = undefined;
        }
        return this._value;
    }
}
function cached(getter) {
    return new Cached(getter);
}
function nullish(input) {
    return input === null || input === undefined;
}
function cleanRegex(source) {
    const start = source.startsWith("^") ? 1 : 0;
    const end = source.endsWith("$") ? source.length - 1 : source.length;
    return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
    const ratio = val / step;
    const roundedRatio = Math.round(ratio);
    // `val` and `step` each round to a double before the division rounds again, so a true decimal multiple's quotient can sit up to 1.5 of these scaled epsilons from the integer. A 1x tolerance therefore rejected 2.03 as a multiple of 0.07; 4x covers the worst case with margin.
    const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
    if (Math.abs(ratio - roundedRatio) < tolerance)
        return 0;
    return ratio - roundedRatio;
}
const EVALUATING = /* @__PURE__*/ (/* unused pure expression or super */ null && (Symbol("evaluating")));
function defineLazy(object, key, getter) {
    let value = undefined;
    Object.defineProperty(object, key, {
        get() {
            if (value === EVALUATING) {
                // Circular reference detected, return undefined to break the cycle
                return undefined;
            }
            if (value === undefined) {
                value = EVALUATING;
                value = getter();
            }
            return value;
        },
        set(v) {
            Object.defineProperty(object, key, {
                value: v,
                // configurable: true,
            });
            // object[key] = v;
        },
        configurable: true,
    });
}
function objectClone(obj) {
    return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
    Object.defineProperty(target, prop, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
    });
}
/**
 * Whichever object a def's `shape` currently answers from: the one the caller passed until the first read, the frozen copy after it.
 *
 * Its keys and descriptors read without invoking anything, which is what lets a discriminated union check its discriminator, and the cycle walk read a shape, without resolving a getter that references the schema being constructed. A def that answers `shape` from an accessor of its own has none.
 */
function rawShape(def) {
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    return desc?.get ? desc.get.raw : desc?.value;
}
// where a builder reads its source's keys and descriptors, resolving only a shape a def answers for itself. A shape resolves by object spread, so only its enumerable keys are ever part of it.
function sourceShape(schema) {
    return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
// a key whose value is not settled yet, self-caching so every read after the first gets the same one
function deferProp(target, key, getter) {
    Object.defineProperty(target, key, {
        get() {
            const value = getter();
            assignProp(this, key, value);
            return value;
        },
        enumerable: true,
        configurable: true,
    });
}
// Writes a settled key. A plain assignment is much cheaper than `defineProperty` and produces the same descriptor, but it runs whatever setter already answers to the key — an accessor this shape deferred, or an inherited one, which `__proto__` has on every object and prototype pollution can add for any name.
function putProp(target, key, value) {
    if (key in target)
        assignProp(target, key, value);
    else
        target[key] = value;
}
/**
 * Copies `keys` of `source`'s shape onto `target`, each value passed through `wrap`.
 *
 * A key the source has resolved is copied through now, so the derived shape states it outright and nothing has to resolve it to learn what it holds. A key the source still defers stays deferred, and reads back through the source's own `shape`, so it resolves once and both shapes get that one schema.
 */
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
        }
        else
            putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
    }
}
// same, for a plain shape a caller passed rather than a schema's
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
function cloneDef(schema) {
    return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
    if (!path)
        return obj;
    return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
    const keys = Object.keys(promisesObj);
    const promises = keys.map((key) => promisesObj[key]);
    return Promise.all(promises).then((results) => {
        const resolvedObj = {};
        for (let i = 0; i < keys.length; i++) {
            resolvedObj[keys[i]] = results[i];
        }
        return resolvedObj;
    });
}
function randomString(length = 10) {
    const chars = "abcdefghijklmnopqrstuvwxyz";
    let str = "";
    for (let i = 0; i < length; i++) {
        str += chars[Math.floor(Math.random() * chars.length)];
    }
    return str;
}
function esc(str) {
    return JSON.stringify(str);
}
function slugify(input) {
    return input
        .toLowerCase()
        .trim()
        .replace(/[^\w\s-]/g, "")
        .replace(/[\s_-]+/g, "-")
        .replace(/^-+|-+$/g, "");
}
const captureStackTrace = ("captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => { });
function util_isObject(data) {
    return typeof data === "object" && data !== null && !Array.isArray(data);
}
const allowsEval = /* @__PURE__*/ (/* unused pure expression or super */ null && (cached(() => {
    // Skip the probe under `jitless`: strict CSPs report the caught `new Function` as a `securitypolicyviolation` even though the throw is swallowed.
    if (globalConfig.jitless) {
        return false;
    }
    // @ts-ignore
    if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
        return false;
    }
    try {
        const F = Function;
        new F("");
        return true;
    }
    catch (_) {
        return false;
    }
})));
function isPlainObject(o) {
    if (util_isObject(o) === false)
        return false;
    // modified constructor
    const ctor = o.constructor;
    if (ctor === undefined)
        return true;
    if (typeof ctor !== "function")
        return true;
    // modified prototype
    const prot = ctor.prototype;
    if (util_isObject(prot) === false)
        return false;
    // ctor doesn't have static `isPrototypeOf`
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
function numKeys(data) {
    let keyCount = 0;
    for (const key in data) {
        if (Object.prototype.hasOwnProperty.call(data, key)) {
            keyCount++;
        }
    }
    return keyCount;
}
const getParsedType = (data) => {
    const t = typeof data;
    switch (t) {
        case "undefined":
            return "undefined";
        case "string":
            return "string";
        case "number":
            return Number.isNaN(data) ? "nan" : "number";
        case "boolean":
            return "boolean";
        case "function":
            return "function";
        case "bigint":
            return "bigint";
        case "symbol":
            return "symbol";
        case "object":
            if (Array.isArray(data)) {
                return "array";
            }
            if (data === null) {
                return "null";
            }
            if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
                return "promise";
            }
            if (typeof Map !== "undefined" && data instanceof Map) {
                return "map";
            }
            if (typeof Set !== "undefined" && data instanceof Set) {
                return "set";
            }
            if (typeof Date !== "undefined" && data instanceof Date) {
                return "date";
            }
            // @ts-ignore
            if (typeof File !== "undefined" && data instanceof File) {
                return "file";
            }
            return "object";
        default:
            throw new Error(`Unknown data type: ${t}`);
    }
};
const propertyKeyTypes = /* @__PURE__*/ new Set(["string", "number", "symbol"]);
const primitiveTypes = /* @__PURE__*/ new Set([
    "string",
    "number",
    "bigint",
    "boolean",
    "symbol",
    "undefined",
]);
function escapeRegex(str) {
    return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
// zod-specific utils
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
    if (params?.message !== undefined) {
        if (params?.error !== undefined)
            throw new Error("Cannot specify both `message` and `error` params");
        params.error = params.message;
    }
    delete params.message;
    if (typeof params.error === "string")
        return { ...params, error: () => params.error };
    return params;
}
function createTransparentProxy(getter) {
    let target;
    return new Proxy({}, {
        get(_, prop, receiver) {
            target ?? (target = getter());
            return Reflect.get(target, prop, receiver);
        },
        set(_, prop, value, receiver) {
            target ?? (target = getter());
            return Reflect.set(target, prop, value, receiver);
        },
        has(_, prop) {
            target ?? (target = getter());
            return Reflect.has(target, prop);
        },
        deleteProperty(_, prop) {
            target ?? (target = getter());
            return Reflect.deleteProperty(target, prop);
        },
        ownKeys(_) {
            target ?? (target = getter());
            return Reflect.ownKeys(target);
        },
        getOwnPropertyDescriptor(_, prop) {
            target ?? (target = getter());
            return Reflect.getOwnPropertyDescriptor(target, prop);
        },
        defineProperty(_, prop, descriptor) {
            target ?? (target = getter());
            return Reflect.defineProperty(target, prop, descriptor);
        },
    });
}
function stringifyPrimitive(value) {
    if (typeof value === "bigint")
        return value.toString() + "n";
    if (typeof value === "string")
        return `"${value}"`;
    return `${value}`;
}
function optionalKeys(shape) {
    return Object.keys(shape).filter((k) => {
        return shape[k]._zod.optin !== undefined && shape[k]._zod.optout === "optional";
    });
}
// Wrapped in a `@__PURE__` IIFE: esbuild never tree-shakes a top-level initializer that contains a member access on `Number`, so the bare object literal survived into every bundle.
const NUMBER_FORMAT_RANGES = /*@__PURE__*/ (/* unused pure expression or super */ null && ((() => ({
    safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
    int32: [-2147483648, 2147483647],
    uint32: [0, 4294967295],
    float32: [-3.4028234663852886e38, 3.4028234663852886e38],
    float64: [-Number.MAX_VALUE, Number.MAX_VALUE],
}))()));
const BIGINT_FORMAT_RANGES = {
    int64: [/* @__PURE__*/ BigInt("-9223372036854775808"), /* @__PURE__*/ BigInt("9223372036854775807")],
    uint64: [/* @__PURE__*/ BigInt(0), /* @__PURE__*/ BigInt("18446744073709551615")],
};
function pick(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".pick() cannot be used on object schemas containing refinements");
    }
    const newShape = {};
    mirrorShape(newShape, schema, maskedKeys(schema, mask));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
// the mask keys that select something, checked against the source's shape without resolving it
function maskedKeys(schema, mask) {
    const raw = sourceShape(schema);
    const keys = [];
    // `for...in` skips symbols, so a symbol in the mask would select nothing
    for (const key of Reflect.ownKeys(mask)) {
        if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
            throw new Error(`Unrecognized key: "${String(key)}"`);
        }
        if (mask[key])
            keys.push(key);
    }
    return keys;
}
function omit(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".omit() cannot be used on object schemas containing refinements");
    }
    const omitted = new Set(maskedKeys(schema, mask));
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to extend: expected a plain object");
    }
    const checks = schema._zod.def.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        // Only throw if new shape overlaps with existing shape. Use getOwnPropertyDescriptor to check key existence without accessing values
        const existingShape = sourceShape(schema);
        for (const key of Reflect.ownKeys(shape)) {
            if (Object.getOwnPropertyDescriptor(existingShape, key) !== undefined) {
                throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
            }
        }
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
// the source's keys, then the caller's overlaid on top
function extended(schema, shape) {
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
    mirrorProps(newShape, shape);
    return newShape;
}
function safeExtend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to safeExtend: expected a plain object");
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
    if (!b?._zod?.def) {
        throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
    }
    if (a._zod.def.checks?.length) {
        throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
    }
    const newShape = {};
    mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
    mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
    const def = mergeDefs(a._zod.def, {
        shape: newShape,
        get catchall() {
            return b._zod.def.catchall;
        },
        checks: b._zod.def.checks ?? [],
    });
    return clone(a, def);
}
function partial(Class, schema, mask, name = "partial") {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
    }
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class &&
        ((value, key) => (selected && !selected.has(key) ? value : new Class({ type: "optional", innerType: value }))));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class, schema, mask) {
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => 
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class({ type: "nonoptional", innerType: value }));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
// invalid_type | too_big | too_small | invalid_format | not_multiple_of | unrecognized_keys | invalid_union | invalid_key | invalid_element | invalid_value | custom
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
// Checks for explicit abort (continue === false), as opposed to implicit abort (continue === undefined). Used to respect `abort: true` in .refine() even for checks that have a `when` function.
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
        var _a;
        (_a = iss).path ?? (_a.path = []);
        iss.path.unshift(path);
        return iss;
    });
}
function unwrapMessage(message) {
    return typeof message === "string" ? message : message?.message;
}
/* A check holds no link back to the schema it is attached to — the same check instance is shared by every clone of that schema — so the owner is stamped onto the issues a check just raised, at the only point where both are in scope. Runs on the failure path only; `start` is the issue count from before the check ran. */
/** The leading size checks of `defChecks` that set an upper bound, each paired with it. */
function sizeCaps(defChecks) {
    const caps = [];
    for (const ch of defChecks ?? []) {
        const d = ch._zod.def;
        // a later check may rewrite the value
        if (!/_(length|size)$|_equals$/.test(d.check))
            break;
        const max = d.maximum ?? d.length ?? d.size;
        if (max >= 0)
            caps.push([max, ch]);
    }
    return caps;
}
function attachSchema(issues, start, inst) {
    var _a;
    for (let i = start; i < issues.length; i++) {
        (_a = issues[i]).schema ?? (_a.schema = inst);
    }
}
function finalizeIssue(iss, ctx, config) {
    var _a;
    // A schema that raised an issue itself owns it outright, and outranks any stamp an enclosing check left in `attachSchema`. String formats and z.custom() are schema and check at once, so when they act as a check they defer to that stamp instead.
    const traits = iss.inst?._zod?.traits;
    if (traits?.has("$ZodType")) {
        if (traits.has("$ZodCheck"))
            (_a = iss).schema ?? (_a.schema = iss.inst);
        else
            iss.schema = iss.inst;
    }
    // Decreasing specificity, first map to return a message wins. `inst` is whatever raised the issue, so a check's own map outranks the owning schema's.
    const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : undefined;
    const message = iss.message
        ? iss.message
        : (unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ??
            unwrapMessage(schemaError?.(iss)) ??
            unwrapMessage(ctx?.error?.(iss)) ??
            unwrapMessage(config.customError?.(iss)) ??
            unwrapMessage(config.localeError?.(iss)) ??
            "Invalid input");
    // an explicit own-key copy beats object rest with excluded keys, which v8 routes through a generic runtime call; Object.keys rather than for-in so an issue pushed with a prototype does not leak inherited keys, and an own __proto__ key is dropped rather than assigned through the setter
    const full = {};
    for (const k of Object.keys(iss)) {
        if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
            continue;
        full[k] = iss[k];
    }
    full.path ?? (full.path = []);
    full.message = message;
    if (ctx?.reportInput) {
        full.input = iss.input;
    }
    return full;
}
function getSizableOrigin(input) {
    if (input instanceof Set)
        return "set";
    if (input instanceof Map)
        return "map";
    // @ts-ignore
    if (input instanceof File)
        return "file";
    return "unknown";
}
const highSurrogate = /[\uD800-\uDBFF]/;
// Code points in `str`: a surrogate pair counts once, a lone surrogate as itself. Hand-rolled because the string iterator allocates and runs ~250x slower on this path; the regex probe exits ~50x quicker for a string with no astral characters.
function codePointLength(str) {
    const units = str.length;
    if (!highSurrogate.test(str))
        return units;
    let count = units;
    for (let i = 0; i < units - 1; i++) {
        if ((str.charCodeAt(i) & 0xfc00) === 0xd800 && (str.charCodeAt(i + 1) & 0xfc00) === 0xdc00) {
            count--;
            i++;
        }
    }
    return count;
}
function getLengthableOrigin(input) {
    if (Array.isArray(input))
        return "array";
    if (typeof input === "string")
        return "string";
    return "unknown";
}
function parsedType(data) {
    const t = typeof data;
    switch (t) {
        case "number": {
            return Number.isNaN(data) ? "nan" : "number";
        }
        case "object": {
            if (data === null) {
                return "null";
            }
            if (Array.isArray(data)) {
                return "array";
            }
            const obj = data;
            if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
                return obj.constructor.name;
            }
        }
    }
    return t;
}
function issue(...args) {
    const [iss, input, inst] = args;
    if (typeof iss === "string") {
        return {
            message: iss,
            code: "custom",
            input,
            inst,
        };
    }
    return { ...iss };
}
function cleanEnum(obj) {
    return Object.entries(obj)
        .filter(([k, _]) => {
        // return true if NaN, meaning it's not a number, thus a string key
        return Number.isNaN(Number.parseInt(k, 10));
    })
        .map((el) => el[1]);
}
// Codec utility functions
function base64ToUint8Array(base64) {
    const binaryString = atob(base64);
    const bytes = new Uint8Array(binaryString.length);
    for (let i = 0; i < binaryString.length; i++) {
        bytes[i] = binaryString.charCodeAt(i);
    }
    return bytes;
}
function uint8ArrayToBase64(bytes) {
    let binaryString = "";
    for (let i = 0; i < bytes.length; i++) {
        binaryString += String.fromCharCode(bytes[i]);
    }
    return btoa(binaryString);
}
function base64urlToUint8Array(base64url) {
    const base64 = base64url.replace(/-/g, "+").replace(/_/g, "/");
    const padding = "=".repeat((4 - (base64.length % 4)) % 4);
    return base64ToUint8Array(base64 + padding);
}
function uint8ArrayToBase64url(bytes) {
    return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
    const cleanHex = hex.replace(/^0x/, "");
    if (cleanHex.length % 2 !== 0) {
        throw new Error("Invalid hex string length");
    }
    const bytes = new Uint8Array(cleanHex.length / 2);
    for (let i = 0; i < cleanHex.length; i += 2) {
        bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
    }
    return bytes;
}
function uint8ArrayToHex(bytes) {
    return Array.from(bytes)
        .map((b) => b.toString(16).padStart(2, "0"))
        .join("");
}
// instanceof
class Class {
    constructor(..._args) { }
}
//////////    PROTOTYPE INSTALLERS     //////////
//
// Members live on the prototype and materialize per instance on first read, which keeps own-property count under the step where V8 stops using inline slots. Changing anything here means re-measuring runtime, memory and bundle size together — see "The three axes" in AGENTS.md.
/**
 * Installs a trait's members on its prototype. Each value builds that member for the instance on first read; the built value shadows the accessor as an own property, so a detached `const { parse } = schema` keeps working.
 *
 * Call this from a `proto` initializer, which runs once per prototype — never per instance.
 */
function members(proto, table) {
    for (const key in table) {
        const desc = Object.getOwnPropertyDescriptor(table, key);
        // a getter installs as written, so it stays live: `description` reads through to the registry on every access. not enumerable: an object literal's is, and a prototype member never was
        if (desc.get)
            Object.defineProperty(proto, key, { ...desc, enumerable: false });
        // a method materializes bound on first read, which is what keeps a detached member working: `const opt = schema.optional; opt()`
        else
            defineBound(proto, key, desc.value);
    }
}
/** Shadows a prototype member with an own value, so a getter that builds from the instance runs once. */
function own(inst, key, value, enumerable = true) {
    Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
    return value;
}
/** Like {@link own}, for a member that was never an own data property and has to stay out of `Object.keys`. */
function hide(inst, key, value) {
    return own(inst, key, value, false);
}
/** Adds members a table derives from the instance: each builds on first read and shadows as own data, and assignment shadows the same way, as when these were own properties. */
function derived(computes, table) {
    for (const key in computes) {
        const compute = computes[key];
        // an object literal's accessor is configurable and enumerable, and `members` copies the descriptor as written
        Object.defineProperty(table, key, {
            configurable: true,
            enumerable: true,
            get() {
                return own(this, key, compute(this));
            },
            set(value) {
                own(this, key, value);
            },
        });
    }
    return table;
}
function defineBound(proto, key, fn) {
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // vitest's spyOn calls a prototype getter bare to find the function it wraps, so a nullish receiver answers the raw method
            return this == null ? fn : own(this, key, fn.bind(this));
        },
        set(value) {
            own(this, key, value);
        },
    });
}
/** Returns the prototype to install on, or `undefined` if this group is already installed on it. */
function claim(inst, sentinel) {
    const proto = Object.getPrototypeOf(inst);
    // Runs on every construction, so `in` rather than the costlier `hasOwnProperty.call`. Sentinels are keys the group itself defines.
    return sentinel in proto ? undefined : proto;
}
// The internals whose init chain is installing. A second call for the same one is a derived constructor overriding its base, so it must not construct another schema in between or the override is dropped.
let installing;
// Set while a getter is running, so a value that resolved through a recursion break is not memoized. One shared descriptor shadows the key for the duration, which costs no per-key allocation.
let broke = false;
const breaker = {
    configurable: true,
    get() {
        broke = true;
        return undefined;
    },
};
/**
 * Installs a lazily-derived internal on the `_zod` prototype of `inst`'s
 * constructor, computed from the internals object itself and cached there on
 * first read. One accessor per constructor rather than one per instance.
 */
function defineLazyInternal(inst, key, compute) {
    const proto = Object.getPrototypeOf(inst._zod);
    if (key in proto && installing !== inst._zod) {
        // A repeat construction: everything is installed already. Cleared here so the reference is not held past the first construction of every type.
        installing = undefined;
        return;
    }
    installing = inst._zod;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing so a re-entrant read from a recursive schema resolves to undefined instead of running the getter again.
            Object.defineProperty(this, key, breaker);
            const outer = broke;
            broke = false;
            try {
                const value = compute(this);
                // A result that resolved through a recursion break is recomputed once the graph is complete; everything else memoizes, undefined included.
                if (broke)
                    delete this[key];
                else
                    Object.defineProperty(this, key, { configurable: true, writable: true, value });
                broke = broke || outer;
                return value;
            }
            catch (err) {
                // A compute that threw memoizes nothing, so a later read runs it again and fails the same way. The shadow goes with it, since leaving it installed would answer undefined for every later read.
                delete this[key];
                broke = broke || outer;
                throw err;
            }
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, value });
        },
    });
}
/**
 * Installs `key` on `inst`'s prototype, computed by `make` on first read and cached there as an own
 * data property. One accessor per constructor rather than one per instance, because an own accessor
 * puts every instance after the first into v8 dictionary mode. The key doubles as the sentinel.
 */
function installLazyProp(inst, key, make, enumerable) {
    const proto = claim(inst, key);
    if (!proto)
        return;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing, so a re-entrant read from a self-referential shape resolves to undefined instead of running the getter again. A data property rather than an accessor: an own accessor is the dictionary-mode transition this exists to avoid.
            const desc = { configurable: true, writable: true, enumerable, value: undefined };
            Object.defineProperty(this, key, desc);
            // a compute that throws leaves the shadow behind, so later reads answer undefined instead of re-throwing; `defineLazy` did the same, and `defineLazyInternal`'s delete-on-catch would cost bytes in every bundle for a case only a throwing user getter reaches
            desc.value = make(this);
            Object.defineProperty(this, key, desc);
            return desc.value;
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
        },
    });
}
/** Marks the thunk `_catch` synthesises for a constant catch value. `Function.length` cannot tell that thunk from a user callback — rest and defaulted parameters both report arity 0 — and a user callback reads `ctx.error`, whose issues only finalize correctly against the caller's per-parse error map. Provenance can say what arity cannot. A plain string key rather than `Symbol.for`, whose call at module scope no bundler can prove pure — the same shape that anchored `urlCanParse` into every build. */
const CONSTANT_CATCH = "~constantCatch";
/** Wraps a constant catch value in a thunk tagged with {@link CONSTANT_CATCH}. */
function constantCatch(value) {
    const fn = () => value;
    fn[CONSTANT_CATCH] = true;
    return fn;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/core.js
var _a;

/** A special constant with type `never` */
const NEVER = /*@__PURE__*/ Object.freeze({
    status: "aborted",
});
/* Shared descriptor for installing `_zod`; defineProperty reads it
 * synchronously, so reusing one object avoids a per-instance allocation. */
const _zodDesc = { value: undefined, enumerable: false };
// null where suppressing the capture would be unrecoverable: `parse()` puts the frames back with `captureStackTrace`, so without it the throw would lose its stack. also latched to null once `stackTraceLimit` proves unassignable, which a realm can do at any point by hardening Error
let _E = "captureStackTrace" in Error ? Error : null;
// v8 captures a stack trace inside the Error constructor, which dominates a failed parse; costs only the frames, and parse() restores those. the constructor must RUN: Object.create is cheaper and passes instanceof, but Error.isError and util.types.isNativeError check an internal slot
function newError(Definition) {
    const E = _E;
    if (E) {
        const saved = E.stackTraceLimit;
        if (typeof saved === "number") {
            try {
                E.stackTraceLimit = 0;
            }
            catch {
                _E = null;
                return new Definition();
            }
            try {
                return new Definition();
            }
            finally {
                E.stackTraceLimit = saved;
            }
        }
    }
    return new Definition();
}
function $constructor(name, initializer, 
/** This trait's members, installed once on every prototype that composes it. They cannot be declared in the initializer above: that runs per instance, and the prototype is shared. */
proto, params) {
    // Prototype for this constructor's `_zod` internals. Lazily-derived fields (`values`, `pattern`, `optin`, …) install here once rather than as an accessor on every instance.
    const zodProto = {};
    // Assigning the fields in the constructor body is what gives instances in-object slots; building the object literally and reparenting it costs a second allocation and a generic property copy.
    function Internals(def) {
        this.def = def;
        this.constr = _;
        this.traits = new Set();
    }
    Internals.prototype = zodProto;
    const protoMembers = proto;
    // One trait's members land on every prototype whose chain composes it, so the answer is per prototype rather than per trait.
    const initialized = protoMembers && new WeakSet();
    function init(inst, def) {
        if (!inst._zod) {
            _zodDesc.value = new Internals(def);
            try {
                Object.defineProperty(inst, "_zod", _zodDesc);
            }
            finally {
                // Cleared even on throw, so the shared descriptor never leaks one instance's internals into the next.
                _zodDesc.value = undefined;
            }
        }
        else if (inst._zod.traits.has(name)) {
            return;
        }
        inst._zod.traits.add(name);
        initializer(inst, def);
        if (initialized) {
            // `super(def)` from a user subclass gives `this` a prototype the subclass owns, and installing there would overwrite whatever the subclass declared. `constr` built the instance, so its prototype is the one below the subclass's that should carry the members. A receiver whose chain never reaches that prototype installs on its own, which for a plain object handed straight to `init` means `Object.prototype` — unchanged from before.
            const own = Object.getPrototypeOf(inst);
            const ctorProto = inst._zod.constr.prototype;
            let up = own;
            while (up && up !== ctorProto)
                up = Object.getPrototypeOf(up);
            const target = up ?? own;
            if (!initialized.has(target)) {
                initialized.add(target);
                members(target, protoMembers);
            }
        }
        // support prototype modifications; for-in avoids the array allocation of Object.keys on the (usually empty) prototype
        const proto = _.prototype;
        for (const k in proto) {
            if (!Object.prototype.hasOwnProperty.call(proto, k))
                continue;
            if (!(k in inst)) {
                inst[k] = proto[k].bind(inst);
            }
        }
    }
    // doesn't work if Parent has a constructor with arguments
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
            // Released: initializers run once, and the list would otherwise be retained for the schema's lifetime.
            inst._zod.deferred = undefined;
        }
        // Global post-processor hook. Internal: installed by `import "zod/compile"` to enable AOT compilation for every constructed schema. Runs last, once the instance is fully built, because it hands the instance to compile(). The post-processor is expected to be reentrancy-guarded by its own implementation.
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
        },
    });
    Object.defineProperty(_, "name", { value: name });
    return _;
}
//////////////////////////////   UTILITIES   ///////////////////////////////////////
const $brand = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("zod_brand")));
class $ZodAsyncError extends Error {
    constructor() {
        super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
    }
}
class $ZodEncodeError extends Error {
    constructor(name) {
        super(`Encountered unidirectional transform during encode: ${name}`);
        this.name = "ZodEncodeError";
    }
}
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const core_globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
    if (newConfig)
        Object.assign(core_globalConfig, newConfig);
    return core_globalConfig;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/regexes.js

/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const cuid = /^[cC][0-9a-z]{6,}$/;
const cuid2 = /^[0-9a-z]+$/;
const ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
const xid = /^[0-9a-vA-V]{20}$/;
const ksuid = /^[A-Za-z0-9]{27}$/;
const nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
    return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
/** ISO 8601-1 duration regex. Does not support the 8601-2 extensions like negative durations or fractional/negative components. */
const duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
/** Implements ISO 8601-2 extensions like explicit +- prefixes, mixing weeks with other units, and fractional/negative components. */
const extendedDuration = /^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/;
/** A regex for any UUID-like identifier: 8-4-4-4-12 hex pattern */
const guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
/** Returns a regex for validating an RFC 9562/4122 UUID.
 *
 * @param version Optionally specify a version 1-8. If no version is specified, all versions are supported. */
const uuid = (version) => {
    if (!version)
        return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
    return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
const uuid4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(4)));
const uuid6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(6)));
const uuid7 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(7)));
/** Practical email validation */
const email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
/** Equivalent to the HTML5 input[type=email] validation implemented by browsers. Source: https://developer.mozilla.org/en-US/docs/Web/HTML/Element/input/email */
const html5Email = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/** The classic emailregex.com regex for RFC 5322-compliant emails */
const rfc5322Email = /^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/;
/** A loose regex that allows Unicode characters, enforces length limits, and that's about it. */
const unicodeEmail = /^[^\s@"]{1,64}@[^\s@]{1,255}$/u;
const idnEmail = (/* unused pure expression or super */ null && (unicodeEmail));
const browserEmail = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
// from https://thekevinscott.com/emojis-in-javascript/#writing-a-regular-expression
// Single character class, not an alternation: the two properties overlap (U+1F9B0-U+1F9B3), so `(A|B)+` backtracks exponentially on a failed match. The leading lookahead then demands one anchor — a pictograph, a regional indicator, or the enclosing keycap — because `\p{Emoji_Component}` on its own covers ASCII digits, `#`, `*`, ZWJ, variation selectors and skin tone modifiers, none of which is an emoji without a base.
const _emoji = (/* unused pure expression or super */ null && (`^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`));
function emoji() {
    return new RegExp(_emoji, "u");
}
const ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
const ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
const mac = (delimiter) => {
    const escapedDelim = util.escapeRegex(delimiter ?? ":");
    return new RegExp(`^(?:[0-9A-F]{2}${escapedDelim}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${escapedDelim}){5}[0-9a-f]{2}$`);
};
const cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
const cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
// https://stackoverflow.com/questions/7860392/determine-if-string-is-in-base64-using-javascript
const base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
const base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
// based on https://stackoverflow.com/questions/106179/regular-expression-to-match-dns-hostname-or-ip-address
// export const hostname: RegExp = /^([a-zA-Z0-9-]+\.)*[a-zA-Z0-9-]+$/;
const hostname = /^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/;
const domain = /^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/;
const httpProtocol = /^https?$/;
// https://blog.stevenlevithan.com/archives/validate-phone-number#r4-3 (regex sans spaces) E.164: leading digit must be 1-9; total digits (excluding '+') between 7-15
const e164 = /^\+[1-9]\d{6,14}$/;
// Credit card shape: 12–19 digits, optionally separated by single spaces or single hyphens. ISO/IEC 7812 caps the PAN at 19 digits; 12 is the shortest issued length (Maestro).
const creditCard = /^\d(?:[ -]?\d){11,18}$/;
// ISO 4217 alpha codes from the SIX list, regenerated by scripts/update-iso-4217.ts
const currencyCode = /^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/;
// iban electronic format: 2-letter country, check digits 02-98 (the only values `98 - remainder` can produce), 11-30 bban characters
const iban = /^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/;
const dateSource = (/* unused pure expression or super */ null && (`(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`));
/** Anchors a pattern source. The interpolation lives here rather than at the call site because
 * esbuild will not drop a `@__PURE__` call whose own argument interpolates a variable, but it
 * will drop `anchor(dateSource)`. Keeping it inline pinned `date` into every bundle. */
function regexes_anchor(source) {
    return new RegExp(`^${source}$`);
}
const date = /*@__PURE__*/ (/* unused pure expression or super */ null && (regexes_anchor(dateSource)));
function timeSource(args) {
    const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
    const regex = typeof args.precision === "number"
        ? args.precision === -1
            ? `${hhmm}`
            : args.precision === 0
                ? `${hhmm}:[0-5]\\d`
                : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}`
        : args.seconds
            ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?`
            : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
    return regex;
}
function time(args) {
    return new RegExp(`^${timeSource(args)}$`);
}
// Adapted from https://stackoverflow.com/a/3143231
function datetime(args) {
    const opts = ["Z"];
    // if (args.offset) opts.push(`([+-]\\d{2}:\\d{2})`);
    if (args.offset)
        opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
    // RFC 3339 mandates seconds wherever the time carries a `Z` or an offset, so only the unqualified form `local` adds may omit them
    const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
    const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
    return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
// the unbounded form of `string()` as a literal, so every plain string shares one instance instead of building its own
const anyString = /^[\s\S]{0,}$/;
const string = (params) => {
    const regex = params ? `[\\s\\S]{${params?.minimum ?? 0},${params?.maximum ?? ""}}` : `[\\s\\S]*`;
    return new RegExp(`^${regex}$`);
};
const bigint = /^-?\d+n?$/;
const integer = /^-?\d+$/;
const number = /^-?\d+(?:\.\d+)?$/;
const regexes_boolean = /^(?:true|false)$/i;
const _null = /^null$/i;

const _undefined = /^undefined$/i;

// regex for string with no uppercase letters
const lowercase = /^[^A-Z]*$/;
// regex for string with no lowercase letters
const uppercase = /^[^a-z]*$/;
// regex for hexadecimal strings (any length)
const hex = /^[0-9a-fA-F]*$/;
// Hash regexes for different algorithms and encodings
// Helper function to create base64 regex with exact length and padding
function fixedBase64(bodyLength, padding) {
    return new RegExp(`^[A-Za-z0-9+/]{${bodyLength}}${padding}$`);
}
// Helper function to create base64url regex with exact length (no padding)
function fixedBase64url(length) {
    return new RegExp(`^[A-Za-z0-9_-]{${length}}$`);
}
// MD5 (16 bytes): base64 = 24 chars total (22 + "==")
const md5_hex = /^[0-9a-fA-F]{32}$/;
const md5_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(22, "==")));
const md5_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(22)));
// SHA1 (20 bytes): base64 = 28 chars total (27 + "=")
const sha1_hex = /^[0-9a-fA-F]{40}$/;
const sha1_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(27, "=")));
const sha1_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(27)));
// SHA256 (32 bytes): base64 = 44 chars total (43 + "=")
const sha256_hex = /^[0-9a-fA-F]{64}$/;
const sha256_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(43, "=")));
const sha256_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(43)));
// SHA384 (48 bytes): base64 = 64 chars total (no padding)
const sha384_hex = /^[0-9a-fA-F]{96}$/;
const sha384_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(64, "")));
const sha384_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(64)));
// SHA512 (64 bytes): base64 = 88 chars total (86 + "==")
const sha512_hex = /^[0-9a-fA-F]{128}$/;
const sha512_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(86, "==")));
const sha512_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(86)));

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/versions.js
const version = {
    major: 4,
    minor: 6,
    patch: 7,
};

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/schemas.js







const $ZodType = /*@__PURE__*/ $constructor("$ZodType", (inst, def) => {
    var _a;
    inst ?? (inst = {});
    inst._zod.def = def; // set _def property
    inst._zod.bag = inst._zod.bag || {}; // initialize _bag object
    inst._zod.version = version;
    const defChecks = inst._zod.def.checks;
    // if inst is itself a checks.$ZodCheck, run it as a check
    const checks = inst._zod.traits.has("$ZodCheck")
        ? [inst, ...(defChecks ?? [])]
        : defChecks?.length
            ? [...defChecks]
            : [];
    for (const ch of checks) {
        for (const fn of ch._zod.onattach) {
            fn(inst);
        }
    }
    if (checks.length === 0) {
        // deferred initializer inst._zod.parse is not yet defined
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred?.push(() => {
            inst._zod.run = inst._zod.parse;
        });
    }
    else {
        const runChecks = (payload, checks, ctx) => {
            if (payload.memo)
                return payload;
            let isAborted = aborted(payload);
            let asyncResult;
            for (const ch of checks) {
                if (ch._zod.def.when) {
                    if (explicitlyAborted(payload))
                        continue;
                    const shouldRun = ch._zod.def.when(payload);
                    if (!shouldRun)
                        continue;
                }
                else if (isAborted) {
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
                }
                else {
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
            // abort if the canary is aborted
            if (aborted(canary)) {
                canary.aborted = true;
                return canary;
            }
            // run checks first, then
            const checkResult = runChecks(payload, checks, ctx);
            if (checkResult instanceof Promise) {
                if (ctx.async === false)
                    throw new $ZodAsyncError();
                return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
            }
            return inst._zod.parse(checkResult, ctx);
        };
        inst._zod.run = (payload, ctx) => {
            if (ctx.skipChecks) {
                return inst._zod.parse(payload, ctx);
            }
            if (ctx.direction === "backward") {
                // run canary initial pass (no checks)
                const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
                if (canary instanceof Promise) {
                    return canary.then((canary) => {
                        return handleCanaryResult(canary, payload, ctx);
                    });
                }
                return handleCanaryResult(canary, payload, ctx);
            }
            // forward
            const result = inst._zod.parse(payload, ctx);
            if (result instanceof Promise) {
                if (ctx.async === false)
                    throw new $ZodAsyncError();
                return result.then((result) => runChecks(result, checks, ctx));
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
    },
});
/** The Standard Schema surface for `inst`. Shared so wrappers can extend it without forcing it. */
// a Standard Schema result only reports issues, so a failure finalizes them straight off the raw payload: no ZodError, and no lazy result to read through
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
    const ctx = { async: true };
    return toStandardResult((await inst._zod.run({ value, issues: [] }, ctx)), ctx);
}
function standardProps(inst) {
    return {
        validate: (value) => {
            const ctx = { async: false };
            try {
                const r = inst._zod.run({ value, issues: [] }, ctx);
                if (!(r instanceof Promise))
                    return toStandardResult(r, ctx);
            }
            catch (_) { }
            // async function so a synchronously throwing check rejects instead of escaping validate
            return validateAsync(inst, value);
        },
        vendor: "zod",
        version: 1,
    };
}

const $ZodString = /*@__PURE__*/ $constructor("$ZodString", (inst, def) => {
    $ZodType.init(inst, def);
    // a format's own pattern, else unbounded; a template literal derives the check-aware form itself
    inst._zod.pattern = def.pattern ?? anyString;
    inst._zod.parse = (payload, _) => {
        if (def.coerce)
            try {
                payload.value = String(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "string")
            return payload;
        payload.issues.push({
            expected: "string",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodStringFormat", (inst, def) => {
    // check initialization must come first
    checks.$ZodCheckStringFormat.init(inst, def);
    $ZodString.init(inst, def);
})));
const $ZodGUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodGUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.guid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodUUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUUID", (inst, def) => {
    if (def.version) {
        const versionMap = {
            v1: 1,
            v2: 2,
            v3: 3,
            v4: 4,
            v5: 5,
            v6: 6,
            v7: 7,
            v8: 8,
        };
        const v = versionMap[def.version];
        if (v === undefined)
            throw new Error(`Invalid UUID version: "${def.version}"`);
        def.pattern ?? (def.pattern = regexes.uuid(v));
    }
    else
        def.pattern ?? (def.pattern = regexes.uuid());
    $ZodStringFormat.init(inst, def);
})));
const $ZodEmail = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodEmail", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.email);
    $ZodStringFormat.init(inst, def);
})));
/** The `://` guard rejected the input before the URL constructor saw it. */
const URL_BAD_FORMAT = 1;
/** The URL parser rejected the input. */
const URL_UNPARSEABLE = 2;
function canParseURL(input) {
    try {
        if (typeof URL !== "undefined" && typeof URL.canParse === "function")
            return URL.canParse(input);
        new URL(input);
        return true;
    }
    catch {
        return false;
    }
}
function validateURL(trimmed, def) {
    if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
        return canParseURL(trimmed) || URL_UNPARSEABLE;
    }
    return parseURLObject(trimmed, def);
}
/** Parses a URL while preserving the non-normalizing HTTP guard. */
function parseURLObject(trimmed, def) {
    // When normalize is off, require :// for http/https URLs. This prevents strings like "http:example.com" or "https:/path" from being silently accepted
    if (!def.normalize && def.protocol?.source === regexes.httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
        return URL_BAD_FORMAT;
    }
    try {
        if (typeof URL !== "undefined") {
            const URLStatic = URL;
            if (typeof URLStatic.parse === "function")
                return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
        }
        // @ts-ignore
        return new URL(trimmed);
    }
    catch {
        return URL_UNPARSEABLE;
    }
}
const asciiTabOrNewline = /[\t\n\r]/g;
/** The URL parser deletes every ASCII tab, LF and CR from its input before it parses, so `new URL("https://exa\nmple.com")` reports on `example.com`. Applying the same deletion to the returned value closes the half of that divergence which can move the host; the parser's other rewrite, stripping C0 controls at the edges, cannot. */
function stripTabAndNewline(value) {
    return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
    hostname.lastIndex = 0;
    return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
    protocol.lastIndex = 0;
    return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
const $ZodURL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodURL", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        try {
            // Trim whitespace from input
            const trimmed = payload.value.trim();
            const url = validateURL(trimmed, def);
            if (url === URL_BAD_FORMAT) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid URL format",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === URL_UNPARSEABLE) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === true) {
                payload.value = stripTabAndNewline(trimmed);
                return;
            }
            if (def.hostname && !urlHostnameOk(url, def.hostname)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid hostname",
                    pattern: def.hostname.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            if (def.protocol && !urlProtocolOk(url, def.protocol)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid protocol",
                    pattern: def.protocol.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            // Set the output value based on normalize flag
            payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
            return;
        }
        catch (_) {
            payload.issues.push({
                code: "invalid_format",
                format: "url",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodEmoji = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodEmoji", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.emoji());
    $ZodStringFormat.init(inst, def);
})));
const $ZodNanoID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNanoID", (inst, def) => {
    if (def.length !== undefined && (!Number.isInteger(def.length) || def.length < 1))
        throw new Error(`Invalid nanoid length: ${def.length}`);
    def.pattern ?? (def.pattern = def.length === undefined ? regexes.nanoid : regexes.nanoidOfLength(def.length));
    $ZodStringFormat.init(inst, def);
})));
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const $ZodCUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cuid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodCUID2 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCUID2", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cuid2);
    $ZodStringFormat.init(inst, def);
})));
const $ZodULID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodULID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ulid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodXID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.xid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodKSUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodKSUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ksuid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODateTime", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.datetime(def));
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODate", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.date);
    $ZodStringFormat.init(inst, def);
})));
const $ZodISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISOTime", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.time(def));
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODuration", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.duration);
    $ZodStringFormat.init(inst, def);
})));
const $ZodIPv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIPv4", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ipv4);
    $ZodStringFormat.init(inst, def);
})));
/** An IPv6 address is written with hex digits, colons and dots, and nothing else. The guard is what makes the check below an IPv6 check: `new URL("http://[...]")` parses an authority, not an address, so `@` and `\` re-delimit it and `"::@1\\"` validates against the host `0.0.0.1`. The URL parser also deletes ASCII tab, LF and CR rather than failing, which is how `"::1\n"` validated as `::1`. */
const ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
    if (!ipv6Alphabet.test(value))
        return false;
    return canParseURL(`http://[${value}]`);
}
const $ZodIPv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIPv6", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ipv6);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidIPv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "ipv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMAC", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.mac(def.delimiter));
    $ZodStringFormat.init(inst, def);
})));
const $ZodCIDRv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCIDRv4", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cidrv4);
    $ZodStringFormat.init(inst, def);
})));
function isValidCIDRv6(value) {
    const parts = value.split("/");
    if (parts.length !== 2)
        return false;
    const [address, prefix] = parts;
    if (!prefix)
        return false;
    const prefixNum = Number(prefix);
    if (`${prefixNum}` !== prefix)
        return false;
    if (prefixNum < 0 || prefixNum > 128)
        return false;
    return isValidIPv6(address);
}
const $ZodCIDRv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCIDRv6", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cidrv6); // not used for validation
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidCIDRv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "cidrv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
//////////////////////////////   ZodBase64   //////////////////////////////
function isValidBase64(data) {
    if (data === "")
        return true;
    // atob ignores whitespace, so reject it up front.
    if (/\s/.test(data))
        return false;
    if (data.length % 4 !== 0)
        return false;
    try {
        // @ts-ignore
        atob(data);
        return true;
    }
    catch {
        return false;
    }
}
// lax on purpose: the quantified regexes.base64 overflows the regex stack on multi-MB input and its leading ^$| alternation leaks through template-literal composition; isValidBase64 enforces length and padding
const base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
const $ZodBase64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBase64", (inst, def) => {
    def.pattern ?? (def.pattern = base64Charset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodBase64URL   //////////////////////////////
// lax on purpose: the quantified regexes.base64url overflows the regex stack on multi-MB input; isValidBase64 enforces length on the padded string
const base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
    if (!base64urlCharset.test(data))
        return false;
    const base64 = data.replace(/[-_]/g, (c) => (c === "-" ? "+" : "/"));
    const padded = base64.padEnd(Math.ceil(base64.length / 4) * 4, "=");
    return isValidBase64(padded);
}
const $ZodBase64URL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBase64URL", (inst, def) => {
    def.pattern ?? (def.pattern = base64urlCharset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64URL(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64url",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodE164 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodE164", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.e164);
    $ZodStringFormat.init(inst, def);
})));
//////////////////////////////   ZodCreditCard   //////////////////////////////
const CC_SANITIZE = /[- ]/g;
/** Luhn checksum on a digit-only string. Adapted from valibot (MIT). */
function isLuhnAlgo(digits) {
    let length = digits.length;
    let bit = 1;
    let sum = 0;
    while (length) {
        const value = digits.charCodeAt(--length) - 48;
        bit ^= 1;
        sum += bit ? [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][value] : value;
    }
    return sum % 10 === 0;
}
function isValidCreditCard(input) {
    if (!regexes.creditCard.test(input))
        return false;
    return isLuhnAlgo(input.replace(CC_SANITIZE, ""));
}
const $ZodCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCreditCard", (inst, def) => {
    // Shape only — the Luhn check below is not expressible as a pattern, so consumers of `pattern` (JSON Schema, template literals) get the length and separator rules alone.
    def.pattern ?? (def.pattern = regexes.creditCard);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidCreditCard(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "credit_card",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodIBAN   //////////////////////////////
// iso 7064 mod 97-10 checksum without BigInt
function isIso7064Mod97(iban) {
    let remainder = 0;
    const len = iban.length;
    for (let i = 4; i < len; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    for (let i = 0; i < 4; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    return remainder === 1;
}
function isValidIBAN(input) {
    if (!regexes.iban.test(input))
        return false;
    return isIso7064Mod97(input);
}
const $ZodIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIBAN", (inst, def) => {
    // shape only — checksum is not expressible as a pattern
    def.pattern ?? (def.pattern = regexes.iban);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidIBAN(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "iban",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodJWT   //////////////////////////////
function isValidJWT(token, algorithm = null) {
    try {
        const tokensParts = token.split(".");
        if (tokensParts.length !== 3)
            return false;
        const [header] = tokensParts;
        if (!header)
            return false;
        // @ts-ignore
        const parsedHeader = JSON.parse(atob(header));
        if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
            return false;
        if (!parsedHeader.alg)
            return false;
        if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
            return false;
        return true;
    }
    catch {
        return false;
    }
}
const $ZodJWT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodJWT", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidJWT(payload.value, def.alg))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "jwt",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustomStringFormat", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (def.fn(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: def.format,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodNumber = /*@__PURE__*/ $constructor("$ZodNumber", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = number;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Number(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
            return payload;
        }
        const received = typeof input === "number"
            ? Number.isNaN(input)
                ? "NaN"
                : !Number.isFinite(input)
                    ? String(input)
                    : undefined
            : undefined;
        payload.issues.push({
            expected: "number",
            code: "invalid_type",
            input,
            inst,
            ...(received ? { received } : {}),
        });
        return payload;
    };
});
const $ZodNumberFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNumberFormat", (inst, def) => {
    checks.$ZodCheckNumberFormat.init(inst, def);
    $ZodNumber.init(inst, def); // no format checks
})));
const $ZodBoolean = /*@__PURE__*/ $constructor("$ZodBoolean", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes_boolean;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Boolean(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "boolean")
            return payload;
        payload.issues.push({
            expected: "boolean",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
});
const $ZodBigInt = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigInt", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.bigint;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = BigInt(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "bigint")
            return payload;
        payload.issues.push({
            expected: "bigint",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
})));
const $ZodBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigIntFormat", (inst, def) => {
    checks.$ZodCheckBigIntFormat.init(inst, def);
    $ZodBigInt.init(inst, def); // no format checks
})));
const $ZodSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSymbol", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "symbol")
            return payload;
        payload.issues.push({
            expected: "symbol",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUndefined", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.undefined;
    inst._zod.values = new Set([undefined]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "undefined",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNull", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.null;
    inst._zod.values = new Set([null]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (input === null)
            return payload;
        payload.issues.push({
            expected: "null",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodAny", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
})));
const $ZodUnknown = /*@__PURE__*/ $constructor("$ZodUnknown", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
});
const $ZodNever = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNever", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        payload.issues.push({
            expected: "never",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
})));
const $ZodVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodVoid", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "void",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodDate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodDate", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce) {
            try {
                payload.value = new Date(payload.value);
            }
            catch (_err) { }
        }
        const input = payload.value;
        const isDate = input instanceof Date;
        const isValidDate = isDate && !Number.isNaN(input.getTime());
        if (isValidDate)
            return payload;
        payload.issues.push({
            expected: "date",
            code: "invalid_type",
            input,
            ...(isDate ? { received: "Invalid Date" } : {}),
            inst,
        });
        return payload;
    };
})));
// an oversized container fails its leading size checks before any element is parsed
function capSize(inst, size) {
    const caps = sizeCaps(inst._zod.def.checks);
    if (!caps.length)
        return;
    const cap = Math.min(...caps.map((c) => c[0]));
    const parse = inst._zod.parse;
    inst._zod.parse = (payload, ctx) => {
        const n = size(payload.value);
        if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
            for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
                if (n > max && ch._zod.def.when(payload)) {
                    const start = payload.issues.length;
                    ch._zod.check(payload);
                    // the value is still the raw input, so no later check may read it
                    payload.issues[start].continue = false;
                    attachSchema(payload.issues, start, inst);
                    return payload;
                }
            }
        }
        return parse(payload, ctx);
    };
}
const arraySize = (input) => (Array.isArray(input) ? input.length : -1);
const mapSize = (input) => (input instanceof Map ? input.size : -1);
const setSize = (input) => (input instanceof Set ? input.size : -1);
function handleArrayResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...prefixIssues(index, result.issues));
    }
    final.value[index] = result.value;
}
const $ZodArray = /*@__PURE__*/ $constructor("$ZodArray", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core_globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                expected: "array",
                code: "invalid_type",
                input,
                inst,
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
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleArrayResult(result, payload, i)));
            }
            else {
                handleArrayResult(result, payload, i);
                // the element's payload is authoritative here, since handleArrayResult forwards every issue; an object's is not, because it drops a failed absent optional
                if (abortEarly && result.issues.length !== 0 && aborted(result))
                    break;
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload; //handleArrayResultsAsync(parseResults, final);
    };
    capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
    const isPresent = key in input;
    const isOptionalOut = optout === "optional";
    // The middle rung means "absence permitted, nothing supplied in its place", so an absent key contributes nothing — whatever the schema made of `undefined` is invented, not substituted. Only `optional` reaches this with a value: `defaulted` substitutes, and a schema that isn't optional-out has to keep the key.
    if (!isPresent && isOptionalOut && optin === "optional") {
        return;
    }
    if (result.issues.length) {
        // For optional-in/out schemas, ignore errors on absent keys.
        if (optin !== undefined && isOptionalOut && !isPresent) {
            return;
        }
        final.issues.push(...prefixIssues(key, result.issues));
    }
    if (!isPresent && optin === undefined) {
        if (!result.issues.length) {
            final.issues.push({
                code: "invalid_type",
                expected: "nonoptional",
                input: undefined,
                path: [key],
            });
        }
        return;
    }
    if (result.value === undefined) {
        if (isPresent || (optin === "defaulted" && !isOptionalOut)) {
            final.value[key] = undefined;
        }
    }
    else {
        final.value[key] = result.value;
    }
}
// one shared instance; a fresh [] per schema cost 56 bytes retained
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
    const keys = Object.keys(def.shape);
    const ownSymbols = Object.getOwnPropertySymbols(def.shape);
    const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
    // aliases `keys` when there are no symbols, so a string-only shape keeps one array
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
        optionalKeys: new Set(okeys),
    };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
    const unrecognized = [];
    const keySet = def.keySet;
    const _catchall = def.catchall._zod;
    const t = _catchall.def.type;
    const optin = _catchall.optin;
    const optout = _catchall.optout;
    // starts at 0, not the current length: the shape phase already ran and may have aborted
    let seen = 0;
    for (const key in input) {
        if (abortEarly && payload.issues.length !== seen) {
            if (aborted(payload, seen))
                break;
            seen = payload.issues.length;
        }
        // Must precede the __proto__ branch: a declared key is not unrecognized, even though the shape loop deliberately strips __proto__ from the parsed output.
        if (keySet.has(key))
            continue;
        // Don't copy an undeclared __proto__ into the result; assignment to a plain {} would replace the result prototype. But in strict mode it is still an unknown key, so report it before skipping.
        if (key === "__proto__") {
            if (t === "never")
                unrecognized.push(key);
            continue;
        }
        if (t === "never") {
            unrecognized.push(key);
            continue;
        }
        const r = _catchall.run({ value: input[key], issues: [] }, ctx);
        if (r instanceof Promise) {
            proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
        }
        else {
            handlePropertyResult(r, payload, key, input, optin, optout);
        }
    }
    if (unrecognized.length) {
        payload.issues.push({
            code: "unrecognized_keys",
            keys: unrecognized,
            input,
            inst,
            // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
            continue: true,
        });
    }
    if (!proms.length)
        return payload;
    return Promise.all(proms).then(() => {
        return payload;
    });
}
const $ZodObject = /*@__PURE__*/ $constructor("$ZodObject", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodType.init(inst, def);
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    // a cloned def carries its source's accessor, which knows the shape it answers from; adopting that keeps the clone's keys readable without running it
    const sh = desc?.get ? desc.get.raw : (def.shape ?? {});
    if (sh) {
        // Freezes the shape on first read, so its getters resolve once and every later read sees the same schemas.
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
                    assignProp(propValues, key, new Set());
                }
                for (const v of field.values)
                    propValues[key].add(v);
                // An omittable slot reads back as undefined at a discriminator lookup, so it has to claim undefined: two options that can both omit the key are not discriminable on it.
                if (field.optin !== undefined)
                    propValues[key].add(undefined);
            }
        }
        return propValues;
    });
    const isObject = util_isObject;
    const catchall = def.catchall;
    let value;
    const memo = core_globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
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
            const r = el._zod.run({ value: input[key], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
            }
            else {
                handlePropertyResult(r, payload, key, input, optin, optout);
            }
        }
        if (!catchall) {
            return proms.length ? Promise.all(proms).then(() => payload) : payload;
        }
        return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
    };
});
const $ZodObjectJIT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodObjectJIT", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodObject.init(inst, def);
    const superParse = inst._zod.parse;
    const _normalized = util.cached(() => normalizeDef(def));
    const memo = core.globalConfig.memoizer;
    const generateFastpass = (shape) => {
        const normalized = _normalized.value;
        const syms = normalized.symbolKeys;
        // a symbol has no source literal, so it is read as `syms[i]` off the closed-over scope
        const doc = new Doc(["payload", "ctx"], { shape, inst, memo, syms });
        const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
        // prefixes in place, like util.prefixIssues. newResult must land before the early return: a catchall runs after this and would otherwise write onto the caller's input
        const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
        doc.write(`const input = payload.value;`);
        const ids = Object.create(null);
        let counter = 0;
        for (const key of normalized.allKeys) {
            ids[key] = `key_${counter++}`;
        }
        // A: preserve key order {
        doc.write(memo ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
        for (const key of normalized.allKeys) {
            if (key === "__proto__")
                continue;
            const id = ids[key];
            const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : util.esc(key);
            const isPresent = `${k} in input`;
            const schema = shape[key];
            const optin = schema?._zod?.optin;
            const isOptionalIn = optin !== undefined;
            const isOptionalOut = schema?._zod?.optout === "optional";
            doc.write(`const ${id} = ${parseStr(k)};`);
            if (isOptionalIn && isOptionalOut) {
                // For optional-in/out schemas, ignore errors on absent keys — and, like the interpreted path, drop the value produced alongside them. The middle rung goes further: it permits absence without supplying anything in its place, so an absent key contributes nothing at all.
                const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
                doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
            }
            else if (!isOptionalIn) {
                doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
            }
            else {
                doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
                if (optin === "defaulted") {
                    doc.write(`newResult[${k}] = ${id}.value;`);
                }
                else {
                    doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
                }
            }
        }
        doc.write(`payload.value = newResult;`);
        doc.write(`return payload;`);
        // closing `shape` in is what pays: turbofan specializes the parser against that one shape object, so every `shape[k]._zod.run` folds to a known callee. as a parameter it stays a generic load and measures 13% slower even with the forwarding frame gone
        return doc.compile();
    };
    let fastpass;
    const isObject = util.isObject;
    const jit = !core.globalConfig.jitless;
    const allowsEval = util.allowsEval;
    const fastEnabled = jit && allowsEval.value; // && !def.catchall;
    const catchall = def.catchall;
    let value;
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
            // always synchronous
            if (!fastpass)
                fastpass = generateFastpass(def.shape);
            payload = fastpass(payload, ctx);
            if (!catchall)
                return payload;
            return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
        }
        return superParse(payload, ctx);
    };
})));
function handleUnionResults(results, final, inst, ctx) {
    for (const result of results) {
        if (result.issues.length === 0) {
            final.value = result.value;
            return final;
        }
    }
    const nonaborted = results.filter((r) => !aborted(r));
    if (nonaborted.length === 1) {
        final.value = nonaborted[0].value;
        return nonaborted[0];
    }
    final.issues.push({
        code: "invalid_union",
        input: final.value,
        inst,
        errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config()))),
    });
    return final;
}
const $ZodUnion = /*@__PURE__*/ $constructor("$ZodUnion", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted")
        ? "defaulted"
        : zod.def.options.some((o) => o._zod.optin !== undefined)
            ? "optional"
            : undefined);
    defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : undefined);
    defineLazyInternal(inst, "values", (zod) => {
        if (zod.def.options.every((o) => o._zod.values)) {
            return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
        }
        return undefined;
    });
    defineLazyInternal(inst, "pattern", (zod) => {
        if (zod.def.options.every((o) => o._zod.pattern)) {
            const patterns = zod.def.options.map((o) => o._zod.pattern);
            return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
        }
        return undefined;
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
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                if (result.issues.length === 0)
                    return result;
                results.push(result);
            }
        }
        if (!async)
            return handleUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleUnionResults(results, payload, inst, ctx);
        });
    };
});
function handleExclusiveUnionResults(results, final, inst, ctx) {
    const matches = [];
    for (let i = 0; i < results.length; i++) {
        if (results[i].issues.length === 0)
            matches.push(i);
    }
    if (matches.length === 1) {
        final.value = results[matches[0]].value;
        return final;
    }
    if (matches.length === 0) {
        // No matches - same as regular union
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: results.map((result) => result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config()))),
        });
    }
    else {
        // Multiple matches - exclusive union failure
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: [],
            inclusive: false,
            matches,
        });
    }
    return final;
}
const $ZodXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXor", (inst, def) => {
    $ZodUnion.init(inst, def);
    def.inclusive = false;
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
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                results.push(result);
            }
        }
        if (!async)
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        });
    };
})));
/** Returns the option whose discriminator claims `value`, or throws if ambiguous. */
function getDiscriminatedOption(union, value) {
    const internals = union._zod;
    let map = internals.bag.optionsMap;
    if (!map) {
        map = discriminatorMap(internals.def);
        internals.bag.optionsMap = map;
    }
    const option = map.get(value);
    if (option === null)
        throw new Error(`Ambiguous discriminator value "${String(value)}"`);
    return option;
}
function discriminatorMap(def) {
    const map = new Map();
    for (const option of def.options) {
        const values = option._zod.propValues?.[def.discriminator];
        if (!values || values.size === 0)
            throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
        for (const value of values) {
            if (map.has(value)) {
                if (value !== undefined)
                    throw new Error(`Duplicate discriminator value "${String(value)}"`);
                // keep the collision marked so a later member cannot reclaim it
                map.set(value, null);
            }
            else {
                map.set(value, option);
            }
        }
    }
    return map;
}
const $ZodDiscriminatedUnion = 
/*@__PURE__*/
(/* unused pure expression or super */ null && (core.$constructor("$ZodDiscriminatedUnion", (inst, def) => {
    def.inclusive = false;
    $ZodUnion.init(inst, def);
    const _super = inst._zod.parse;
    util.defineLazyInternal(inst, "propValues", (zod) => {
        const propValues = {};
        let undefinedCount = 0;
        for (const option of zod.def.options) {
            const pv = option._zod.propValues;
            if (!pv || Object.keys(pv).length === 0)
                throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
            if (pv[zod.def.discriminator]?.has(undefined))
                undefinedCount++;
            for (const [k, v] of Object.entries(pv)) {
                if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
                    util.assignProp(propValues, k, new Set());
                }
                for (const val of v) {
                    propValues[k].add(val);
                }
            }
        }
        if (!zod.def.unionFallback && undefinedCount > 1)
            propValues[zod.def.discriminator]?.delete(undefined);
        return propValues;
    });
    // Checked now rather than in the lookup map below, so an option that lacks the discriminator fails at the `discriminatedUnion` call instead of on the first object parsed. Options whose shape cannot be enumerated without resolving it — pipes and lazies — are left to the map.
    def.options.forEach((option, i) => {
        const propShape = util.rawShape(option._zod.def);
        if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
            throw new Error(`Invalid discriminated union option at index "${i}"`);
        }
    });
    const disc = util.cached(() => discriminatorMap(def));
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!util.isObject(input)) {
            payload.issues.push({
                code: "invalid_type",
                expected: "object",
                input,
                inst,
            });
            return payload;
        }
        const value = input?.[def.discriminator];
        const opt = disc.value.get(value);
        // forward metadata cannot choose an encoder for an absent tag
        if (opt && (value !== undefined || ctx.direction !== "backward")) {
            return opt._zod.run(payload, ctx);
        }
        // Fall back to union matching when the fast discriminator path fails:
        // - explicitly enabled via unionFallback, or
        // - during backward direction (encode), since codec-based discriminators have different values in forward vs backward directions
        if (def.unionFallback || ctx.direction === "backward") {
            return _super(payload, ctx);
        }
        // no matching discriminator
        payload.issues.push({
            code: "invalid_union",
            errors: [],
            note: "No matching discriminator",
            discriminator: def.discriminator,
            options: Array.from(disc.value.keys()).filter((value) => disc.value.get(value) !== null),
            input,
            path: [def.discriminator],
            inst,
        });
        return payload;
    };
})));
const $ZodIntersection = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIntersection", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        const left = def.left._zod.run({ value: input, issues: [] }, ctx);
        const right = def.right._zod.run({ value: input, issues: [] }, ctx);
        const async = left instanceof Promise || right instanceof Promise;
        if (async) {
            return Promise.all([left, right]).then(([left, right]) => {
                return handleIntersectionResults(payload, left, right);
            });
        }
        return handleIntersectionResults(payload, left, right);
    };
})));
function mergeValues(a, b) {
    // const aType = parse.t(a);
    // const bType = parse.t(b);
    if (a === b) {
        return { valid: true, data: a };
    }
    if (a instanceof Date && b instanceof Date && +a === +b) {
        return { valid: true, data: a };
    }
    if (util.isPlainObject(a) && util.isPlainObject(b)) {
        const bKeys = Object.keys(b);
        const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
        const newObj = { ...a, ...b };
        if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
            delete newObj.__proto__;
        for (const key of sharedKeys) {
            if (key === "__proto__")
                continue;
            const sharedValue = mergeValues(a[key], b[key]);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [key, ...sharedValue.mergeErrorPath],
                };
            }
            newObj[key] = sharedValue.data;
        }
        return { valid: true, data: newObj };
    }
    if (Array.isArray(a) && Array.isArray(b)) {
        if (a.length !== b.length) {
            return { valid: false, mergeErrorPath: [] };
        }
        const newArray = [];
        for (let index = 0; index < a.length; index++) {
            const itemA = a[index];
            const itemB = b[index];
            const sharedValue = mergeValues(itemA, itemB);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [index, ...sharedValue.mergeErrorPath],
                };
            }
            newArray.push(sharedValue.data);
        }
        return { valid: true, data: newArray };
    }
    return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
    // Track which side(s) reject each key. A key rejection is reported only when BOTH sides reject it, so a key owned by one branch survives the other's key schema. strictObject reports these as unrecognized_keys; a record with an open key schema reports one invalid_key per key.
    const unrecKeys = new Map();
    let unrecIssue;
    const keyIssues = new Map();
    const collect = (iss, side) => {
        let keys;
        if (iss.code === "unrecognized_keys" && !iss.path?.length) {
            unrecIssue ?? (unrecIssue = iss);
            keys = iss.keys;
        }
        else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
            const k = String(iss.path[0]);
            if (!keyIssues.has(k))
                keyIssues.set(k, iss);
            keys = [k];
        }
        else {
            return false;
        }
        for (const k of keys) {
            if (!unrecKeys.has(k))
                unrecKeys.set(k, {});
            unrecKeys.get(k)[side] = true;
        }
        return true;
    };
    for (const iss of left.issues) {
        if (!collect(iss, "l"))
            result.issues.push(iss);
    }
    for (const iss of right.issues) {
        if (!collect(iss, "r"))
            result.issues.push(iss);
    }
    // Report only keys rejected by BOTH sides
    const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
    if (bothKeys.length) {
        const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
        if (aggregated.length)
            result.issues.push({ ...unrecIssue, keys: aggregated });
        for (const k of bothKeys) {
            if (!aggregated.includes(k) && keyIssues.has(k))
                result.issues.push(keyIssues.get(k));
        }
    }
    const merged = mergeValues(left.value, right.value);
    if (!merged.valid) {
        if (util.aborted(result))
            return result;
        throw new Error(`Unmergable intersection. Error path: ` + `${JSON.stringify(merged.mergeErrorPath)}`);
    }
    result.value = merged.data;
    return result;
}
const $ZodTuple = /*@__PURE__*/ $constructor("$ZodTuple", (inst, def) => {
    $ZodType.init(inst, def);
    const items = def.items;
    const memo = core_globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                input,
                inst,
                expected: "tuple",
                code: "invalid_type",
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
        const proms = [];
        const optinStart = getTupleOptStart(items, "optin");
        const optoutStart = getTupleOptStart(items, "optout");
        if (!def.rest) {
            if (input.length < optinStart) {
                payload.issues.push({
                    code: "too_small",
                    minimum: optinStart,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
                return payload;
            }
            if (input.length > items.length) {
                payload.issues.push({
                    code: "too_big",
                    maximum: items.length,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
            }
        }
        // Run every item in parallel, collecting results into an indexed array. The post-processing in `handleTupleResults` walks them in order so it can decide whether an absent optional-output error can truncate the tail or must be reported to preserve required output.
        const itemResults = new Array(items.length);
        // only tracked when there is a rest loop to skip
        const abortEarly = def.rest ? ctx?.abortEarly : undefined;
        let itemAborted = false;
        for (let i = 0; i < items.length; i++) {
            const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((rr) => {
                    itemResults[i] = rr;
                }));
            }
            else {
                itemResults[i] = r;
                if (abortEarly && !itemAborted && r.issues.length)
                    itemAborted = aborted(r);
            }
        }
        // sound because rest is non-empty exactly when every fixed index is present, the one case handleTupleResults cannot discard an item's issues
        if (def.rest && !itemAborted) {
            let i = items.length - 1;
            const rest = input.slice(items.length);
            let seen = payload.issues.length;
            for (const el of rest) {
                if (abortEarly && payload.issues.length !== seen) {
                    if (aborted(payload, seen))
                        break;
                    seen = payload.issues.length;
                }
                i++;
                const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((r) => handleTupleResult(r, payload, i)));
                }
                else {
                    handleTupleResult(result, payload, i);
                }
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
        }
        return handleTupleResults(itemResults, payload, items, input, optoutStart);
    };
});
function getTupleOptStart(items, key) {
    for (let i = items.length - 1; i >= 0; i--) {
        // optin is a three-rung ladder so any rung above `undefined` permits an absent slot; optout stays two-valued.
        const omittable = key === "optin" ? items[i]._zod.optin !== undefined : items[i]._zod.optout === "optional";
        if (!omittable)
            return i + 1;
    }
    return 0;
}
function handleTupleResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...prefixIssues(index, result.issues));
    }
    final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
    // Walk results in order. Mirror $ZodObject's swallow-on-absent-optional rule, but only after `optoutStart`: the first index where the output tuple tail can be absent.
    for (let i = 0; i < items.length; i++) {
        const r = itemResults[i];
        const isPresent = i < input.length;
        // The array analog of `handlePropertyResult`'s absent-key early return: the middle rung permits absence without supplying anything in its place, so the tail truncates here instead of materializing whatever the item made of `undefined`.
        if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
            final.value.length = i;
            break;
        }
        if (r.issues.length) {
            if (!isPresent && i >= optoutStart) {
                final.value.length = i;
                break;
            }
            final.issues.push(...prefixIssues(i, r.issues));
        }
        final.value[i] = r.value;
    }
    // Drop trailing slots that produced `undefined` for absent input
    // (the array analog of an absent optional key on an object). The
    // `i >= input.length` floor is critical: an explicit `undefined`
    // *inside* the input must be preserved even when the schema is
    // optional-out (e.g. `z.string().or(z.undefined())` accepting an
    // explicit undefined value).
    for (let i = final.value.length - 1; i >= input.length; i--) {
        if (items[i]._zod.optout === "optional" && final.value[i] === undefined) {
            final.value.length = i;
        }
        else {
            break;
        }
    }
    return final;
}
const $ZodRecord = /*@__PURE__*/ $constructor("$ZodRecord", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core_globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!isPlainObject(input)) {
            payload.issues.push({
                expected: "record",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        // no guard in either loop below: a record's invalid_key aborts but an enclosing intersection can reconcile it, so a stopped loop hides keys the sibling does not own and the intersection then rejects nothing
        const proms = [];
        const values = def.keyType._zod.values;
        if (values && !def.partial) {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            const recordKeys = new Set();
            for (const key of values) {
                if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
                    recordKeys.add(typeof key === "number" ? key.toString() : key);
                    // A declared __proto__ is stripped but is not an unrecognized key.
                    if (key === "__proto__")
                        continue;
                    const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                    if (keyResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (keyResult.issues.length) {
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                            input: key,
                            path: [key],
                            inst,
                        });
                        continue;
                    }
                    const outKey = keyResult.value;
                    if (outKey === "__proto__")
                        continue;
                    const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                    if (result instanceof Promise) {
                        proms.push(result.then((result) => {
                            if (result.issues.length) {
                                payload.issues.push(...prefixIssues(key, result.issues));
                            }
                            payload.value[outKey] = result.value;
                        }));
                    }
                    else {
                        if (result.issues.length) {
                            payload.issues.push(...prefixIssues(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }
                }
            }
            let unrecognized;
            for (const key in input) {
                if (!recordKeys.has(key)) {
                    if (def.mode === "loose") {
                        // skip __proto__ so it can't replace the result prototype via the assignment setter on the plain {} we build into
                        if (key === "__proto__")
                            continue;
                        payload.value[key] = input[key];
                    }
                    else {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        else {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            // An enumerable key schema declares which keys the record owns, so a key outside the set is unrecognized. A non-enumerable one (regex, refine) is a constraint every key must satisfy, so a failing key is invalid. Only the former is reconcilable against the other side of an intersection.
            let unrecognized;
            // Reflect.ownKeys for Symbol-key support; filter non-enumerable to match z.object()
            for (const key of Reflect.ownKeys(input)) {
                if (key === "__proto__")
                    continue;
                if (!Object.prototype.propertyIsEnumerable.call(input, key))
                    continue;
                let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                if (keyResult instanceof Promise) {
                    throw new Error("Async schemas not supported in object keys currently");
                }
                // Numeric string fallback: if key is a numeric string and failed, retry with Number(key). This handles z.number(), z.literal([1, 2, 3]), and unions containing numeric literals
                const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
                if (checkNumericKey) {
                    const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
                    if (retryResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (retryResult.issues.length === 0) {
                        keyResult = retryResult;
                    }
                }
                if (keyResult.issues.length) {
                    if (def.mode === "loose") {
                        // Pass through unchanged
                        payload.value[key] = input[key];
                    }
                    else if (values) {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                    else {
                        // Default "strict" behavior: error on invalid key
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                            input: key,
                            path: [key],
                            inst,
                        });
                    }
                    continue;
                }
                // the guard above tests the raw input key, but the key schema can normalize an ordinary key into __proto__; re-check the key we actually write under
                const outKey = keyResult.value;
                if (outKey === "__proto__")
                    continue;
                const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((result) => {
                        if (result.issues.length) {
                            payload.issues.push(...prefixIssues(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }));
                }
                else {
                    if (result.issues.length) {
                        payload.issues.push(...prefixIssues(key, result.issues));
                    }
                    payload.value[outKey] = result.value;
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload;
    };
});
const $ZodMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMap", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Map)) {
            payload.issues.push({
                expected: "map",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Map(), ctx) : new Map();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const [key, value] of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
            const valueResult = def.valueType._zod.run({ value: value, issues: [] }, ctx);
            if (keyResult instanceof Promise || valueResult instanceof Promise) {
                proms.push(Promise.all([keyResult, valueResult]).then(([keyResult, valueResult]) => {
                    handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
                }));
            }
            else {
                handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
            }
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, mapSize);
})));
function handleMapResult(keyResult, valueResult, final, key, input, inst, ctx) {
    if (keyResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, keyResult.issues));
        }
        else {
            final.issues.push({
                code: "invalid_key",
                origin: "map",
                input,
                inst,
                issues: keyResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    if (valueResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, valueResult.issues));
        }
        else {
            final.issues.push({
                origin: "map",
                code: "invalid_element",
                input,
                inst,
                key: key,
                issues: valueResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    final.value.set(keyResult.value, valueResult.value);
}
const $ZodSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSet", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Set)) {
            payload.issues.push({
                input,
                inst,
                expected: "set",
                code: "invalid_type",
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Set(), ctx) : new Set();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const item of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const result = def.valueType._zod.run({ value: item, issues: [] }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleSetResult(result, payload)));
            }
            else
                handleSetResult(result, payload);
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, setSize);
})));
function handleSetResult(result, final) {
    if (result.issues.length) {
        final.issues.push(...result.issues);
    }
    final.value.add(result.value);
}
const $ZodEnum = /*@__PURE__*/ $constructor("$ZodEnum", (inst, def) => {
    $ZodType.init(inst, def);
    const values = getEnumValues(def.entries);
    const valuesSet = new Set(values);
    inst._zod.values = valuesSet;
    defineLazyInternal(inst, "pattern", (zod) => {
        const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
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
            inst,
        });
        return payload;
    };
});
const $ZodLiteral = /*@__PURE__*/ $constructor("$ZodLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const values = new Set(def.values);
    inst._zod.values = values;
    defineLazyInternal(inst, "pattern", (zod) => {
        const vals = zod.def.values;
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(vals.length
            ? `^(${vals
                .map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o))
                .join("|")})$`
            : "^[^\\s\\S]$");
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
            inst,
        });
        return payload;
    };
});
const $ZodFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFile", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        // @ts-ignore
        if (input instanceof File)
            return payload;
        payload.issues.push({
            expected: "file",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodTransform = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTransform", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "optional";
    core.globalConfig.memoizer?.guard(inst);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core.$ZodEncodeError(inst.constructor.name);
        }
        const _out = def.transform(payload.value, payload);
        if (ctx.async) {
            const output = _out instanceof Promise ? _out : Promise.resolve(_out);
            return output.then((output) => {
                payload.value = output;
                return payload;
            });
        }
        if (_out instanceof Promise) {
            throw new core.$ZodAsyncError();
        }
        payload.value = _out;
        return payload;
    };
})));
function handleOptionalResult(payload, result) {
    // A substituting schema that still failed has no usable answer; yield undefined. Its issues are simply dropped: it ran on a payload of its own, so there is no shared array to truncate and nothing of the caller's to lose with it.
    payload.value = result.issues.length ? undefined : result.value;
    return payload;
}
const $ZodOptional = /*@__PURE__*/ $constructor("$ZodOptional", (inst, def) => {
    $ZodType.init(inst, def);
    // .optional() propagates absence rather than substituting for it, so a defaulted inner keeps its rung.
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    inst._zod.optout = "optional";
    defineLazyInternal(inst, "values", (zod) => {
        const values = zod.def.innerType._zod.values;
        return values ? new Set([...values, undefined]) : undefined;
    });
    defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        if (payload.value === undefined) {
            // Only the top rung substitutes a value for absence; everything else leaves it intact, which is what .optional() means.
            if (def.innerType._zod.optin !== "defaulted")
                return payload;
            // Its own payload, for the same reason $ZodCatch gets one: a pipe forwards an unrecognized key through the caller's issues array, and this must not read that as the substituting schema failing and drop it.
            const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
            if (result instanceof Promise)
                return result.then((result) => handleOptionalResult(payload, result));
            return handleOptionalResult(payload, result);
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodExactOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodExactOptional", (inst, def) => {
    // Call parent init - inherits optin/optout = "optional"
    $ZodOptional.init(inst, def);
    // Override values/pattern to NOT add undefined
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    util.defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
    // Override parse to just delegate (no undefined handling)
    inst._zod.parse = (payload, ctx) => {
        return def.innerType._zod.run(payload, ctx);
    };
})));
const $ZodNullable = /*@__PURE__*/ $constructor("$ZodNullable", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
    defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : undefined;
    });
    defineLazyInternal(inst, "values", (zod) => {
        return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        // Forward direction (decode): allow null to pass through
        if (payload.value === null)
            return payload;
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodDefault = /*@__PURE__*/ $constructor("$ZodDefault", (inst, def) => {
    $ZodType.init(inst, def);
    // inst._zod.qin = "true";
    inst._zod.optin = "defaulted";
    defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply defaults for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
            /**
             * $ZodDefault returns the default value immediately in forward direction.
             * It doesn't pass the default value into the validator ("prefault"). There's no reason to pass the default value through validation. The validity of the default is enforced by TypeScript statically. Otherwise, it's the responsibility of the user to ensure the default is valid. In the case of pipes with divergent in/out types, you can specify the default on the `in` schema of your ZodPipe to set a "prefault" for the pipe.   */
            return payload;
        }
        // Forward direction: continue with default handling
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleDefaultResult(result, def));
        }
        return handleDefaultResult(result, def);
    };
});
function handleDefaultResult(payload, def) {
    if (payload.value === undefined) {
        payload.value = def.defaultValue;
    }
    return payload;
}
const $ZodPrefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPrefault", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "defaulted";
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply prefault for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
        }
        return def.innerType._zod.run(payload, ctx);
    };
})));
const $ZodNonOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNonOptional", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => {
        const v = zod.def.innerType._zod.values;
        return v ? new Set([...v].filter((x) => x !== undefined)) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleNonOptionalResult(result, inst));
        }
        return handleNonOptionalResult(result, inst);
    };
})));
function handleNonOptionalResult(payload, inst) {
    if (!payload.issues.length && payload.value === undefined) {
        payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: payload.value,
            inst,
        });
    }
    return payload;
}
const $ZodSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSuccess", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core.$ZodEncodeError("ZodSuccess");
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => {
                payload.value = result.issues.length === 0;
                return payload;
            });
        }
        payload.value = result.issues.length === 0;
        return payload;
    };
})));
function handleCatchResult(payload, result, def, ctx) {
    if (!result.issues.length) {
        payload.value = result.value;
        // The value carries up, so the flag describing it has to carry with it: a back-edge into a node still being parsed must not be frozen by an enclosing readonly, and its checks belong to the node itself. Guarded so the ordinary case adds no own property.
        if (result.memo)
            payload.memo = true;
        return payload;
    }
    // Spread the inner's own payload, not ours: `value` has to stay the input the catch was handed, and the inner ran on a payload of its own so its issues are already private to this call.
    payload.value = def.catchValue({
        ...result,
        value: payload.value,
        error: {
            issues: result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
        },
        input: payload.value,
    });
    return payload;
}
const $ZodCatch = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCatch", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply catch logic
        const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleCatchResult(payload, result, def, ctx));
        }
        return handleCatchResult(payload, result, def, ctx);
    };
})));
const $ZodNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNaN", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "number" || !Number.isNaN(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "nan",
                code: "invalid_type",
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodPipe = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPipe", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handlePipeResult(right, def.in, ctx));
            }
            return handlePipeResult(right, def.in, ctx);
        }
        const left = def.in._zod.run(payload, ctx);
        if (left instanceof Promise) {
            return left.then((left) => handlePipeResult(left, def.out, ctx));
        }
        return handlePipeResult(left, def.out, ctx);
    };
})));
function handlePipeResult(left, next, ctx) {
    // Any issue stops the pipe, so a failing refinement never feeds its transform. An unrecognized key is the exception: it describes the input's extra properties, not the value being piped, and an enclosing intersection may yet reconcile it.
    if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
        // prevent further checks
        left.aborted = true;
        return left;
    }
    return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
const $ZodCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCodec", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        const direction = ctx.direction || "forward";
        if (direction === "forward") {
            const left = def.in._zod.run(payload, ctx);
            if (left instanceof Promise) {
                return left.then((left) => handleCodecAResult(left, def, ctx));
            }
            return handleCodecAResult(left, def, ctx);
        }
        else {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handleCodecAResult(right, def, ctx));
            }
            return handleCodecAResult(right, def, ctx);
        }
    };
})));
function handleCodecAResult(result, def, ctx) {
    if (result.issues.length) {
        // prevent further checks
        result.aborted = true;
        return result;
    }
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
        const transformed = def.transform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
        }
        return handleCodecTxResult(result, transformed, def.out, ctx);
    }
    else {
        const transformed = def.reverseTransform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
        }
        return handleCodecTxResult(result, transformed, def.in, ctx);
    }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
    // Check if transform added any issues
    if (left.issues.length) {
        left.aborted = true;
        return left;
    }
    return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
const $ZodPreprocess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPreprocess", (inst, def) => {
    $ZodPipe.init(inst, def);
})));
const $ZodReadonly = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodReadonly", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then(handleReadonlyResult);
        }
        return handleReadonlyResult(result);
    };
})));
function handleReadonlyResult(payload) {
    // A repeat visit hands back a node that is still being built; freezing it here would make the rest of its keys fail to assign.
    if (!payload.memo)
        payload.value = Object.freeze(payload.value);
    return payload;
}
// a leaf's pattern source with its own checks folded in: the last pattern-carrying check wins, else length bounds narrow the catch-all, else an integer format narrows the number form. the fold lives here instead of on `_zod.pattern` so a bundle without template literals never pays for it
function leafPattern(schema) {
    const def = schema._zod.def;
    let pattern = def.pattern;
    let isInt = !!def.format?.includes("int");
    let minimum;
    let maximum;
    for (const ch of def.checks ?? []) {
        const d = ch._zod.def;
        if (d.pattern)
            pattern = d.pattern;
        isInt || (isInt = !!d.format?.includes("int"));
        const lo = d.minimum ?? d.length;
        const hi = d.maximum ?? d.length;
        if (lo !== undefined && (minimum === undefined || lo > minimum))
            minimum = lo;
        if (hi !== undefined && (maximum === undefined || hi < maximum))
            maximum = hi;
    }
    if (pattern)
        return pattern.source;
    // an empty range matches nothing at runtime, and `{8,5}` is not a legal quantifier
    if (minimum !== undefined && maximum !== undefined && minimum > maximum)
        return "(?!)";
    if (minimum !== undefined || maximum !== undefined)
        return regexes.string({ minimum, maximum }).source;
    const own = schema._zod.pattern;
    return (isInt && own === regexes.number ? regexes.integer : own)?.source;
}
// a part's pattern source. a wrapper's pattern embeds its inner pattern's source verbatim, so the folded form is substituted in place without knowing the wrapper's own composition; a union's options are joined the way the union builds its own pattern
function partPattern(schema) {
    const def = schema._zod.def;
    const own = schema._zod.pattern?.source;
    // lazy resolves its inner on the internals, not the def
    const inner = def.innerType ?? schema._zod.innerType;
    if (inner) {
        const before = inner._zod.pattern?.source;
        const after = partPattern(inner);
        if (own && before && after && after !== before) {
            return own.replace(util.cleanRegex(before), () => util.cleanRegex(after));
        }
        return own;
    }
    if (def.options) {
        const sources = def.options.map(partPattern);
        if (sources.every(Boolean))
            return `^(${sources.map((s) => util.cleanRegex(s)).join("|")})$`;
    }
    return leafPattern(schema);
}
const $ZodTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTemplateLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const regexParts = [];
    for (const part of def.parts) {
        if (typeof part === "object" && part !== null) {
            // is Zod schema
            const source = partPattern(part);
            if (!source) {
                throw new Error(`Invalid template literal part, no pattern found: ${[...part._zod.traits].shift()}`);
            }
            regexParts.push(util.cleanRegex(source));
        }
        else if (part === null || util.primitiveTypes.has(typeof part)) {
            regexParts.push(util.escapeRegex(`${part}`));
        }
        else {
            throw new Error(`Invalid template literal part: ${part}`);
        }
    }
    inst._zod.pattern = new RegExp(`^${regexParts.join("")}$`);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "string") {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "string",
                code: "invalid_type",
            });
            return payload;
        }
        inst._zod.pattern.lastIndex = 0;
        if (!inst._zod.pattern.test(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                code: "invalid_format",
                format: def.format ?? "template_literal",
                pattern: inst._zod.pattern.source,
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFunction", (inst, def) => {
    $ZodType.init(inst, def);
    // Defined, not assigned: the classic prototype exposes `_def` as a getter with no setter.
    Object.defineProperty(inst, "_def", { value: def });
    inst._zod.def = def;
    inst.implement = (func) => {
        if (typeof func !== "function") {
            throw new Error("implement() must be called with a function");
        }
        // Defined inline so the closure stays anonymous: binding it to a `const` first names it, which costs 256 bytes per implemented function.
        return Object.defineProperty(function (...args) {
            const parsedArgs = inst._def.input ? parse(inst._def.input, args) : args;
            const result = Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return parse(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst.implementAsync = (func) => {
        if (typeof func !== "function") {
            throw new Error("implementAsync() must be called with a function");
        }
        return Object.defineProperty(async function (...args) {
            const parsedArgs = inst._def.input ? await parseAsync(inst._def.input, args) : args;
            const result = await Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return await parseAsync(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "function") {
            payload.issues.push({
                code: "invalid_type",
                expected: "function",
                input: payload.value,
                inst,
            });
            return payload;
        }
        // Check if output is a promise type to determine if we should use async implementation
        const hasPromiseOutput = inst._def.output && inst._def.output._zod.def.type === "promise";
        if (hasPromiseOutput) {
            payload.value = inst.implementAsync(payload.value);
        }
        else {
            payload.value = inst.implement(payload.value);
        }
        return payload;
    };
    inst.input = (...args) => {
        const F = inst.constructor;
        if (Array.isArray(args[0])) {
            return new F({
                type: "function",
                input: new $ZodTuple({
                    type: "tuple",
                    items: args[0],
                    rest: args[1],
                }),
                output: inst._def.output,
            });
        }
        return new F({
            type: "function",
            input: args[0],
            output: inst._def.output,
        });
    };
    inst.output = (output) => {
        const F = inst.constructor;
        return new F({
            type: "function",
            input: inst._def.input,
            output,
        });
    };
    return inst;
})));
const $ZodPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPromise", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        return Promise.resolve(payload.value).then((inner) => def.innerType._zod.run({ value: inner, issues: [] }, ctx));
    };
})));
const $ZodLazy = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodLazy", (inst, def) => {
    $ZodType.init(inst, def);
    // Cache the resolved inner type on the shared `def` so all clones of this lazy (e.g. via `.describe()`/`.meta()`) share the same inner instance, preserving identity for cycle detection on recursive schemas.
    util.defineLazy(inst._zod, "innerType", () => {
        const d = def;
        if (!d._cachedInner)
            d._cachedInner = def.getter();
        return d._cachedInner;
    });
    util.defineLazyInternal(inst, "pattern", (zod) => zod.innerType?._zod?.pattern);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.innerType?._zod?.propValues);
    util.defineLazyInternal(inst, "optin", (zod) => zod.innerType?._zod?.optin ?? undefined);
    util.defineLazyInternal(inst, "optout", (zod) => zod.innerType?._zod?.optout ?? undefined);
    inst._zod.parse = (payload, ctx) => {
        const inner = inst._zod.innerType;
        return inner._zod.run(payload, ctx);
    };
})));
const $ZodCustom = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustom", (inst, def) => {
    checks.$ZodCheck.init(inst, def);
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _) => {
        return payload;
    };
    inst._zod.check = (payload) => {
        const input = payload.value;
        const r = def.fn(input);
        if (r instanceof Promise) {
            return r.then((r) => handleRefineResult(r, payload, input, inst));
        }
        handleRefineResult(r, payload, input, inst);
        return;
    };
})));
function handleRefineResult(result, payload, input, inst) {
    if (!result) {
        const _iss = {
            code: "custom",
            input,
            inst, // incorporates params.error into issue reporting
            path: [...(inst._zod.def.path ?? [])], // incorporates params.error into issue reporting
            continue: !inst._zod.def.abort,
            // params: inst._zod.def.params,
        };
        if (inst._zod.def.params)
            _iss.params = inst._zod.def.params;
        payload.issues.push(util.issue(_iss));
    }
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/checks.js
// import { $ZodType } from "./schemas.js";



const $ZodCheck = /*@__PURE__*/ $constructor("$ZodCheck", (inst, def) => {
    var _a;
    inst._zod ?? (inst._zod = {});
    inst._zod.def = def;
    (_a = inst._zod).onattach ?? (_a.onattach = []);
});
/** Default `when` for size-based checks: run only on non-nullish values with a `size`. */
const _whenHasSize = (payload) => {
    const val = payload.value;
    return !util.nullish(val) && val.size !== undefined;
};
/** Default `when` for length-based checks: run only on non-nullish values with a `length`. */
const _whenHasLength = (payload) => {
    const val = payload.value;
    return !util.nullish(val) && val.length !== undefined;
};
const numericOriginMap = {
    number: "number",
    bigint: "bigint",
    object: "date",
};
const $ZodCheckLessThan = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLessThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_big",
            maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckGreaterThan = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckGreaterThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_small",
            minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMultipleOf = 
/*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMultipleOf", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        if (typeof payload.value !== typeof def.value)
            throw new Error("Cannot mix number and bigint in multiple_of check.");
        const isMultiple = typeof payload.value === "bigint"
            ? // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
                def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
            : util.floatSafeRemainder(payload.value, def.value) === 0;
        if (isMultiple)
            return;
        payload.issues.push({
            origin: typeof payload.value,
            code: "not_multiple_of",
            divisor: def.value,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckNumberFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckNumberFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    def.format = def.format || "float64";
    const isInt = def.format?.includes("int");
    const origin = isInt ? "int" : "number";
    const [minimum, maximum] = util.NUMBER_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (isInt) {
            if (!Number.isInteger(input)) {
                // invalid_format issue
                // payload.issues.push({
                //   expected: def.format,
                //   format: def.format,
                //   code: "invalid_format",
                //   input,
                //   inst,
                // });
                // invalid_type issue
                payload.issues.push({
                    expected: origin,
                    format: def.format,
                    code: "invalid_type",
                    continue: false,
                    input,
                    inst,
                });
                return;
                // not_multiple_of issue
                // payload.issues.push({
                //   code: "not_multiple_of",
                //   origin: "number",
                //   input,
                //   inst,
                //   divisor: 1,
                // });
            }
            if (!Number.isSafeInteger(input)) {
                if (input > 0) {
                    // too_big
                    payload.issues.push({
                        input,
                        code: "too_big",
                        maximum: Number.MAX_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                else {
                    // too_small
                    payload.issues.push({
                        input,
                        code: "too_small",
                        minimum: Number.MIN_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                return;
            }
        }
        if (input < minimum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_small",
                minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodCheckBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckBigIntFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    const [minimum, maximum] = util.BIGINT_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (input < minimum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_small",
                minimum: minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodCheckMaxSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size <= def.maximum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMinSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size >= def.minimum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckSizeEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckSizeEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size === def.size)
            return;
        const tooBig = size > def.size;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            ...(tooBig ? { code: "too_big", maximum: def.size } : { code: "too_small", minimum: def.size }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMaxLength = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // Strings are measured in Unicode code points, not UTF-16 units. A code point is at most two units, so a string that already fits in units fits in code points; only an overflow has to be counted.
        const length = typeof input === "string" && units > def.maximum ? util.codePointLength(input) : units;
        if (length <= def.maximum)
            return;
        const origin = util.getLengthableOrigin(input);
        payload.issues.push({
            origin,
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinLength = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMinLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so fewer units than the floor can never reach it and twice the floor always clears it. Only in between is the exact count in doubt.
        const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2
            ? util.codePointLength(input)
            : units;
        if (length >= def.minimum)
            return;
        const origin = util.getLengthableOrigin(input);
        payload.issues.push({
            origin,
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckLengthEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLengthEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so outside `[length, length * 2]` units the target is missed either way — and missed in the same direction in both measures.
        const length = typeof input === "string" && units >= def.length && units <= def.length * 2
            ? util.codePointLength(input)
            : units;
        if (length === def.length)
            return;
        const origin = util.getLengthableOrigin(input);
        const tooBig = length > def.length;
        payload.issues.push({
            origin,
            ...(tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckStringFormat = /*@__PURE__*/ $constructor("$ZodCheckStringFormat", (inst, def) => {
    var _a, _b;
    $ZodCheck.init(inst, def);
    if (def.pattern)
        (_a = inst._zod).check ?? (_a.check = (payload) => {
            def.pattern.lastIndex = 0;
            if (def.pattern.test(payload.value))
                return;
            payload.issues.push({
                origin: "string",
                code: "invalid_format",
                format: def.format,
                input: payload.value,
                ...(def.pattern ? { pattern: def.pattern.toString() } : {}),
                inst,
                continue: !def.abort,
            });
        });
    else
        (_b = inst._zod).check ?? (_b.check = () => { });
});
const $ZodCheckRegex = /*@__PURE__*/ $constructor("$ZodCheckRegex", (inst, def) => {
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
            continue: !def.abort,
        });
    };
});
const $ZodCheckLowerCase = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLowerCase", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.lowercase);
    $ZodCheckStringFormat.init(inst, def);
})));
const $ZodCheckUpperCase = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckUpperCase", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.uppercase);
    $ZodCheckStringFormat.init(inst, def);
})));
const $ZodCheckIncludes = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckIncludes", (inst, def) => {
    $ZodCheck.init(inst, def);
    const escapedRegex = util.escapeRegex(def.includes);
    // `String.prototype.includes(sub, position)` matches `sub` at `position`
    // OR LATER, so the pattern must allow at least `position` leading chars
    // (`{N,}`), not exactly `position` chars (`{N}`).
    const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
    def.pattern = pattern;
    inst._zod.check = (payload) => {
        if (payload.value.includes(def.includes, def.position))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "includes",
            includes: def.includes,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckStartsWith = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckStartsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`^${util.escapeRegex(def.prefix)}.*`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.startsWith(def.prefix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "starts_with",
            prefix: def.prefix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckEndsWith = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckEndsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`.*${util.escapeRegex(def.suffix)}$`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.endsWith(def.suffix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "ends_with",
            suffix: def.suffix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
///////////////////////////////////
/////    $ZodCheckProperty    /////
///////////////////////////////////
function handleCheckPropertyResult(result, payload, property) {
    if (result.issues.length) {
        payload.issues.push(...util.prefixIssues(property, result.issues));
    }
}
const $ZodCheckProperty = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperty", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        const result = def.schema._zod.run({
            value: payload.value[def.property],
            issues: [],
        }, {});
        if (result instanceof Promise) {
            return result.then((result) => handleCheckPropertyResult(result, payload, def.property));
        }
        handleCheckPropertyResult(result, payload, def.property);
        return;
    };
})));
const $ZodCheckProperties = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperties", (inst, def) => {
    $ZodCheck.init(inst, def);
    util.hide(inst, Symbol.iterator, function* () {
        yield inst;
    });
    // key and schema snapshotted together: reading one live and the other cached lets a later mutation of the caller's shape object pair a stale key with a missing schema
    let entries;
    inst._zod.check = (payload) => {
        // the base schema already typed the value, so only a nullish one is rejected here: the properties read on a primitive too, matching z.property() on a string's length
        if (payload.value == null) {
            payload.issues.push({ expected: "object", code: "invalid_type", input: payload.value, inst });
            return undefined;
        }
        entries ?? (entries = Reflect.ownKeys(def.shape).map((key) => [key, def.shape[key]]));
        const input = payload.value;
        let proms;
        for (const [key, schema] of entries) {
            const result = schema._zod.run({ value: input[key], issues: [] }, {});
            if (result instanceof Promise) {
                proms ?? (proms = []);
                proms.push(result.then((result) => handleCheckPropertyResult(result, payload, key)));
            }
            else {
                handleCheckPropertyResult(result, payload, key);
            }
        }
        if (proms)
            return Promise.all(proms).then(() => undefined);
        return undefined;
    };
})));
const $ZodCheckMimeType = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMimeType", (inst, def) => {
    $ZodCheck.init(inst, def);
    const mimeSet = new Set(def.mime);
    inst._zod.check = (payload) => {
        if (mimeSet.has(payload.value.type))
            return;
        payload.issues.push({
            code: "invalid_value",
            values: def.mime,
            input: payload.value.type,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckOverwrite = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckOverwrite", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        payload.value = def.tx(payload.value);
    };
})));

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/registries.js
var registries_a;
const $output = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodOutput")));
const $input = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodInput")));
class $ZodRegistry {
    constructor() {
        this._map = new WeakMap();
        this._idmap = new Map();
    }
    add(schema, ..._meta) {
        const meta = _meta[0];
        this._map.set(schema, meta);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.set(meta.id, schema);
        }
        return this;
    }
    clear() {
        this._map = new WeakMap();
        this._idmap = new Map();
        return this;
    }
    remove(schema) {
        const meta = this._map.get(schema);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.delete(meta.id);
        }
        this._map.delete(schema);
        return this;
    }
    get(schema) {
        // return this._map.get(schema) as any;
        // inherit metadata
        const p = schema._zod.parent;
        if (p) {
            const pm = { ...(this.get(p) ?? {}) };
            delete pm.id; // do not inherit id
            const f = { ...pm, ...this._map.get(schema) };
            return Object.keys(f).length ? f : undefined;
        }
        return this._map.get(schema);
    }
    has(schema) {
        return this._map.has(schema);
    }
}
// registries
function registry() {
    return new $ZodRegistry();
}
(registries_a = globalThis).__zod_globalRegistry ?? (registries_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/api.js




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
function _coercedString(Class, params) {
    return new Class(snapshotChecks({ type: "string", coerce: true, ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class, params) {
    return new Class({
        type: "string",
        format: "email",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class, params) {
    return new Class({
        type: "string",
        format: "guid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v4",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v6",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v7",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _url(Class, params) {
    return new Class({
        type: "string",
        format: "url",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_emoji(Class, params) {
    return new Class({
        type: "string",
        format: "emoji",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class, params) {
    return new Class({
        type: "string",
        format: "nanoid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link _cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function _cuid(Class, params) {
    return new Class({
        type: "string",
        format: "cuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class, params) {
    return new Class({
        type: "string",
        format: "cuid2",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class, params) {
    return new Class({
        type: "string",
        format: "ulid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class, params) {
    return new Class({
        type: "string",
        format: "xid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class, params) {
    return new Class({
        type: "string",
        format: "ksuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class, params) {
    return new Class({
        type: "string",
        format: "ipv4",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class, params) {
    return new Class({
        type: "string",
        format: "ipv6",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mac(Class, params) {
    return new Class({
        type: "string",
        format: "mac",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv4",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv6",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class, params) {
    return new Class({
        type: "string",
        format: "base64",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class, params) {
    return new Class({
        type: "string",
        format: "base64url",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class, params) {
    return new Class({
        type: "string",
        format: "e164",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _creditCard(Class, params) {
    return new Class({
        type: "string",
        format: "credit_card",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _iban(Class, params) {
    return new Class({
        type: "string",
        format: "iban",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class, params) {
    return new Class({
        type: "string",
        format: "jwt",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
const TimePrecision = {
    Any: null,
    Minute: -1,
    Second: 0,
    Millisecond: 3,
    Microsecond: 6,
};
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class, params) {
    return new Class({
        type: "string",
        format: "datetime",
        check: "string_format",
        offset: false,
        local: false,
        precision: null,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class, params) {
    return new Class({
        type: "string",
        format: "date",
        check: "string_format",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class, params) {
    return new Class({
        type: "string",
        format: "time",
        check: "string_format",
        precision: null,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class, params) {
    return new Class({
        type: "string",
        format: "duration",
        check: "string_format",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
    return new Class(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class, params) {
    return new Class(snapshotChecks({ type: "number", coerce: true, checks: [], ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "safeint",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float64(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "int32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "uint32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
    return new Class({
        type: "boolean",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class, params) {
    return new Class({
        type: "boolean",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _bigint(Class, params) {
    return new Class({
        type: "bigint",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class, params) {
    return new Class({
        type: "bigint",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "int64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "uint64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _symbol(Class, params) {
    return new Class({
        type: "symbol",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_undefined(Class, params) {
    return new Class({
        type: "undefined",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_null(Class, params) {
    return new Class({
        type: "null",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _any(Class) {
    return new Class({
        type: "any",
    });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
    return new Class({
        type: "unknown",
    });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
    return new Class({
        type: "never",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _void(Class, params) {
    return new Class({
        type: "void",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _date(Class, params) {
    return new Class({
        type: "date",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class, params) {
    return new Class({
        type: "date",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nan(Class, params) {
    return new Class({
        type: "nan",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
    return new checks.$ZodCheckLessThan({
        check: "less_than",
        ...util.normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
    return new checks.$ZodCheckLessThan({
        check: "less_than",
        ...util.normalizeParams(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
    return new checks.$ZodCheckGreaterThan({
        check: "greater_than",
        ...util.normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
    return new checks.$ZodCheckGreaterThan({
        check: "greater_than",
        ...util.normalizeParams(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _positive(params) {
    return _gt(0, params);
}
// negative
// @__NO_SIDE_EFFECTS__
function _negative(params) {
    return _lt(0, params);
}
// nonpositive
// @__NO_SIDE_EFFECTS__
function _nonpositive(params) {
    return _lte(0, params);
}
// nonnegative
// @__NO_SIDE_EFFECTS__
function _nonnegative(params) {
    return _gte(0, params);
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
    return new checks.$ZodCheckMultipleOf({
        check: "multiple_of",
        ...util.normalizeParams(params),
        value,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxSize(maximum, params) {
    return new checks.$ZodCheckMaxSize({
        check: "max_size",
        ...util.normalizeParams(params),
        maximum,
    });
}
// @__NO_SIDE_EFFECTS__
function _minSize(minimum, params) {
    return new checks.$ZodCheckMinSize({
        check: "min_size",
        ...util.normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _size(size, params) {
    return new checks.$ZodCheckSizeEquals({
        check: "size_equals",
        ...util.normalizeParams(params),
        size,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
    const ch = new checks.$ZodCheckMaxLength({
        check: "max_length",
        ...util.normalizeParams(params),
        maximum,
    });
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
    return new checks.$ZodCheckMinLength({
        check: "min_length",
        ...util.normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
    return new checks.$ZodCheckLengthEquals({
        check: "length_equals",
        ...util.normalizeParams(params),
        length,
    });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
    return new $ZodCheckRegex({
        check: "string_format",
        format: "regex",
        ...normalizeParams(params),
        pattern,
    });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
    return new checks.$ZodCheckLowerCase({
        check: "string_format",
        format: "lowercase",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
    return new checks.$ZodCheckUpperCase({
        check: "string_format",
        format: "uppercase",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
    return new checks.$ZodCheckIncludes({
        check: "string_format",
        format: "includes",
        ...util.normalizeParams(params),
        includes,
    });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
    return new checks.$ZodCheckStartsWith({
        check: "string_format",
        format: "starts_with",
        ...util.normalizeParams(params),
        prefix,
    });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
    return new checks.$ZodCheckEndsWith({
        check: "string_format",
        format: "ends_with",
        ...util.normalizeParams(params),
        suffix,
    });
}
// @__NO_SIDE_EFFECTS__
function _property(property, schema, params) {
    return new checks.$ZodCheckProperty({
        check: "property",
        property,
        schema,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _properties(shape, params) {
    return new checks.$ZodCheckProperties({
        check: "properties",
        shape,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mime(types, params) {
    return new checks.$ZodCheckMimeType({
        check: "mime_type",
        mime: types,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
    return new checks.$ZodCheckOverwrite({
        check: "overwrite",
        tx,
    });
}
// normalize
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
    return _overwrite((input) => input.normalize(form));
}
// trim
// @__NO_SIDE_EFFECTS__
function _trim() {
    return _overwrite((input) => input.trim());
}
// toLowerCase
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
    return _overwrite((input) => input.toLowerCase());
}
// toUpperCase
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
    return _overwrite((input) => input.toUpperCase());
}
// slugify
// @__NO_SIDE_EFFECTS__
function _slugify() {
    return _overwrite((input) => util.slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class, element, params) {
    return new Class({
        type: "array",
        element,
        // get element() {
        //   return element;
        // },
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _union(Class, options, params) {
    return new Class({
        type: "union",
        options,
        ...util.normalizeParams(params),
    });
}
function _xor(Class, options, params) {
    return new Class({
        type: "union",
        options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _discriminatedUnion(Class, discriminator, options, params) {
    return new Class({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _intersection(Class, left, right) {
    return new Class({
        type: "intersection",
        left,
        right,
    });
}
// export function _tuple(
//   Class: util.SchemaClass<schemas.$ZodTuple>,
//   items: [],
//   params?: string | $ZodTupleParams
// ): schemas.$ZodTuple<[], null>;
// @__NO_SIDE_EFFECTS__
function _tuple(Class, items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof schemas.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new Class({
        type: "tuple",
        items,
        rest,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _record(Class, keyType, valueType, params) {
    return new Class({
        type: "record",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _map(Class, keyType, valueType, params) {
    return new Class({
        type: "map",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _set(Class, valueType, params) {
    return new Class({
        type: "set",
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _enum(Class, values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    // if (Array.isArray(values)) {
    //   for (const value of values) {
    //     entries[value] = value;
    //   }
    // } else {
    //   Object.assign(entries, values);
    // }
    // const entries: util.EnumLike = {};
    // for (const val of values) {
    //   entries[val] = val;
    // }
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function _nativeEnum(Class, entries, params) {
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _literal(Class, value, params) {
    return new Class({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _file(Class, params) {
    return new Class({
        type: "file",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _transform(Class, fn) {
    return new Class({
        type: "transform",
        transform: fn,
    });
}
// @__NO_SIDE_EFFECTS__
function _optional(Class, innerType) {
    return new Class({
        type: "optional",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _nullable(Class, innerType) {
    return new Class({
        type: "nullable",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _default(Class, innerType, defaultValue) {
    return new Class({
        type: "default",
        innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
// @__NO_SIDE_EFFECTS__
function _nonoptional(Class, innerType, params) {
    return new Class({
        type: "nonoptional",
        innerType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _success(Class, innerType) {
    return new Class({
        type: "success",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _catch(Class, innerType, catchValue) {
    return new Class({
        type: "catch",
        innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : util.constantCatch(catchValue)),
    });
}
// @__NO_SIDE_EFFECTS__
function _pipe(Class, in_, out) {
    return new Class({
        type: "pipe",
        in: in_,
        out,
    });
}
// @__NO_SIDE_EFFECTS__
function _readonly(Class, innerType) {
    return new Class({
        type: "readonly",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _templateLiteral(Class, parts, params) {
    return new Class({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lazy(Class, getter) {
    return new Class({
        type: "lazy",
        getter,
    });
}
// @__NO_SIDE_EFFECTS__
function _promise(Class, innerType) {
    return new Class({
        type: "promise",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
    const norm = util.normalizeParams(_params);
    norm.abort ?? (norm.abort = true); // default to abort:false
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...norm,
    });
    return schema;
}
// same as _custom but defaults to abort:false
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...util.normalizeParams(_params),
    });
    return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
    const ch = _check((payload) => {
        payload.addIssue = (issue) => {
            if (typeof issue === "string") {
                payload.issues.push(util.issue(issue, payload.value, ch._zod.def));
            }
            else {
                // for Zod 3 backwards compatibility
                const _issue = issue;
                if (_issue.fatal)
                    _issue.continue = false;
                _issue.code ?? (_issue.code = "custom");
                if (!("input" in _issue))
                    _issue.input = payload.value;
                _issue.inst ?? (_issue.inst = ch);
                _issue.continue ?? (_issue.continue = !ch._zod.def.abort); // abort is always undefined, so this is always true...
                payload.issues.push(util.issue(_issue));
            }
        };
        return fn(payload.value, payload);
    }, params);
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
    const ch = new checks.$ZodCheck({
        check: "custom",
        ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
// @__NO_SIDE_EFFECTS__
function describe(description) {
    const ch = new $ZodCheck({ check: "describe" });
    ch._zod.onattach = [
        (inst) => {
            const existing = globalRegistry.get(inst) ?? {};
            globalRegistry.add(inst, { ...existing, description });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function meta(metadata) {
    const ch = new $ZodCheck({ check: "meta" });
    ch._zod.onattach = [
        (inst) => {
            const existing = globalRegistry.get(inst) ?? {};
            globalRegistry.add(inst, { ...existing, ...metadata });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
    const params = util.normalizeParams(_params);
    let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
    let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
    if (params.case !== "sensitive") {
        truthyArray = truthyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
        falsyArray = falsyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
    }
    const truthySet = new Set(truthyArray);
    const falsySet = new Set(falsyArray);
    const _Codec = Classes.Codec ?? schemas.$ZodCodec;
    const _Boolean = Classes.Boolean ?? schemas.$ZodBoolean;
    const _String = Classes.String ?? schemas.$ZodString;
    const stringSchema = new _String({ type: "string", error: params.error });
    const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
    const codec = new _Codec({
        type: "pipe",
        in: stringSchema,
        out: booleanSchema,
        transform: ((input, payload) => {
            let data = input;
            if (params.case !== "sensitive")
                data = data.toLowerCase();
            if (truthySet.has(data)) {
                return true;
            }
            else if (falsySet.has(data)) {
                return false;
            }
            else {
                payload.issues.push({
                    code: "invalid_value",
                    expected: "stringbool",
                    values: [...truthySet, ...falsySet],
                    input: payload.value,
                    inst: codec,
                    continue: false,
                });
                return {};
            }
        }),
        reverseTransform: ((input, _payload) => {
            if (input === true) {
                return truthyArray[0] || "true";
            }
            else {
                return falsyArray[0] || "false";
            }
        }),
        error: params.error,
    });
    codec._zod.bag.truthy = truthyArray;
    codec._zod.bag.falsy = falsyArray;
    codec._zod.bag.case = params.case ?? "insensitive";
    return codec;
}
// @__NO_SIDE_EFFECTS__
function _stringFormat(Class, format, fnOrRegex, _params = {}) {
    const params = util.normalizeParams(_params);
    const def = {
        check: "string_format",
        type: "string",
        format,
        fn: typeof fnOrRegex === "function" ? fnOrRegex : (val) => fnOrRegex.test(val),
        ...params,
    };
    if (fnOrRegex instanceof RegExp) {
        def.pattern = fnOrRegex;
    }
    const inst = new Class(def);
    return inst;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/errors.js


/* Computing the message eagerly is expensive (pretty-printed JSON of all
 * issues), so defer it until first read. The accessor functions and
 * descriptors are shared across instances to keep error construction
 * cheap; the computed message is cached on the internals object. The
 * setter preserves plain assignment semantics for consumers that
 * overwrite `message`. */
function _getMessage() {
    const internals = this._zod;
    internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
    return internals.message;
}
function _setMessage(value) {
    this._zod.message = value;
}
const _messageDesc = {
    get: _getMessage,
    set: _setMessage,
    enumerable: true,
    configurable: true,
};
const _issuesDesc = { value: undefined, enumerable: false };
/* Prototypes that already carry the lazy `toString`. Seeded with the
 * intrinsics so that `init` on a foreign object — it accepts any object —
 * can never install an accessor onto a prototype we do not own. */
const _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
    inst.name = "$ZodError";
    // `_zod` is already non-enumerable: $constructor's init defined it with this same descriptor
    _issuesDesc.value = def;
    Object.defineProperty(inst, "issues", _issuesDesc);
    // Clear the shared slot; a retained `value` pins the last error's issues.
    _issuesDesc.value = undefined;
    Object.defineProperty(inst, "message", _messageDesc);
    /* `toString` lives as a non-enumerable lazy getter on the shared
     * prototype; on first access it caches a per-instance closure so
     * detached usage still works. */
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
            },
        });
    }
};
const $ZodError = $constructor("$ZodError", initializer);
const $ZodRealError = $constructor("$ZodError", initializer, undefined, {
    Parent: Error,
});
/** Get-or-create `obj[key]` as an own data property. A path segment naming an inherited member
 * ("toString", "constructor") would otherwise read through to the prototype, and assigning
 * "__proto__" would hit the setter instead of creating a key. */
function node(obj, key, make) {
    if (!Object.prototype.hasOwnProperty.call(obj, key)) {
        if (key === "__proto__") {
            Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
        }
        else {
            obj[key] = make();
        }
    }
    return obj[key];
}
function flattenError(error, mapper = (issue) => issue.message) {
    const fieldErrors = {};
    const formErrors = [];
    for (const sub of error.issues) {
        if (sub.path.length > 0) {
            node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
        }
        else {
            formErrors.push(mapper(sub));
        }
    }
    return { formErrors, fieldErrors };
}
function formatError(error, mapper = (issue) => issue.message) {
    const fieldErrors = { _errors: [] };
    const processError = (error, path = []) => {
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    fieldErrors._errors.push(mapper(issue));
                }
                else {
                    let curr = fieldErrors;
                    let i = 0;
                    while (i < fullpath.length) {
                        const el = fullpath[i];
                        const terminal = i === fullpath.length - 1;
                        // `_errors` is reserved by this legacy format, so merge a matching path segment into the current node instead of treating its array as a child.
                        if (el === "_errors") {
                            if (terminal)
                                curr._errors.push(mapper(issue));
                            i++;
                            continue;
                        }
                        // A path element may collide with an inherited property name such as
                        // "__proto__" or "constructor". Truthiness checks read the prototype
                        // (so no node is created, then ._errors.push throws), and bracket
                        // assignment of "__proto__" hits the setter instead of creating an
                        // own key. Guard the read with hasOwnProperty and create the node
                        // with defineProperty so any path element becomes a real own key.
                        if (!Object.prototype.hasOwnProperty.call(curr, el)) {
                            Object.defineProperty(curr, el, {
                                value: { _errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        const node = curr[el];
                        if (terminal) {
                            node._errors.push(mapper(issue));
                        }
                        curr = node;
                        i++;
                    }
                }
            }
        }
    };
    processError(error);
    return fieldErrors;
}
function treeifyError(error, mapper = (issue) => issue.message) {
    const result = { errors: [] };
    const processError = (error, path = []) => {
        var _a;
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                // regular union error
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    result.errors.push(mapper(issue));
                    continue;
                }
                let curr = result;
                let i = 0;
                while (i < fullpath.length) {
                    const el = fullpath[i];
                    const terminal = i === fullpath.length - 1;
                    if (typeof el === "string") {
                        curr.properties ?? (curr.properties = {});
                        // el may collide with an inherited property name ("__proto__",
                        // "constructor", ...); ??= reads the prototype so the node is never
                        // created and curr.errors.push throws. Guard with hasOwnProperty and
                        // create the node with defineProperty so "__proto__" becomes a real
                        // own key rather than invoking the prototype setter.
                        if (!Object.prototype.hasOwnProperty.call(curr.properties, el)) {
                            Object.defineProperty(curr.properties, el, {
                                value: { errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        curr = curr.properties[el];
                    }
                    else {
                        curr.items ?? (curr.items = []);
                        (_a = curr.items)[el] ?? (_a[el] = { errors: [] });
                        curr = curr.items[el];
                    }
                    if (terminal) {
                        curr.errors.push(mapper(issue));
                    }
                    i++;
                }
            }
        }
    };
    processError(error);
    return result;
}
/** Format a ZodError as a human-readable string in the following form.
 *
 * From
 *
 * ```ts
 * ZodError {
 *   issues: [
 *     {
 *       expected: 'string',
 *       code: 'invalid_type',
 *       path: [ 'username' ],
 *       message: 'Invalid input: expected string'
 *     },
 *     {
 *       expected: 'number',
 *       code: 'invalid_type',
 *       path: [ 'favoriteNumbers', 1 ],
 *       message: 'Invalid input: expected number'
 *     }
 *   ];
 * }
 * ```
 *
 * to
 *
 * ```
 * username
 *   ✖ Expected number, received string at "username
 * favoriteNumbers[0]
 *   ✖ Invalid input: expected number
 * ```
 */
function toDotPath(_path) {
    const segs = [];
    const path = _path.map((seg) => (typeof seg === "object" ? seg.key : seg));
    for (const seg of path) {
        if (typeof seg === "number")
            segs.push(`[${seg}]`);
        else if (typeof seg === "symbol")
            segs.push(`[${JSON.stringify(String(seg))}]`);
        else if (/[^\w$]/.test(seg))
            segs.push(`[${JSON.stringify(seg)}]`);
        else {
            if (segs.length)
                segs.push(".");
            segs.push(seg);
        }
    }
    return segs.join("");
}
function prettifyError(error) {
    const lines = [];
    // sort by path length
    const issues = [...error.issues].sort((a, b) => (a.path ?? []).length - (b.path ?? []).length);
    // Process each issue
    for (const issue of issues) {
        lines.push(`✖ ${issue.message}`);
        if (issue.path?.length)
            lines.push(`  → at ${toDotPath(issue.path)}`);
    }
    // Convert Map to formatted string
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/parse.js



// Always both keys, so the `_params` read site in `_parse` sees one object shape rather than two.
function finalizeParams(callee, params) {
    return { callee: params?.callee ?? callee, Err: params?.Err };
}
const _parse = (_Err) => {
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
const parse_parse = /* @__PURE__*/ _parse($ZodRealError);
const _parseAsync = (_Err) => {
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
const parse_parseAsync = /* @__PURE__*/ _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
        throw new $ZodAsyncError();
    }
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParse = /* @__PURE__*/ _safeParse($ZodRealError);
// the error is built on the first read of `error`: finalizing the issues and constructing the instance is most of a failing parse, and a caller that only branches on `success` never pays it. a getter in the literal keeps this small; the alternative, one shared accessor descriptor plus a hidden state slot, reads ~15% faster but costs ~75 B gzipped in every bundle
function failure(Err, issues, ctx) {
    let error;
    return {
        success: false,
        get error() {
            if (!error) {
                error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
                // finalizeIssue drops `input`, so the built error holds nothing; keeping the raw issues past this point pins the parsed value for the life of the result
                issues = undefined;
                ctx = undefined;
            }
            return error;
        },
        set error(e) {
            error = e;
            // a replacement makes the getter's branch unreachable, so the captures have to go here too
            issues = undefined;
            ctx = undefined;
        },
    };
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParseAsync = /* @__PURE__*/ _safeParseAsync($ZodRealError);
// registry mirrors of the compiler's sentinels, so this module never imports the compiler
const COMPILE_INVALID = /* @__PURE__ */ (/* unused pure expression or super */ null && (Symbol.for("zod.compile.invalid")));
const COMPILE_FALLBACK = /* @__PURE__ */ (/* unused pure expression or super */ null && (Symbol.for("zod.compile.fallback")));
// Deliberately tiny, because v8 will not inline a body carrying the fallback's object literals and throw. Everything that is not the compiled happy path lives in validateFallback, and that split is worth ~35% on a compiled schema.
const validate = ((schema, value, _ctx) => {
    const validator = schema._zod.bag.validator;
    if (validator !== undefined) {
        if (validator(value) !== COMPILE_INVALID)
            return true;
        // a definite sentinel means the runtime would reject, so skip the re-parse; a ctx can still change the answer
        if (validator.definite === true && _ctx === undefined)
            return false;
    }
    return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
    const ctx = _ctx
        ? { ..._ctx, async: false, abortEarly: true }
        : { async: false, abortEarly: true };
    const fallbackRun = schema._zod.bag.fallbackRun;
    let result;
    if (fallbackRun) {
        // skip nested fast paths on the fallback, so user callbacks keep the at-most-twice bound
        ctx[COMPILE_FALLBACK] = true;
        result = fallbackRun({ value, issues: [] }, ctx);
    }
    else {
        result = schema._zod.run({ value, issues: [] }, ctx);
    }
    if (result instanceof Promise) {
        throw new core.$ZodAsyncError();
    }
    return result.issues.length === 0;
}
// no fast path: the compiler keeps async parses on the runtime, because a promise-returning callback that is not declared async compiles to a throw
const parse_validateAsync = async (schema, value, _ctx) => {
    const ctx = _ctx
        ? { ..._ctx, async: true, abortEarly: true }
        : { async: true, abortEarly: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length === 0;
};
const _encode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return parse(schema, value, ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const encode = /* @__PURE__*/ _encode($ZodRealError);
const _decode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        return parse(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decode = /* @__PURE__*/ _decode($ZodRealError);
const _encodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return (await parseAsync(schema, value, ctx, finalizeParams(fn, _params)));
    };
    return fn;
};
const encodeAsync = /* @__PURE__*/ _encodeAsync($ZodRealError);
const _decodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        return await parseAsync(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decodeAsync = /* @__PURE__*/ _decodeAsync($ZodRealError);
const _safeEncode = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParse(_Err)(schema, value, ctx);
};
const safeEncode = /* @__PURE__*/ _safeEncode($ZodRealError);
const _safeDecode = (_Err) => (schema, value, _ctx) => {
    return _safeParse(_Err)(schema, value, _ctx);
};
const safeDecode = /* @__PURE__*/ _safeDecode($ZodRealError);
const _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParseAsync(_Err)(schema, value, ctx);
};
const safeEncodeAsync = /* @__PURE__*/ _safeEncodeAsync($ZodRealError);
const _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
    return _safeParseAsync(_Err)(schema, value, _ctx);
};
const safeDecodeAsync = /* @__PURE__*/ _safeDecodeAsync($ZodRealError);

;// CONCATENATED MODULE: ./node_modules/zod/v4/mini/schemas.js




const ZodMiniType = /*@__PURE__*/ $constructor("ZodMiniType", (inst, def) => {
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
        return parse_parse(this, data, params, { callee: this.parse });
    },
    parseAsync(data, params) {
        return parse_parseAsync(this, data, params, { callee: this.parseAsync });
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
                ...(def.checks ?? []),
                ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch),
            ],
        }, { parent: true });
    },
    clone(_def, params) {
        return clone(this, _def, params);
    },
    brand() {
        return this;
    },
    register(reg, meta) {
        reg.add(this, meta);
        return this;
    },
    apply(fn, ...args) {
        return args.length === 0 ? fn(this) : fn(this, ...args);
    },
});
const ZodMiniString = /*@__PURE__*/ $constructor("ZodMiniString", (inst, def) => {
    $ZodString.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_string(params) {
    return _string(ZodMiniString, params);
}
const ZodMiniStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniStringFormat", (inst, def) => {
    core.$ZodStringFormat.init(inst, def);
    ZodMiniString.init(inst, def);
})));
const ZodMiniEmail = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniEmail", (inst, def) => {
    core.$ZodEmail.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_email(params) {
    return core._email(ZodMiniEmail, params);
}
const ZodMiniGUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniGUID", (inst, def) => {
    core.$ZodGUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_guid(params) {
    return core._guid(ZodMiniGUID, params);
}
const ZodMiniUUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUUID", (inst, def) => {
    core.$ZodUUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_uuid(params) {
    return core._uuid(ZodMiniUUID, params);
}
// @__NO_SIDE_EFFECTS__
function uuidv4(params) {
    return core._uuidv4(ZodMiniUUID, params);
}
// ZodMiniUUIDv6
// @__NO_SIDE_EFFECTS__
function uuidv6(params) {
    return core._uuidv6(ZodMiniUUID, params);
}
// ZodMiniUUIDv7
// @__NO_SIDE_EFFECTS__
function uuidv7(params) {
    return core._uuidv7(ZodMiniUUID, params);
}
const ZodMiniURL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniURL", (inst, def) => {
    core.$ZodURL.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function url(params) {
    return core._url(ZodMiniURL, params);
}
// @__NO_SIDE_EFFECTS__
function httpUrl(params) {
    return core._url(ZodMiniURL, {
        protocol: regexes.httpProtocol,
        hostname: regexes.domain,
        ...util.normalizeParams(params),
    });
}
const ZodMiniEmoji = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniEmoji", (inst, def) => {
    core.$ZodEmoji.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_emoji(params) {
    return core._emoji(ZodMiniEmoji, params);
}
const ZodMiniNanoID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNanoID", (inst, def) => {
    core.$ZodNanoID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_nanoid(params) {
    return core._nanoid(ZodMiniNanoID, params);
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link ZodMiniCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const ZodMiniCUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCUID", (inst, def) => {
    core.$ZodCUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
/**
 * Validates a CUID v1 string.
 *
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2 | `z.cuid2()`} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function schemas_cuid(params) {
    return core._cuid(ZodMiniCUID, params);
}
const ZodMiniCUID2 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCUID2", (inst, def) => {
    core.$ZodCUID2.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cuid2(params) {
    return core._cuid2(ZodMiniCUID2, params);
}
const ZodMiniULID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniULID", (inst, def) => {
    core.$ZodULID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ulid(params) {
    return core._ulid(ZodMiniULID, params);
}
const ZodMiniXID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniXID", (inst, def) => {
    core.$ZodXID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_xid(params) {
    return core._xid(ZodMiniXID, params);
}
const ZodMiniKSUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniKSUID", (inst, def) => {
    core.$ZodKSUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ksuid(params) {
    return core._ksuid(ZodMiniKSUID, params);
}
const ZodMiniIPv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIPv4", (inst, def) => {
    core.$ZodIPv4.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ipv4(params) {
    return core._ipv4(ZodMiniIPv4, params);
}
const ZodMiniIPv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIPv6", (inst, def) => {
    core.$ZodIPv6.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ipv6(params) {
    return core._ipv6(ZodMiniIPv6, params);
}
const ZodMiniCIDRv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCIDRv4", (inst, def) => {
    core.$ZodCIDRv4.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cidrv4(params) {
    return core._cidrv4(ZodMiniCIDRv4, params);
}
const ZodMiniCIDRv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCIDRv6", (inst, def) => {
    core.$ZodCIDRv6.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cidrv6(params) {
    return core._cidrv6(ZodMiniCIDRv6, params);
}
const ZodMiniMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniMAC", (inst, def) => {
    core.$ZodMAC.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_mac(params) {
    return core._mac(ZodMiniMAC, params);
}
const ZodMiniBase64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBase64", (inst, def) => {
    core.$ZodBase64.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_base64(params) {
    return core._base64(ZodMiniBase64, params);
}
const ZodMiniBase64URL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBase64URL", (inst, def) => {
    core.$ZodBase64URL.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_base64url(params) {
    return core._base64url(ZodMiniBase64URL, params);
}
const ZodMiniE164 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniE164", (inst, def) => {
    core.$ZodE164.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_e164(params) {
    return core._e164(ZodMiniE164, params);
}
const ZodMiniCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCreditCard", (inst, def) => {
    core.$ZodCreditCard.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_creditCard(params) {
    return core._creditCard(ZodMiniCreditCard, params);
}
const ZodMiniIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIBAN", (inst, def) => {
    core.$ZodIBAN.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_iban(params) {
    return core._iban(ZodMiniIBAN, params);
}
const ZodMiniJWT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniJWT", (inst, def) => {
    core.$ZodJWT.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function jwt(params) {
    return core._jwt(ZodMiniJWT, params);
}
const ZodMiniCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCustomStringFormat", (inst, def) => {
    core.$ZodCustomStringFormat.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function stringFormat(format, fnOrRegex, _params = {}) {
    return core._stringFormat(ZodMiniCustomStringFormat, format, fnOrRegex, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_hostname(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "hostname", regexes.hostname, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_hex(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "hex", regexes.hex, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_currencyCode(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "currency_code", regexes.currencyCode, _params);
}
// @__NO_SIDE_EFFECTS__
function hash(alg, params) {
    const enc = params?.enc ?? "hex";
    const format = `${alg}_${enc}`;
    const regex = core.regexes[format];
    // check for unrecognized format
    if (!regex)
        throw new Error(`Unrecognized hash format: ${format}`);
    return core._stringFormat(ZodMiniCustomStringFormat, format, regex, params);
}
const ZodMiniNumber = /*@__PURE__*/ $constructor("ZodMiniNumber", (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_number(params) {
    return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNumberFormat", (inst, def) => {
    core.$ZodNumberFormat.init(inst, def);
    ZodMiniNumber.init(inst, def);
})));
function schemas_int(params) {
    return core._int(ZodMiniNumberFormat, params);
}
function float32(params) {
    return core._float32(ZodMiniNumberFormat, params);
}
function float64(params) {
    return core._float64(ZodMiniNumberFormat, params);
}
function int32(params) {
    return core._int32(ZodMiniNumberFormat, params);
}
function uint32(params) {
    return core._uint32(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ $constructor("ZodMiniBoolean", (inst, def) => {
    $ZodBoolean.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_boolean(params) {
    return _boolean(ZodMiniBoolean, params);
}
const ZodMiniBigInt = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBigInt", (inst, def) => {
    core.$ZodBigInt.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_bigint(params) {
    return core._bigint(ZodMiniBigInt, params);
}
const ZodMiniBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBigIntFormat", (inst, def) => {
    core.$ZodBigIntFormat.init(inst, def);
    ZodMiniBigInt.init(inst, def);
})));
function int64(params) {
    return core._int64(ZodMiniBigIntFormat, params);
}
function uint64(params) {
    return core._uint64(ZodMiniBigIntFormat, params);
}
const ZodMiniSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSymbol", (inst, def) => {
    core.$ZodSymbol.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function symbol(params) {
    return core._symbol(ZodMiniSymbol, params);
}
const ZodMiniUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUndefined", (inst, def) => {
    core.$ZodUndefined.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_undefined(params) {
    return core._undefined(ZodMiniUndefined, params);
}

const ZodMiniNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNull", (inst, def) => {
    core.$ZodNull.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_null(params) {
    return core._null(ZodMiniNull, params);
}

const ZodMiniAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniAny", (inst, def) => {
    core.$ZodAny.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function any() {
    return core._any(ZodMiniAny);
}
const ZodMiniUnknown = /*@__PURE__*/ $constructor("ZodMiniUnknown", (inst, def) => {
    $ZodUnknown.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
    return _unknown(ZodMiniUnknown);
}
const ZodMiniNever = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNever", (inst, def) => {
    core.$ZodNever.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function never(params) {
    return core._never(ZodMiniNever, params);
}
const ZodMiniVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniVoid", (inst, def) => {
    core.$ZodVoid.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_void(params) {
    return core._void(ZodMiniVoid, params);
}

const ZodMiniDate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDate", (inst, def) => {
    core.$ZodDate.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_date(params) {
    return core._date(ZodMiniDate, params);
}
const ZodMiniArray = /*@__PURE__*/ $constructor("ZodMiniArray", (inst, def) => {
    $ZodArray.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
    return new ZodMiniArray({
        type: "array",
        element: element,
        ...normalizeParams(params),
    });
}
// .keyof
// @__NO_SIDE_EFFECTS__
function keyof(schema) {
    const shape = schema._zod.def.shape;
    return schemas_enum(Object.keys(shape));
}
const ZodMiniObject = /*@__PURE__*/ $constructor("ZodMiniObject", (inst, def) => {
    $ZodObject.init(inst, def);
    ZodMiniType.init(inst, def);
    installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
    const def = {
        type: "object",
        shape: shape ?? {},
        ...normalizeParams(params),
    };
    return new ZodMiniObject(def);
}
// strictObject
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
    return new ZodMiniObject({
        type: "object",
        shape,
        catchall: never(),
        ...util.normalizeParams(params),
    });
}
// looseObject
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
    return new ZodMiniObject({
        type: "object",
        shape,
        catchall: unknown(),
        ...util.normalizeParams(params),
    });
}
// object methods
// @__NO_SIDE_EFFECTS__
function schemas_extend(schema, shape) {
    return extend(schema, shape);
}
// @__NO_SIDE_EFFECTS__
function schemas_safeExtend(schema, shape) {
    return util.safeExtend(schema, shape);
}
/**
 * @deprecated Use [`z.extend(A, B.shape)`](https://zod.dev/api?id=extend) instead.
 */
// @__NO_SIDE_EFFECTS__
function schemas_merge(a, b) {
    return util.merge(a, b);
}
// @__NO_SIDE_EFFECTS__
function schemas_pick(schema, mask) {
    return util.pick(schema, mask);
}
// .omit
// @__NO_SIDE_EFFECTS__
function schemas_omit(schema, mask) {
    return util.omit(schema, mask);
}
// @__NO_SIDE_EFFECTS__
function schemas_partial(schema, mask) {
    const def = schema._zod.def;
    if (def.type !== "tuple")
        return util.partial(ZodMiniOptional, schema, mask);
    // a refinement was authored against the full arity; partialing would run it on a shorter array
    if (def.checks?.length)
        throw new Error(".partial() cannot be used on tuple schemas containing refinements");
    return util.clone(schema, {
        ...def,
        items: def.items.map((item) => new ZodMiniOptional({ type: "optional", innerType: item })),
    });
}
// @__NO_SIDE_EFFECTS__
function exactPartial(schema, mask) {
    return util.partial(ZodMiniExactOptional, schema, mask, "exactPartial");
}
// @__NO_SIDE_EFFECTS__
function schemas_required(schema, mask) {
    return util.required(ZodMiniNonOptional, schema, mask);
}
// @__NO_SIDE_EFFECTS__
function catchall(inst, catchall) {
    // `mergeDefs` rather than a spread: spreading reads `shape`, and resolving it can mint a whole fresh subtree
    return inst.clone(util.mergeDefs(inst._zod.def, { catchall: catchall }));
}
const ZodMiniUnion = /*@__PURE__*/ $constructor("ZodMiniUnion", (inst, def) => {
    $ZodUnion.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
    return new ZodMiniUnion({
        type: "union",
        options: options,
        ...normalizeParams(params),
    });
}
const ZodMiniXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniXor", (inst, def) => {
    ZodMiniUnion.init(inst, def);
    core.$ZodXor.init(inst, def);
})));
/** Creates an exclusive union (XOR) where exactly one option must match.
 * Unlike regular unions that succeed when any option matches, xor fails if
 * zero or more than one option matches the input. */
function xor(options, params) {
    return new ZodMiniXor({
        type: "union",
        options: options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
const ZodMiniDiscriminatedUnion = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
    core.$ZodDiscriminatedUnion.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function discriminatedUnion(discriminator, options, params) {
    return new ZodMiniDiscriminatedUnion({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
const ZodMiniIntersection = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIntersection", (inst, def) => {
    core.$ZodIntersection.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function intersection(left, right) {
    return new ZodMiniIntersection({
        type: "intersection",
        left: left,
        right: right,
    });
}
const ZodMiniTuple = /*@__PURE__*/ $constructor("ZodMiniTuple", (inst, def) => {
    $ZodTuple.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof $ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new ZodMiniTuple({
        type: "tuple",
        items: items,
        rest,
        ...normalizeParams(params),
    });
}
const ZodMiniRecord = /*@__PURE__*/ $constructor("ZodMiniRecord", (inst, def) => {
    $ZodRecord.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
    // v3-compat: z.record(valueType, params?) — defaults keyType to z.string()
    if (!valueType || !valueType._zod) {
        return new ZodMiniRecord({
            type: "record",
            keyType: schemas_string(),
            valueType: keyType,
            ...normalizeParams(valueType),
        });
    }
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function partialRecord(keyType, valueType, params) {
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
        partial: true,
    });
}
function looseRecord(keyType, valueType, params) {
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        mode: "loose",
        ...util.normalizeParams(params),
    });
}
const ZodMiniMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniMap", (inst, def) => {
    core.$ZodMap.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function map(keyType, valueType, params) {
    return new ZodMiniMap({
        type: "map",
        keyType: keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSet", (inst, def) => {
    core.$ZodSet.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function set(valueType, params) {
    return new ZodMiniSet({
        type: "set",
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniEnum = /*@__PURE__*/ $constructor("ZodMiniEnum", (inst, def) => {
    $ZodEnum.init(inst, def);
    ZodMiniType.init(inst, def);
    // reuse the parsed value set so a numeric TS enum's reverse-mapping keys stay out
    inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function schemas_enum(values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    return new ZodMiniEnum({
        type: "enum",
        entries,
        ...normalizeParams(params),
    });
}

// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function nativeEnum(entries, params) {
    return new ZodMiniEnum({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
const ZodMiniLiteral = /*@__PURE__*/ $constructor("ZodMiniLiteral", (inst, def) => {
    $ZodLiteral.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
    return new ZodMiniLiteral({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...normalizeParams(params),
    });
}
const ZodMiniFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniFile", (inst, def) => {
    core.$ZodFile.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function file(params) {
    return core._file(ZodMiniFile, params);
}
const ZodMiniTransform = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniTransform", (inst, def) => {
    core.$ZodTransform.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function transform(fn) {
    return new ZodMiniTransform({
        type: "transform",
        transform: fn,
    });
}
const ZodMiniOptional = /*@__PURE__*/ $constructor("ZodMiniOptional", (inst, def) => {
    $ZodOptional.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
    return new ZodMiniOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodMiniExactOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniExactOptional", (inst, def) => {
    core.$ZodExactOptional.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function exactOptional(innerType) {
    return new ZodMiniExactOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodMiniNullable = /*@__PURE__*/ $constructor("ZodMiniNullable", (inst, def) => {
    $ZodNullable.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
    return new ZodMiniNullable({
        type: "nullable",
        innerType: innerType,
    });
}
// nullish
// @__NO_SIDE_EFFECTS__
function schemas_nullish(innerType) {
    return optional(nullable(innerType));
}
const ZodMiniDefault = /*@__PURE__*/ $constructor("ZodMiniDefault", (inst, def) => {
    $ZodDefault.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_default(innerType, defaultValue) {
    return new ZodMiniDefault({
        type: "default",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
        },
    });
}
const ZodMiniPrefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniPrefault", (inst, def) => {
    core.$ZodPrefault.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function prefault(innerType, defaultValue) {
    return new ZodMiniPrefault({
        type: "prefault",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
const ZodMiniNonOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNonOptional", (inst, def) => {
    core.$ZodNonOptional.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function nonoptional(innerType, params) {
    return new ZodMiniNonOptional({
        type: "nonoptional",
        innerType: innerType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSuccess", (inst, def) => {
    core.$ZodSuccess.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function success(innerType) {
    return new ZodMiniSuccess({
        type: "success",
        innerType: innerType,
    });
}
const ZodMiniCatch = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCatch", (inst, def) => {
    core.$ZodCatch.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_catch(innerType, catchValue) {
    return new ZodMiniCatch({
        type: "catch",
        innerType: innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : core.util.constantCatch(catchValue)),
    });
}

const ZodMiniNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNaN", (inst, def) => {
    core.$ZodNaN.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function nan(params) {
    return core._nan(ZodMiniNaN, params);
}
const ZodMiniPipe = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniPipe", (inst, def) => {
    core.$ZodPipe.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
    return new ZodMiniPipe({
        type: "pipe",
        in: in_,
        out: out,
    });
}
const ZodMiniCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCodec", (inst, def) => {
    ZodMiniPipe.init(inst, def);
    core.$ZodCodec.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function codec(in_, out, params) {
    return new ZodMiniCodec({
        type: "pipe",
        in: in_,
        out: out,
        transform: params.decode,
        reverseTransform: params.encode,
    });
}
// @__NO_SIDE_EFFECTS__
function invertCodec(codec) {
    const def = codec._zod.def;
    return new ZodMiniCodec({
        type: "pipe",
        in: def.out,
        out: def.in,
        transform: def.reverseTransform,
        reverseTransform: def.transform,
    });
}
const ZodMiniReadonly = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniReadonly", (inst, def) => {
    core.$ZodReadonly.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function readonly(innerType) {
    return new ZodMiniReadonly({
        type: "readonly",
        innerType: innerType,
    });
}
const ZodMiniTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniTemplateLiteral", (inst, def) => {
    core.$ZodTemplateLiteral.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function templateLiteral(parts, params) {
    return new ZodMiniTemplateLiteral({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
const ZodMiniLazy = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniLazy", (inst, def) => {
    core.$ZodLazy.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// export function lazy<T extends object>(getter: () => T): T {
//   return util.createTransparentProxy<T>(getter);
// }
// @__NO_SIDE_EFFECTS__
function schemas_lazy(getter) {
    return new ZodMiniLazy({
        type: "lazy",
        getter: getter,
    });
}

const ZodMiniPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniPromise", (inst, def) => {
    core.$ZodPromise.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function promise(innerType) {
    return new ZodMiniPromise({
        type: "promise",
        innerType: innerType,
    });
}
const ZodMiniCustom = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCustom", (inst, def) => {
    core.$ZodCustom.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// custom checks
// @__NO_SIDE_EFFECTS__
function check(fn, params) {
    const ch = new core.$ZodCheck({
        check: "custom",
        ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
// ZodCustom custom schema
// @__NO_SIDE_EFFECTS__
function custom(fn, _params) {
    return core._custom(ZodMiniCustom, fn ?? (() => true), _params);
}
// refine
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
    return core._refine(ZodMiniCustom, fn, _params);
}
// superRefine
// @__NO_SIDE_EFFECTS__
function superRefine(fn, params) {
    return core._superRefine(fn, params);
}
// Re-export describe and meta from core
const schemas_describe = describe;
const schemas_meta = meta;
// instanceof
class schemas_Class {
    constructor(..._args) { }
}
// @__NO_SIDE_EFFECTS__
function _instanceof(cls, params = {}) {
    const inst = custom((data) => data instanceof cls, params);
    inst._zod.bag.Class = cls;
    // Override check to emit invalid_type instead of custom
    inst._zod.check = (payload) => {
        if (!(payload.value instanceof cls)) {
            payload.issues.push({
                code: "invalid_type",
                expected: cls.name,
                input: payload.value,
                inst,
                path: [...(inst._zod.def.path ?? [])],
            });
        }
    };
    return inst;
}

// stringbool
const stringbool = (...args) => core._stringbool({
    Codec: ZodMiniCodec,
    Boolean: ZodMiniBoolean,
    String: ZodMiniString,
}, ...args);
// @__NO_SIDE_EFFECTS__
function json() {
    const jsonSchema = schemas_lazy(() => {
        return union([schemas_string(), schemas_number(), schemas_boolean(), schemas_null(), array(jsonSchema), record(schemas_string(), jsonSchema)]);
    });
    return jsonSchema;
}
const ZodMiniFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniFunction", (inst, def) => {
    core.$ZodFunction.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function _function(params) {
    return new ZodMiniFunction({
        type: "function",
        input: Array.isArray(params?.input) ? tuple(params?.input) : (params?.input ?? array(unknown())),
        output: params?.output ?? unknown(),
    });
}


;// CONCATENATED MODULE: ./lib/src/util/schemas.js
/** The optional fields that schemas are made of. */

const schemas_text = optional(schemas_string());
const texts = optional(array(schemas_string()));
const flag = optional(literal(true));
const address = optional(schemas_string().check(_regex(/^https?:\/\//)));

;// CONCATENATED MODULE: ./lib/src/model/taxonomy.js
/** The public vocabulary: workflows and stored reports depend on every name here. */
const CAUSES = {
    success: ['none'],
    infra: [
        'disk-full',
        'out-of-memory',
        'timeout',
        'network',
        'docker',
        'corrupt-cache',
        'broken-toolchain',
        'resource-limit',
    ],
    dependency: [
        'dependency-compile',
        'dependency-build-script',
        'system-library',
        'missing',
        'yanked',
        'unresolvable',
        'toolchain-too-old',
    ],
    genuine: [
        'compile-error',
        'lint',
        'build-script',
        'link-error',
        'test-failure',
        'manifest',
        'ice',
        'compiler-crash',
        'unrecognised',
    ],
    incomplete: ['truncated', 'cut-off', 'no-diagnostic', 'skipped', 'not-tested'],
};
const CLASSES = Object.keys(CAUSES);
const ALL_CAUSES = Object.values(CAUSES).flat();
const OUTCOMES = (/* unused pure expression or super */ null && ([
    'regressed',
    'failed',
    'inconclusive',
    'flaky',
    'accepted',
    'still-failing',
    'fixed',
    'passed',
    'skipped',
]));
/** Why a crate is inconclusive when no run is to blame. */
const GAPS = (/* unused pure expression or super */ null && ([
    'missing-run',
    'unknown-sides',
    'stopped-early',
    'pass-in-doubt',
    'nothing-compiled',
    'hidden-by-old-failure',
    'left-behind',
]));
const TAGS = (/* unused pure expression or super */ null && (['opted-in', 'unstable', 'warned-before']));
const FAIL_ON = (/* unused pure expression or super */ null && (['inconclusive', 'regression', 'never']));
const SIDES = ['start', 'end'];
/** How far a run has come when it is at each step. Steps of different modes share a number. */
const STEP_ORDER = {
    download: 0,
    prepare: 1,
    metadata: 2,
    check: 3,
    clippy: 3,
    fix: 3,
    build: 3,
    doc: 3,
    'test-build': 4,
    'docs-rs': 4,
    test: 5,
};
const STEPS = Object.keys(STEP_ORDER);
function isReal(run) {
    return run?.class === 'genuine' || run?.class === 'dependency';
}
/** Whether the run says something about the code. */
function isJudged(run) {
    return run?.class === 'success' || isReal(run);
}
function isCompilerBug(run) {
    return run?.cause === 'ice' || run?.cause === 'compiler-crash';
}
function failsGate(outcome) {
    return outcome === 'regressed' || outcome === 'failed';
}
const WORDS = {
    none: 'passed',
    ice: 'ICE',
    'dependency-compile': 'dependency does not compile',
    'dependency-build-script': "dependency's build script",
    missing: 'missing dependency',
    yanked: 'yanked dependency',
    unresolvable: 'unresolvable dependencies',
    unrecognised: 'unrecognised error',
    truncated: 'log truncated',
    'cut-off': 'log cut off',
    'missing-run': 'a run is missing',
    'unknown-sides': 'start and end unknown',
    'stopped-early': 'the log stops before all was run',
    'pass-in-doubt': 'the log does not bear out its pass',
    'nothing-compiled': 'it compiled on neither side',
    'hidden-by-old-failure': 'an older failure may hide a new one',
    'left-behind': 'left behind by an earlier change',
    'not-tested': 'the change was not built',
};
function causeInWords(cause) {
    return WORDS[cause] ?? cause.replaceAll('-', ' ');
}

;// CONCATENATED MODULE: ./lib/src/model/run.js
/** One build of one crate. These schemas give its type, and check it when a stored report is read. */



const packageSchema = object({ name: schemas_string(), version: schemas_text });
const placeSchema = object({ file: schemas_string(), line: schemas_number() });
/** A line of the log, by its number. */
const evidenceSchema = object({ line: schemas_number(), text: schemas_string() });
const note = object({
    text: schemas_string(),
    place: optional(placeSchema),
    /** The source line that it points at, where rustc quotes it. */
    source: schemas_text,
});
/** A part of a source line that rustc underlines, as `source.slice(from, to)`. */
const span = object({ source: schemas_string(), from: schemas_number(), to: schemas_number(), label: schemas_text });
const ERROR_KINDS = [
    'compile',
    'lint',
    'link',
    'build-script',
    'compiler-bug',
    'test',
    'test-crash',
    'other',
];
const runError = object({
    kind: schemas_enum(ERROR_KINDS),
    /** An error code or a lint's name. */
    code: schemas_text,
    /** The line that says why. Absent where only crater's result is known. */
    evidence: optional(evidenceSchema),
    /** The line that states the error, where that is not the evidence. */
    headline: schemas_text,
    /** Set where it does not follow from the headline, as an ICE's place in the compiler does not. */
    signature: schemas_text,
    package: optional(packageSchema),
    inDependency: flag,
    /** As cargo names it: `lib`, `lib test`, `test "name"`. */
    target: schemas_text,
    place: optional(placeSchema),
    /** The primary one first. */
    spans: optional(array(span)),
    notes: optional(array(note)),
    /** Every place in the library that rustc gave for it. Only the builder has these. */
    related: optional(array(placeSchema)),
    test: schemas_text,
    binary: schemas_text,
    excerpt: schemas_text,
});
const testBinary = object({
    name: schemas_string(),
    /** Every test in it was run. */
    finished: flag,
    passed: texts,
});
const warning = object({
    lint: schemas_text,
    /** In crater's logs, which are many, only where it foretells an error. */
    message: schemas_text,
    place: optional(placeSchema),
    /** The builder found that the start does not have it. */
    isNew: flag,
    /** It says that the code will stop compiling. */
    futureIncompatible: flag,
    /** The address of the issue that it cites for that. */
    issue: schemas_text,
    /** The name that std is about to take, and the variable that the call's result goes into. */
    collides: schemas_text,
    binds: schemas_text,
    /** A dependency that cargo names as future-incompatible. */
    package: optional(packageSchema),
});
/** A part of a dependent that fails whatever the change is. The rest is judged without it. */
const setAsideSchema = object({
    kind: schemas_enum(['target', 'feature', 'dev-dependency', 'tests']),
    name: schemas_string(),
    why: schemas_string(),
});
/** How the builder made a run. */
const builder = object({
    /** The dependent as it was listed, and what names just these files to the builder. */
    entry: schemas_string(),
    argument: schemas_string(),
    /** The user's own settings. */
    features: texts,
    skipped: texts,
    command: schemas_text,
    commands: array(schemas_string()),
    setAside: optional(array(setAsideSchema)),
    /** Its dependencies are older than cargo would take, so that the toolchain can build them. */
    resolvedForOlder: flag,
    /** It fails alike on both sides, and builds with the library's published release. */
    leftBehind: flag,
    /** As its manifest gives it; and those of the dependencies that failed, by name. */
    repository: schemas_text,
    repositories: optional(record(schemas_string(), schemas_string())),
    /** `likely:N` chose it, for a name that it mentions or else for a new impl. It was checked, and its tests were not run. */
    chosenFor: optional(object({ mention: schemas_text })),
});
const runSchema = object({
    /** Absent when only crater's result is known. */
    log: schemas_text,
    url: address,
    /** Where the builder got the crate. */
    source: address,
    builder: optional(builder),
    class: schemas_enum(CLASSES),
    cause: schemas_enum(ALL_CAUSES),
    rule: schemas_default(schemas_string(), 'unknown'),
    step: optional(schemas_enum(STEPS)),
    attempts: optional(schemas_number()),
    /** The one that decided comes first. */
    errors: optional(array(runError)),
    /** The test binaries that began. Crater's passes have none. */
    binaries: optional(array(testBinary)),
    /** Cargo stopped at the first test binary that failed. */
    failedFast: flag,
    /** Its log has more errors or tests than can be read. */
    partlyRead: flag,
    /** The crate's packages whose library built, where only their other targets did not. */
    librariesBuilt: texts,
    /** The crate's targets that did not compile, as in `app (test "it")`. */
    failedTargets: texts,
    /** The targets that can use the library and did compile, where the builder tried every one. */
    builtTargets: texts,
    /** In plain cargo output: how many commands finished their build, and that nothing shows the log to be whole. */
    buildsFinished: optional(schemas_number()),
    noExitStatus: flag,
    warnings: optional(array(warning)),
    /** In plain cargo output: what was built from a folder, and the patches that were not used. */
    localPackages: optional(array(object({ name: schemas_string(), folder: schemas_string(), version: schemas_text }))),
    unusedPatches: texts,
    /** Of its culprits: those that a fresh resolution held back from a newer version, and those that it has in several versions. */
    heldBack: texts,
    inSeveralVersions: texts,
    /** The dependency being fetched, or the package being built, when the machine failed. */
    fetching: schemas_text,
    building: schemas_text,
    /** Crater's own result. */
    crater: schemas_text,
    disagrees: flag,
    commit: schemas_text,
    /** Tells a log that was given twice from two different logs. */
    checksum: optional(schemas_number()),
    /** Of the log's text alone, where `checksum` covers an error too. */
    textChecksum: optional(schemas_number()),
});
function summaryOf(run) {
    const { cause, rule, step, crater, disagrees } = run;
    const [hasLog, hasWarnings] = [run.log !== undefined, run.warnings !== undefined];
    return { class: run.class, cause, rule, step, crater, disagrees, hasLog, hasWarnings };
}
/** What a verdict says of a run. All else is about the log itself. */
const VERDICT_FIELDS = new Set('step errors binaries failedFast partlyRead librariesBuilt failedTargets builtTargets buildsFinished noExitStatus warnings heldBack inSeveralVersions fetching building crater disagrees'.split(' '));
/** The same log, judged otherwise. A field that is added to a run is kept. */
function withVerdict(run, verdict) {
    return {
        ...Object.fromEntries(Object.entries(run).filter(([field]) => !VERDICT_FIELDS.has(field))),
        ...verdict,
    };
}

;// CONCATENATED MODULE: ./lib/src/model/api-change.js
/** What a change does to one item of a library's API. */



/** How an item that is still there changed. */
const ASPECTS = [
    'kind',
    'parameters',
    'signature',
    'non-exhaustive',
    'private-fields',
    'required',
    'unsafe',
    'const',
    'dyn',
    'bounds',
    'arms',
    'needs-feature',
];
const apiChangeSchema = object({
    what: schemas_enum(['removed', 'added', 'changed', 'deprecated']),
    /** Rustdoc's kind of item, such as `function` or `impl`; or of the manifest, `feature`, `default` or `dependency`. */
    kind: schemas_string(),
    package: schemas_string(),
    /** Within the package, as `json::parse` or `Stack::pop`. Of an impl, its header. */
    path: schemas_string(),
    /** Every public path, each from its crate's name. */
    paths: texts,
    /** The type or the trait that it is a member of. Of an impl, the type that it is for. */
    owner: schemas_text,
    trait: schemas_text,
    /** The members of an impl or a trait, a dependency's types in the API, or the features that are no longer on by default. */
    provides: texts,
    aspect: optional(schemas_enum(ASPECTS)),
    /** The types that are in its signature on one side alone. */
    involves: texts,
    /** Tells this change from a later one to the same item. */
    after: schemas_text,
    /** It was added, and every user of its owner has to deal with it. */
    isRequired: flag,
    /** An impl for a type that is not the library's. */
    isForeign: flag,
    /** The documentation does not show it. */
    hidden: flag,
    /** It went with the default features, and not by a change of its own. */
    byDefaultFeatures: flag,
    /** The same for the items that one macro call makes. */
    family: schemas_text,
    /** The line to point at, after the change; and the first and last lines of the item, if it is still there. */
    place: optional(placeSchema),
    lines: optional(tuple([schemas_number(), schemas_number()])),
});
const apiSchema = object({
    changes: array(apiChangeSchema),
    /** How many more there were than a plan holds. */
    leftOut: optional(schemas_number()),
    /** Packages of which only the manifest was compared. */
    unknown: optional(array(object({ package: schemas_string(), why: schemas_string() }))),
    /** Rustdoc gave nothing at all. */
    isUnread: flag,
});
/** The item's own name. */
function lastSegment(path) {
    return path.slice(path.lastIndexOf(':') + 1);
}
/** Code that used it rightly may no longer compile. An addition can collide too, but only by chance. */
function isBreaking({ what, isRequired }) {
    return what === 'removed' || what === 'changed' || isRequired === true;
}
function isGone({ what, aspect }) {
    return what === 'removed' || aspect === 'needs-feature';
}

;// CONCATENATED MODULE: ./lib/src/model/builder-output.js
/** What the builder writes and the triage reads: a plan, and a first line in each log that says whose it is. */





const BUILDER_HEADER = 'crater-triage-build: ';
/** Before each of the commands that follow that line. */
const COMMAND_PROMPT = '$ ';
/** The `mode` of an experiment that the builder made. */
const BUILDER_MODE = 'dependents';
/** What `lost` says of a run that the plan lists, and whose log is missing. */
const PLANNED = 'planned';
/** Follows the name of a target that was compiled in the second pass. */
const WITH_MORE_FEATURES = ' with more features';
/** In the error that the builder logs for cargo, where cargo passes the change over without one. */
const CARGO_STAYS = ', so cargo stays';
/** The exit status of a build that ran too long, as `timeout` gives it. */
const TIMED_OUT = 124;
/** `folder` is its place in the repository. */
const librarySchema = object({ name: schemas_string(), folder: schemas_string() });
/** Where an error is, and the other places that rustc gave for it. */
const errorPlacesSchema = object({ place: optional(placeSchema), related: array(placeSchema) });
const builderHeaderSchema = object({
    dependent: schemas_string(),
    side: schemas_enum(SIDES),
    round: schemas_number(),
    /** What that side is: a git commit, the work tree or a toolchain. */
    against: schemas_string(),
    source: address,
    commit: schemas_text,
    libraries: array(librarySchema),
    /** Why it was not built at all. */
    notTested: schemas_text,
    /** Where the library's packages were. The log need not show that: cargo says nothing of what it has built already. */
    packages: runSchema.shape.localPackages,
    builtTargets: runSchema.shape.builtTargets,
    builder: runSchema.shape.builder,
    errorPlaces: optional(array(errorPlacesSchema)),
    /** Warnings that the builder knows the start not to have. */
    newWarnings: optional(array(object({ message: schemas_string(), lint: schemas_text, place: optional(placeSchema) }))),
    /** The middle of the output is left out. */
    shortened: flag,
});
const configChangeSchema = object({
    list: schemas_enum(['dependents', 'accept', 'rules']),
    what: schemas_enum(['added', 'removed', 'changed']),
    entry: schemas_string(),
});
const notSearchedSchema = object({
    what: schemas_string(),
    why: schemas_string(),
    /** Another try may search it, so the verdict waits for that. */
    mayPass: flag,
});
/** What `likely:N` looked through. It is the same in every share. */
const searchSchema = object({
    searched: schemas_number(),
    /** Those that matched, and were not checked. */
    pastTheLimit: schemas_number(),
    notSearched: optional(array(notSearchedSchema)),
});
/** The first commit that shows a change, or why there is none. */
const bisectedSchema = object({
    ids: array(schemas_string()),
    commit: schemas_text,
    subject: schemas_text,
    /** So many commits just before it could not be built. */
    orEarlier: optional(schemas_number()),
    whyNot: schemas_text,
});
/** One run of the builder. Reports keep these, so that a merge can tell whether it has every share. */
const buildSchema = object({
    /** The names of the libraries or the toolchains, and a digest of both sides. */
    subject: schemas_string(),
    digest: schemas_string(),
    part: schemas_number(),
    of: schemas_number(),
    /** The change left the packages as they were, so nothing was built. */
    unchanged: flag,
    /** Candidates for `top:N` and `likely:N` that could not be tested. */
    passedOver: optional(array(object({ id: schemas_string(), reason: schemas_string() }))),
    /** Of each package that is tested. */
    versions: optional(array(object({ name: schemas_string(), from: schemas_string(), to: schemas_string() }))),
    api: optional(apiSchema),
    search: optional(searchSchema),
    commits: optional(array(bisectedSchema)),
    /** The options that it takes to build a dependent again in the same way. */
    flags: texts,
    /** What `rustc -vV` prints, where two toolchains are compared. */
    toolchains: optional(object({ start: schemas_string(), end: schemas_string() })),
    configChanges: optional(array(configChangeSchema)),
    /** Plan 2 has the changed lines. They are kept for whoever reads the JSON. */
    edits: optional(array(unknown())),
});
const PLAN_FORMAT = 3;
const planSchema = object({
    builderPlan: literal([1, 2, PLAN_FORMAT]),
    libraries: array(librarySchema),
    start: schemas_string(),
    end: schemas_string(),
    /** With those of the other shares, where they are known. */
    dependents: array(schemas_string()),
    build: optional(buildSchema),
    /** The builder began, and did not get to its end. */
    unfinished: flag,
});
function builderExperiment(round) {
    return round > 1 ? `${BUILDER_MODE}-${round}` : BUILDER_MODE;
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/_utils.js


const _utils_Buffer = /* @__PURE__ */ (() => globalThis.Buffer)()

function _utils_assert(condition, msg) {
  if (!condition) throw new Error(msg)
}

function _utils_assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return
  throw new TypeError('Expected an Uint8Array')
}

// On arrays in heap (<= 64) it's cheaper to copy into a pooled buffer than lazy-create the ArrayBuffer storage
const toBuf = (x) =>
  x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1
    ? _utils_Buffer.from(x)
    : _utils_Buffer.from(x.buffer, x.byteOffset, x.byteLength)

const _utils_E_STRING = 'Input is not a string'
const _utils_E_STRICT_UNICODE = 'Input is not well-formed Unicode'

// Input is never pooled
function fromUint8(arr, format) {
  switch (format) {
    case 'uint8':
      if (arr.constructor !== Uint8Array) throw new Error('Unexpected')
      return arr
    case 'arraybuffer':
      if (arr.byteLength !== arr.buffer.byteLength) throw new Error('Unexpected')
      return arr.buffer
    case 'buffer':
      if (arr.length <= 64) return _utils_Buffer.from(arr)
      return _utils_Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength)
  }

  throw new TypeError('Unexpected format')
}

// Input can be pooled
function fromBuffer(arr, format) {
  switch (format) {
    case 'uint8':
      // byteOffset check is slightly faster and covers most pooling, so it comes first
      if (arr.length <= 64 || arr.byteOffset !== 0 || arr.byteLength !== arr.buffer.byteLength) {
        return new Uint8Array(arr)
      }

      return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength)
    case 'arraybuffer':
      return arr.buffer.byteLength === arr.byteLength
        ? arr.buffer
        : arr.buffer.slice(arr.byteOffset, arr.byteOffset + arr.byteLength)
    case 'buffer':
      if (arr.constructor !== _utils_Buffer) throw new Error('Unexpected')
      return arr
  }

  throw new TypeError('Unexpected format')
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/platform.native.js
const { Buffer: platform_native_Buffer } = globalThis
const haveNativeBuffer = platform_native_Buffer && !platform_native_Buffer.TYPED_ARRAY_SUPPORT
const platform_native_nativeBuffer = haveNativeBuffer ? platform_native_Buffer : null
const platform_native_isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)()
const isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)()
const platform_native_isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)()

// We consider Node.js TextDecoder/TextEncoder native
// Still needed in platform.native.js as this is re-exported to platform.js
let isNative = (x) => x && (haveNativeBuffer || `${x}`.includes('[native code]'))
if (!haveNativeBuffer && isNative(() => {})) isNative = () => false // e.g. XS, we don't want false positives

const platform_native_nativeEncoder = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() =>
  isNative(globalThis.TextEncoder) ? new TextEncoder() : null)()))
const nativeDecoder = /* @__PURE__ */ (() =>
  isNative(globalThis.TextDecoder) ? new TextDecoder('utf-8', { ignoreBOM: true }) : null)()

// Actually windows-1252, compatible with ascii and latin1 decoding
// Beware that on non-latin1, i.e. on windows-1252, this is broken in ~all Node.js versions released
// in 2025 due to a regression, so we call it Latin1 as it's usable only for that
const nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  // Not all barebone engines with TextDecoder support something except utf-8, detect
  if (nativeDecoder) {
    try {
      return new TextDecoder('latin1', { ignoreBOM: true })
    } catch {}
  }

  return null
})()

function decodePartAddition(a, start, end, m) {
  let o = ''
  let i = start
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i]
    const x1 = a[i + 1]
    const x2 = a[i + 2]
    const x3 = a[i + 3]
    o += m[x0]
    o += m[x1]
    o += m[x2]
    o += m[x3]
  }

  while (i < end) o += m[a[i++]]
  return o
}

// Decoding with templates is faster on Hermes
function decodePartTemplates(a, start, end, m) {
  let o = ''
  let i = start
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i]
    const x1 = a[i + 1]
    const x2 = a[i + 2]
    const x3 = a[i + 3]
    const x4 = a[i + 4]
    const x5 = a[i + 5]
    const x6 = a[i + 6]
    const x7 = a[i + 7]
    const x8 = a[i + 8]
    const x9 = a[i + 9]
    const x10 = a[i + 10]
    const x11 = a[i + 11]
    const x12 = a[i + 12]
    const x13 = a[i + 13]
    const x14 = a[i + 14]
    const x15 = a[i + 15]
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`
  }

  while (i < end) o += m[a[i++]]
  return o
}

const decodePart = platform_native_isHermes ? decodePartTemplates : decodePartAddition
function decode2string(arr, start, end, m) {
  if (end - start > 30_000) {
    // Limit concatenation to avoid excessive GC
    // Thresholds checked on Hermes for toHex
    const concat = []
    for (let i = start; i < end; ) {
      const step = i + 500
      const iNext = step > end ? end : step
      concat.push(decodePart(arr, i, iNext, m))
      i = iNext
    }

    const res = concat.join('')
    concat.length = 0
    return res
  }

  return decodePart(arr, start, end, m)
}

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

function encodeCharcodesHermes(str, arr) {
  const length = str.length
  if (length > 64) {
    const at = str.charCodeAt.bind(str) // faster on strings from ~64 chars on Hermes, but can be 10x slower on e.g. JSC
    for (let i = 0; i < length; i++) arr[i] = at(i)
  } else {
    for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i)
  }

  return arr
}

function encodeCharcodesPure(str, arr) {
  const length = str.length
  // Can be optimized with unrolling, but this is not used on non-Hermes atm
  for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i)
  return arr
}

/* eslint-enable @exodus/mutable/no-param-reassign-prop-only */

const platform_native_encodeCharcodes = (/* unused pure expression or super */ null && (platform_native_isHermes ? encodeCharcodesHermes : encodeCharcodesPure))

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/utf16.js




const utf16_E_STRICT = 'Input is not well-formed utf16'
const isWellFormedStr = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => String.prototype.isWellFormed)()))
const toWellFormedStr = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => String.prototype.toWellFormed)()))

const replacementCodepoint = 0xff_fd
const replacementCodepointSwapped = 0xfd_ff

const to16 = (a) => new Uint16Array(a.buffer, a.byteOffset, a.byteLength / 2) // Requires checked length and alignment!

function encodeApi(str, loose, format) {
  if (typeof str !== 'string') throw new TypeError(E_STRING)
  if (format !== 'uint16' && format !== 'uint8-le' && format !== 'uint8-be') {
    throw new TypeError('Unknown format')
  }

  // On v8 and SpiderMonkey, check via isWellFormed is faster than js
  // On JSC, check during loop is faster than isWellFormed
  // If isWellFormed is available, we skip check during decoding and recheck after
  // If isWellFormed is unavailable, we check in js during decoding
  if (!loose && isWellFormedStr && !isWellFormedStr.call(str)) throw new TypeError(E_STRICT_UNICODE)
  const shouldSwap = (isLE && format === 'uint8-be') || (!isLE && format === 'uint8-le')
  const u16 = utf16_encode(str, loose, !loose && isWellFormedStr, shouldSwap)

  // Bytes are already swapped and format is already checked, we need to just cast the view
  return format === 'uint16' ? u16 : new Uint8Array(u16.buffer, u16.byteOffset, u16.byteLength)
}

const fatalLE = nativeDecoder ? new TextDecoder('utf-16le', { ignoreBOM: true, fatal: true }) : null
const looseLE = nativeDecoder ? new TextDecoder('utf-16le', { ignoreBOM: true }) : null
const fatalBE = nativeDecoder ? new TextDecoder('utf-16be', { ignoreBOM: true, fatal: true }) : null
const looseBE = nativeDecoder ? new TextDecoder('utf-16be', { ignoreBOM: true }) : null

function decodeApiDecoders(input, loose, format) {
  if (format === 'uint16') {
    if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
  } else if (format === 'uint8-le' || format === 'uint8-be') {
    _utils_assertU8(input)
    if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
  } else {
    throw new TypeError('Unknown format')
  }

  const le = format === 'uint8-le' || (format === 'uint16' && platform_native_isLE)
  return (le ? (loose ? looseLE : fatalLE) : loose ? looseBE : fatalBE).decode(input)
}

function decodeApiJS(input, loose, format) {
  let u16
  switch (format) {
    case 'uint16':
      if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
      u16 = input
      break
    case 'uint8-le':
      assertU8(input)
      if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
      u16 = to16input(input, true)
      break
    case 'uint8-be':
      assertU8(input)
      if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
      u16 = to16input(input, false)
      break
    default:
      throw new TypeError('Unknown format')
  }

  const str = utf16_decode(u16, loose, (!loose && isWellFormedStr) || (loose && toWellFormedStr))
  if (!loose && isWellFormedStr && !isWellFormedStr.call(str)) throw new TypeError(utf16_E_STRICT)
  if (loose && toWellFormedStr) return toWellFormedStr.call(str)

  return str
}

function to16input(u8, le) {
  // Assume even number of bytes
  if (le === isLE) return to16(u8.byteOffset % 2 === 0 ? u8 : Uint8Array.from(u8))
  return to16(swap16(Uint8Array.from(u8)))
}

const utf16_decode = (u16, loose = false, checked = false) => {
  if (checked || isWellFormed(u16)) return decodeUCS2(u16)
  if (!loose) throw new TypeError(utf16_E_STRICT)
  return decodeUCS2(toWellFormed(Uint16Array.from(u16))) // cloned for replacement
}

function utf16_encode(str, loose = false, checked = false, swapped = false) {
  const arr = new Uint16Array(str.length)
  if (checked) return swapped ? encodeCheckedSwapped(str, arr) : encodeChecked(str, arr)
  return swapped ? encodeUncheckedSwapped(str, arr, loose) : encodeUnchecked(str, arr, loose)
}

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

// Assumes checked length % 2 === 0, otherwise does not swap tail
function swap16(u8) {
  let i = 0
  for (const last3 = u8.length - 3; i < last3; i += 4) {
    const x0 = u8[i]
    const x1 = u8[i + 1]
    const x2 = u8[i + 2]
    const x3 = u8[i + 3]
    u8[i] = x1
    u8[i + 1] = x0
    u8[i + 2] = x3
    u8[i + 3] = x2
  }

  for (const last = u8.length - 1; i < last; i += 2) {
    const x0 = u8[i]
    const x1 = u8[i + 1]
    u8[i] = x1
    u8[i + 1] = x0
  }

  return u8
}

// Splitting paths into small functions helps (at least on SpiderMonkey)

const encodeChecked = (str, arr) => encodeCharcodes(str, arr) // Same as encodeLatin1, but with Uint16Array

function encodeCheckedSwapped(str, arr) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const x = str.charCodeAt(i)
    arr[i] = ((x & 0xff) << 8) | (x >> 8)
  }

  return arr
}

// lead: d800 - dbff, trail: dc00 - dfff

function encodeUnchecked(str, arr, loose = false) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const code = str.charCodeAt(i)
    arr[i] = code
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        arr[i] = replacementCodepoint
      } else {
        const next = str.charCodeAt(i + 1) // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          if (!loose) throw new TypeError(E_STRICT_UNICODE)
          arr[i] = replacementCodepoint
        } else {
          i++ // consume next
          arr[i] = next
        }
      }
    }
  }

  return arr
}

function encodeUncheckedSwapped(str, arr, loose = false) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const code = str.charCodeAt(i)
    arr[i] = ((code & 0xff) << 8) | (code >> 8)
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        arr[i] = replacementCodepointSwapped
      } else {
        const next = str.charCodeAt(i + 1) // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          if (!loose) throw new TypeError(E_STRICT_UNICODE)
          arr[i] = replacementCodepointSwapped
        } else {
          i++ // consume next
          arr[i] = ((next & 0xff) << 8) | (next >> 8)
        }
      }
    }
  }

  return arr
}

// Only needed on Hermes, everything else has native impl
function toWellFormed(u16) {
  const length = u16.length
  for (let i = 0; i < length; i++) {
    const code = u16[i]
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        u16[i] = replacementCodepoint
      } else {
        const next = u16[i + 1] // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          u16[i] = replacementCodepoint
        } else {
          i++ // consume next
        }
      }
    }
  }

  return u16
}

// Only needed on Hermes, everything else has native impl
function isWellFormed(u16) {
  const length = u16.length
  let i = 0

  const m = 0x80_00_80_00
  const l = 0xd8_00
  const h = 0xe0_00

  // Speedup with u32, by skipping to the first surrogate
  // Only implemented for aligned input for now, but almost all input is aligned (pooled Buffer or 0 offset)
  if (length > 32 && u16.byteOffset % 4 === 0) {
    const u32length = (u16.byteLength / 4) | 0
    const u32 = new Uint32Array(u16.buffer, u16.byteOffset, u32length)
    for (const last3 = u32length - 3; ; i += 4) {
      if (i >= last3) break // loop is fast enough for moving this here to be _very_ useful, likely due to array access checks
      const a = u32[i]
      const b = u32[i + 1]
      const c = u32[i + 2]
      const d = u32[i + 3]
      if (a & m || b & m || c & m || d & m) break // bitwise OR does not make this faster on Hermes
    }

    for (; i < u32length; i++) if (u32[i] & m) break
    i *= 2
  }

  // An extra loop gives ~30-40% speedup e.g. on English text without surrogates but with other symbols above 0x80_00
  for (const last3 = length - 3; ; i += 4) {
    if (i >= last3) break
    const a = u16[i]
    const b = u16[i + 1]
    const c = u16[i + 2]
    const d = u16[i + 3]
    if ((a >= l && a < h) || (b >= l && b < h) || (c >= l && c < h) || (d >= l && d < h)) break
  }

  for (; i < length; i++) {
    const code = u16[i]
    if (code >= l && code < h) {
      // An unexpected trail or a lead at the very end of input
      if (code >= 0xdc_00 || i + 1 >= length) return false
      i++ // consume next
      const next = u16[i] // Process valid pairs immediately
      if (next < 0xdc_00 || next >= h) return false
    }
  }

  return true
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/utf16.node.js




if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error('Unexpected Buffer polyfill')

const { isWellFormed: utf16_node_isWellFormed, toWellFormed: utf16_node_toWellFormed } = String.prototype
const to8 = (a) => new Uint8Array(a.buffer, a.byteOffset, a.byteLength)

// Unlike utf8, operates on Uint16Arrays by default

function utf16_node_encode(str, loose = false, format = 'uint16') {
  if (typeof str !== 'string') throw new TypeError(E_STRING)
  if (format !== 'uint16' && format !== 'uint8-le' && format !== 'uint8-be') {
    throw new TypeError('Unknown format')
  }

  if (loose) {
    str = utf16_node_toWellFormed.call(str) // Buffer doesn't do this with utf16 encoding
  } else if (!utf16_node_isWellFormed.call(str)) {
    throw new TypeError(E_STRICT_UNICODE)
  }

  const ble = Buffer.allocUnsafeSlow(str.length * 2) // non-pooled
  ble.ucs2Write(str)

  if (format === 'uint8-le') return to8(ble)
  if (format === 'uint8-be') return to8(ble.swap16())
  if (format === 'uint16') {
    const b = ble.byteOffset % 2 === 0 ? ble : Buffer.from(ble) // it should be already aligned, but just in case
    if (!isLE) b.swap16()
    return new Uint16Array(b.buffer, b.byteOffset, b.byteLength / 2)
  }

  /* c8 ignore next */
  throw new Error('Unreachable')
}

// Convert to Buffer view or a swapped Buffer copy
const swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength)
  return swap ? Buffer.from(b).swap16() : b
}

// We skip TextDecoder on Node.js, as it's is somewhy significantly slower than Buffer for utf16
// Also, it incorrectly misses replacements with Node.js is built without ICU, we fix that
function decodeNode(input, loose = false, format = 'uint16') {
  let ble
  if (format === 'uint16') {
    if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
    ble = swapped(input, !platform_native_isLE)
  } else if (format === 'uint8-le' || format === 'uint8-be') {
    _utils_assertU8(input)
    if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
    ble = swapped(input, format === 'uint8-be')
  } else {
    throw new TypeError('Unknown format')
  }

  const str = ble.ucs2Slice(0, ble.byteLength)
  if (loose) return utf16_node_toWellFormed.call(str)
  if (utf16_node_isWellFormed.call(str)) return str
  throw new TypeError(utf16_E_STRICT)
}

const utf16_node_decode = isDeno ? decodeApiDecoders : decodeNode

const utf16fromString = (str, format = 'uint16') => utf16_node_encode(str, false, format)
const utf16fromStringLoose = (str, format = 'uint16') => utf16_node_encode(str, true, format)
const utf16toString = (arr, format = 'uint16') => utf16_node_decode(arr, false, format)
const utf16toStringLoose = (arr, format = 'uint16') => utf16_node_decode(arr, true, format)

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/utf8.js




const utf8_E_STRICT = 'Input is not well-formed utf8'

const replacementPoint = 0xff_fd
const shouldUseEscapePath = (/* unused pure expression or super */ null && (isHermes)) // faster only on Hermes, js path beats it on normal engines
const { decodeURIComponent: utf8_decodeURIComponent, escape: utf8_escape } = globalThis

function decodeFast(arr, loose) {
  // Fast path for ASCII prefix, this is faster than all alternatives below
  const prefix = decodeLatin1(arr, 0, asciiPrefix(arr)) // No native decoder to use, so decodeAscii is useless here
  if (prefix.length === arr.length) return prefix

  // This codepath gives a ~3x perf boost on Hermes
  if (shouldUseEscapePath && utf8_escape && utf8_decodeURIComponent) {
    const o = utf8_escape(decodeLatin1(arr, prefix.length, arr.length))
    try {
      return prefix + utf8_decodeURIComponent(o) // Latin1 to utf8
    } catch {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      // Ok, we have to use manual implementation for loose decoder
    }
  }

  return prefix + utf8_decode(arr, loose, prefix.length)
}

// https://encoding.spec.whatwg.org/#utf-8-decoder
// We are most likely in loose mode, for non-loose escape & decodeURIComponent solved everything
function utf8_decode(arr, loose, start = 0) {
  start |= 0
  const end = arr.length
  let out = ''
  const chunkSize = 0x2_00 // far below MAX_ARGUMENTS_LENGTH in npmjs.com/buffer, we use smaller chunks
  const tmpSize = Math.min(end - start, chunkSize + 1) // need 1 extra slot for last codepoint, which can be 2 charcodes
  const tmp = new Array(tmpSize).fill(0)
  let ti = 0

  for (let i = start; i < end; i++) {
    if (ti >= chunkSize) {
      tmp.length = ti // can be larger by 1 if last codepoint is two charcodes
      out += String.fromCharCode.apply(String, tmp)
      if (tmp.length <= chunkSize) tmp.push(0) // restore 1 extra slot for last codepoint
      ti = 0
    }

    const byte = arr[i]
    if (byte < 0x80) {
      tmp[ti++] = byte
      // ascii fast path is in decodeFast(), this is called only on non-ascii input
      // so we don't unroll this anymore
    } else if (byte < 0xc2) {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      tmp[ti++] = replacementPoint
    } else if (byte < 0xe0) {
      // need 1 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte1 = arr[i + 1]
      if (byte1 < 0x80 || byte1 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      tmp[ti++] = ((byte & 0x1f) << 6) | (byte1 & 0x3f)
    } else if (byte < 0xf0) {
      // need 2 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const lower = byte === 0xe0 ? 0xa0 : 0x80
      const upper = byte === 0xed ? 0x9f : 0xbf
      const byte1 = arr[i + 1]
      if (byte1 < lower || byte1 > upper) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte2 = arr[i + 1]
      if (byte2 < 0x80 || byte2 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      tmp[ti++] = ((byte & 0xf) << 12) | ((byte1 & 0x3f) << 6) | (byte2 & 0x3f)
    } else if (byte <= 0xf4) {
      // need 3 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const lower = byte === 0xf0 ? 0x90 : 0x80
      const upper = byte === 0xf4 ? 0x8f : 0xbf
      const byte1 = arr[i + 1]
      if (byte1 < lower || byte1 > upper) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte2 = arr[i + 1]
      if (byte2 < 0x80 || byte2 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte3 = arr[i + 1]
      if (byte3 < 0x80 || byte3 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      const codePoint =
        ((byte & 0xf) << 18) | ((byte1 & 0x3f) << 12) | ((byte2 & 0x3f) << 6) | (byte3 & 0x3f)
      if (codePoint > 0xff_ff) {
        // split into char codes as String.fromCharCode is faster than String.fromCodePoint
        const u = codePoint - 0x1_00_00
        tmp[ti++] = 0xd8_00 + ((u >> 10) & 0x3_ff)
        tmp[ti++] = 0xdc_00 + (u & 0x3_ff)
      } else {
        tmp[ti++] = codePoint
      }
      // eslint-disable-next-line sonarjs/no-duplicated-branches
    } else {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      tmp[ti++] = replacementPoint
    }
  }

  if (ti === 0) return out
  tmp.length = ti
  return out + String.fromCharCode.apply(String, tmp)
}

function utf8_encode(string, loose) {
  const length = string.length
  let small = true
  let bytes = new Uint8Array(length) // assume ascii

  let i = encodeAsciiPrefix(bytes, string)
  let p = i
  for (; i < length; i++) {
    let code = string.charCodeAt(i)
    if (code < 0x80) {
      bytes[p++] = code
      // Unroll the loop a bit for faster ops
      while (true) {
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
      }

      if (i >= length) break
      // now, code is present and >= 0x80
    }

    if (small) {
      // TODO: use resizable array buffers? will have to return a non-resizeable one
      if (p !== i) /* c8 ignore next */ throw new Error('Unreachable') // Here, p === i (only when small is still true)
      const bytesNew = new Uint8Array(p + (length - i) * 3) // maximium can be 3x of the string length in charcodes
      bytesNew.set(bytes)
      bytes = bytesNew
      small = false
    }

    // surrogate, charcodes = [d800 + a & 3ff, dc00 + b & 3ff]; codePoint = 0x1_00_00 | (a << 10) | b
    // lead: d800 - dbff
    // trail: dc00 - dfff
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // Can't be a valid trail as we already processed that below

      if (code > 0xdb_ff || i + 1 >= length) {
        // An unexpected trail or a lead at the very end of input
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        bytes[p++] = 0xef
        bytes[p++] = 0xbf
        bytes[p++] = 0xbd
        continue
      }

      const next = string.charCodeAt(i + 1) // Process valid pairs immediately
      if (next >= 0xdc_00 && next < 0xe0_00) {
        // here, codePoint is always between 0x1_00_00 and 0x11_00_00, we encode as 4 bytes
        const codePoint = (((code - 0xd8_00) << 10) | (next - 0xdc_00)) + 0x1_00_00
        bytes[p++] = (codePoint >> 18) | 0xf0
        bytes[p++] = ((codePoint >> 12) & 0x3f) | 0x80
        bytes[p++] = ((codePoint >> 6) & 0x3f) | 0x80
        bytes[p++] = (codePoint & 0x3f) | 0x80
        i++ // consume next
      } else {
        // Next is not a trail, leave next unconsumed but process unmatched lead error
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        bytes[p++] = 0xef
        bytes[p++] = 0xbf
        bytes[p++] = 0xbd
      }

      continue
    }

    // We are left with a non-pair char code above ascii, it gets encoded to 2 or 3 bytes
    if (code < 0x8_00) {
      bytes[p++] = (code >> 6) | 0xc0
      bytes[p++] = (code & 0x3f) | 0x80
    } else {
      bytes[p++] = (code >> 12) | 0xe0
      bytes[p++] = ((code >> 6) & 0x3f) | 0x80
      bytes[p++] = (code & 0x3f) | 0x80
    }
  }

  return bytes.length === p ? bytes : bytes.slice(0, p)
}

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");
;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/utf8.node.js




if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error('Unexpected Buffer polyfill')

let decoderFatal
const decoderLoose = new TextDecoder('utf-8', { ignoreBOM: true })
const { isWellFormed: utf8_node_isWellFormed } = String.prototype
const utf8_node_isDeno = !!globalThis.Deno

try {
  decoderFatal = new TextDecoder('utf-8', { ignoreBOM: true, fatal: true })
} catch {
  // Without ICU, Node.js doesn't support fatal option for utf-8
}

function utf8_node_encode(str, loose, format) {
  if (typeof str !== 'string') throw new TypeError(_utils_E_STRING)
  const strLength = str.length
  if (strLength === 0) return new Uint8Array() // faster than Uint8Array.of
  let res
  if (strLength > 0x4_00 && !utf8_node_isDeno) {
    // Faster for large strings
    const byteLength = Buffer.byteLength(str)
    res = format === 'buffer' ? Buffer.allocUnsafe(byteLength) : Buffer.allocUnsafeSlow(byteLength)
    const written = byteLength === strLength ? res.latin1Write(str) : res.utf8Write(str)
    if (written !== byteLength) throw new Error('Failed to write all bytes') // safeguard just in case
  } else {
    res = Buffer.from(str)
  }

  // Loose and ascii do not need the check
  if (!loose && res.length !== strLength && !utf8_node_isWellFormed.call(str)) {
    throw new TypeError(_utils_E_STRICT_UNICODE)
  }

  return fromBuffer(res, format)
}

function utf8_node_decode(arr, loose = false) {
  _utils_assertU8(arr)
  const byteLength = arr.byteLength
  if (byteLength === 0) return ''
  if (byteLength > 0x6_00 && !(utf8_node_isDeno && loose) && (0,external_node_buffer_namespaceObject.isAscii)(arr)) {
    // On non-ascii strings, this loses ~10% * [relative position of the first non-ascii byte] (up to 10% total)
    // On ascii strings, this wins 1.5x on loose = false and 1.3x on loose = true
    // Only makes sense for large enough strings
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength)
    if (utf8_node_isDeno) return buf.toString() // Deno suffers from .latin1Slice
    return buf.latin1Slice(0, arr.byteLength) // .latin1Slice is faster than .asciiSlice
  }

  if (loose) return decoderLoose.decode(arr)
  if (decoderFatal) return decoderFatal.decode(arr)

  // We are in an env without native fatal decoder support (non-fixed Node.js without ICU)
  // Well, just recheck against encode if it contains replacement then, this is still faster than js impl
  const str = decoderLoose.decode(arr)
  if (str.includes('\uFFFD') && !Buffer.from(str).equals(arr)) throw new TypeError(utf8_E_STRICT)
  return str
}

const utf8fromString = (str, format = 'uint8') => utf8_node_encode(str, false, format)
const utf8fromStringLoose = (str, format = 'uint8') => utf8_node_encode(str, true, format)
const utf8toString = (arr) => utf8_node_decode(arr, false)
const utf8toStringLoose = (arr) => utf8_node_decode(arr, true)

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/latin1.js


const latin1_atob = /* @__PURE__ */ (() => globalThis.atob)()
const web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)()

// See http://stackoverflow.com/a/22747272/680742, which says that lowest limit is in Chrome, with 0xffff args
// On Hermes, actual max is 0x20_000 minus current stack depth, 1/16 of that should be safe
const maxFunctionArgs = 0x20_00

// toBase64+atob path is faster on everything where fromBase64 is fast
const useLatin1atob = web64 && latin1_atob

function latin1_asciiPrefix(arr) {
  let p = 0 // verified ascii bytes
  const length = arr.length
  // Threshold tested on Hermes (worse on <=48, better on >=52)
  // Also on v8 arrs of size <=64 might be on heap and using Uint32Array on them is unoptimal
  if (length > 64) {
    // Speedup with u32
    const u32start = (4 - (arr.byteOffset & 3)) % 4 // offset start by this many bytes for alignment
    for (; p < u32start; p++) if (arr[p] >= 0x80) return p
    const u32length = ((arr.byteLength - u32start) / 4) | 0
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length)
    let i = 0
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break // loop is fast enough for moving this here to be _very_ useful, likely due to array access checks
      const a = u32[i]
      const b = u32[i + 1]
      const c = u32[i + 2]
      const d = u32[i + 3]
      // "(a | b | c | d) & mask" is slower on Hermes though faster on v8
      if (a & 0x80_80_80_80 || b & 0x80_80_80_80 || c & 0x80_80_80_80 || d & 0x80_80_80_80) break
    }

    for (; i < u32length; p += 4, i++) if (u32[i] & 0x80_80_80_80) break
  }

  for (; p < length; p++) if (arr[p] >= 0x80) return p
  return length
}

// Capable of decoding Uint16Array to UTF-16 as well as Uint8Array to Latin-1
function latin1_decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0
  stop |= 0
  const total = stop - start
  if (total === 0) return ''

  if (
    useLatin1atob &&
    total >= 256 &&
    total < 1e8 &&
    arr.toBase64 === web64 &&
    arr.BYTES_PER_ELEMENT === 1
  ) {
    const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop)
    return latin1_atob(sliced.toBase64())
  }

  if (total > maxFunctionArgs) {
    let prefix = ''
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs)
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1))
      i = i1
    }

    return prefix
  }

  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop)
  return String.fromCharCode.apply(String, sliced)
}

// Unchecked for well-formedness, raw. Expects Uint16Array input
const latin1_decodeUCS2 =
  platform_native_nativeBuffer && platform_native_isLE && !isDeno
    ? (u16, stop = u16.length) => {
        // TODO: fast path for BE, perhaps faster path for Deno. Note that decoder replaces, this function doesn't
        if (stop > 32) return platform_native_nativeBuffer.from(u16.buffer, u16.byteOffset, stop * 2).ucs2Slice() // from 64 bytes, below are in heap
        return latin1_decodeLatin1(u16, 0, stop)
      }
    : (u16, stop = u16.length) => latin1_decodeLatin1(u16, 0, stop)

// Does not check input, uses best available method
// Building an array for this is only faster than proper string concatenation when TextDecoder or native Buffer are available
const decodeAscii = platform_native_nativeBuffer
  ? (a) =>
      // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
      a.byteLength >= 0x3_00 && !isDeno
        ? platform_native_nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) // .latin1Slice is faster than .asciiSlice
        : nativeDecoder.decode(a) // On Node.js, utf8 decoder is faster than latin1
  : nativeDecoderLatin1
    ? (a) => nativeDecoderLatin1.decode(a) // On browsers (specifically WebKit), latin1 decoder is faster than utf8
    : (a) =>
        latin1_decodeLatin1(
          a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
        )

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

function latin1_encodeAsciiPrefix(x, s) {
  let i = 0
  for (const len3 = s.length - 3; i < len3; i += 4) {
    const x0 = s.charCodeAt(i), x1 = s.charCodeAt(i + 1), x2 = s.charCodeAt(i + 2), x3 = s.charCodeAt(i + 3) // prettier-ignore
    if ((x0 | x1 | x2 | x3) >= 128) break
    x[i] = x0
    x[i + 1] = x1
    x[i + 2] = x2
    x[i + 3] = x3
  }

  return i
}

/* eslint-enable @exodus/mutable/no-param-reassign-prop-only */

// Warning: can be used only on checked strings, converts strings to 8-bit
const encodeLatin1 = (str) => encodeCharcodes(str, new Uint8Array(str.length))

// Expects nativeEncoder to be present
const useEncodeInto = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => isHermes && nativeEncoder?.encodeInto)()))
const encodeAscii = (/* unused pure expression or super */ null && (useEncodeInto
  ? (str, ERR) => {
      // Much faster in Hermes
      const codes = new Uint8Array(str.length + 4) // overshoot by a full utf8 char
      const info = nativeEncoder.encodeInto(str, codes)
      if (info.read !== str.length || info.written !== str.length) throw new SyntaxError(ERR) // non-ascii
      return codes.subarray(0, str.length)
    }
  : nativeBuffer
    ? (str, ERR) => {
        // TextEncoder is slow on Node.js 24 / 25 (was ok on 22)
        // Node.js Buffer.from always returns 8-byte aligned allocations, this is safe for e.g. conversion to Uint32Array
        const codes = nativeBuffer.from(str, 'utf8') // ascii/latin1 coerces, we need to check
        if (codes.length !== str.length) throw new SyntaxError(ERR) // non-ascii
        return new Uint8Array(codes.buffer, codes.byteOffset, codes.byteLength)
      }
    : (str, ERR) => {
        const codes = nativeEncoder.encode(str)
        if (codes.length !== str.length) throw new SyntaxError(ERR) // non-ascii
        return codes
      }))

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/single-byte.encodings.js
// See tests/encoding/fixtures/single-byte/dump.js for generator

const r = 0xff_fd

/* eslint-disable unicorn/numeric-separators-style, @exodus/export-default/named */

// Common ranges

// prettier-ignore
const i2 = [189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
// prettier-ignore
const iB = [[58,3424],[4,r],[29,3424],[4,r]]
const i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97]
const w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103]
const w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103]
// prettier-ignore
const w7 = [64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
const w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061]
// prettier-ignore
const k8b = [-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
// prettier-ignore
const k8a = [9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]

// prettier-ignore
const maps = {
  ibm866: [[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
  'koi8-u': [...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],
  'koi8-r': [...k8a,[15,9391],846,[11,9390],...k8b],
  macintosh: [68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
  'x-mac-cyrillic': [[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
  'windows-874': [8236,[4],8097,[11],...w8,[9],...iB],
}

// windows-1250 - windows-1258
// prettier-ignore
;[
  [...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...i2],
  [898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],
  [...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],
  [8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],
  [...w2,214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],
  [...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],
  [8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],
  [...w1,0,8110,0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],
  [...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109],
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m
});

// iso-8859-1 - iso-8859-16
// prettier-ignore
;[
  [], // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],
  [133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],
  [99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],
  [[12,864],0,[66,864],8230,[12,864],-86,864,864],
  [[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],
  [8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],
  [r,[8],45,[15],61,[4],[32,r],7992,[27,1264],r,r,7953,7953,r],
  i9, // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],
  iB, // non-WHATWG, which maps iso-8859-11 to windows-874
  null, // no 12
  [8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],
  [7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],
  [[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],
  [99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285],
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m]
});

/* harmony default export */ const single_byte_encodings = (maps);

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/single-byte.js




const single_byte_E_STRICT = 'Input is not well-formed for this encoding'
const xUserDefined = 'x-user-defined'
const iso8i = 'iso-8859-8-i'

const assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings, encoding) || encoding === xUserDefined || encoding === iso8i) return
  throw new RangeError('Unsupported encoding')
}

const single_byte_r = 0xff_fd

function getEncoding(encoding) {
  assertEncoding(encoding)
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 0xf7_80 + i)
  if (encoding === iso8i) encoding = 'iso-8859-8'
  const enc = single_byte_encodings[encoding]
  const deltas = enc.flatMap((x) => (Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x))
  return deltas.map((x, i) => (x === single_byte_r ? x : x + 128 + i))
}

const mappers = new Map()
const decoders = new Map()
const encmaps = new Map()

// Used only on Node.js, no reason to optimize for anything else
// E.g. avoiding .from and filling zero-initialized arr manually is faster on Hermes, but we avoid this codepath on Hermes completely
function encodingMapper(encoding) {
  const cached = mappers.get(encoding)
  if (cached) return cached

  const codes = getEncoding(encoding)
  const incomplete = codes.includes(single_byte_r)
  let map
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i) => i) // Unicode subset
      map.set(Uint16Array.from(codes), 128)
    }

    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start)) // copy to modify in-place, also those are 16-bit now
    let i = 0
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]]
      o[i + 1] = map[o[i + 1]]
      o[i + 2] = map[o[i + 2]]
      o[i + 3] = map[o[i + 3]]
      o[i + 4] = map[o[i + 4]]
      o[i + 5] = map[o[i + 5]]
      o[i + 6] = map[o[i + 6]]
      o[i + 7] = map[o[i + 7]]
    }

    for (const end = o.length; i < end; i++) o[i] = map[o[i]]
    return o
  }

  mappers.set(encoding, { mapper, incomplete })
  return { mapper, incomplete }
}

function encodingDecoder(encoding) {
  const cached = decoders.get(encoding)
  if (cached) return cached
  const isLatin1 = encoding === 'iso-8859-1'
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => latin1_decodeLatin1(arr) // native decoder is faster for ascii below

  let strings
  const codes = getEncoding(encoding)
  const incomplete = codes.includes(single_byte_r)
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes)
      while (allCodes.length < 256) allCodes.push(allCodes.length)
      strings = allCodes.map((c) => String.fromCharCode(c))
    }

    const prefixLen = latin1_asciiPrefix(arr)
    if (prefixLen === arr.length) return decodeAscii(arr)
    if (isLatin1) return latin1_decodeLatin1(arr) // TODO: check if decodeAscii with subarray is faster for small prefixes too
    const prefix = latin1_decodeLatin1(arr, 0, prefixLen) // TODO: check if decodeAscii with subarray is faster for small prefixes too
    const suffix = decode2string(arr, prefix.length, arr.length, strings)
    if (!loose && incomplete && suffix.includes('\uFFFD')) throw new TypeError(single_byte_E_STRICT)
    return prefix + suffix
  }

  decoders.set(encoding, decoder)
  return decoder
}

function single_byte_encodeMap(encoding) {
  const cached = encmaps.get(encoding)
  if (cached) return cached

  const codes = getEncoding(encoding)
  let max = 128
  while (codes.length < 128) codes.push(128 + codes.length)
  for (const code of codes) if (code > max && code !== single_byte_r) max = code
  const map = new Uint8Array(max + 1) // < 10 KiB for all except macintosh, 63 KiB for macintosh
  for (let i = 0; i < 128; i++) {
    map[i] = i
    if (codes[i] !== single_byte_r) map[codes[i]] = 128 + i
  }

  encmaps.set(encoding, map)
  return map
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/single-byte.node.js






function latin1Prefix(arr, start) {
  let p = start | 0
  const length = arr.length
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 0xe0) === 0x80) return p
    if ((arr[p + 1] & 0xe0) === 0x80) return p + 1
    if ((arr[p + 2] & 0xe0) === 0x80) return p + 2
    if ((arr[p + 3] & 0xe0) === 0x80) return p + 3
  }

  for (; p < length; p++) {
    if ((arr[p] & 0xe0) === 0x80) return p
  }

  return length
}

function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== 'boolean') throw new TypeError('loose option should be boolean')
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding) // asserts
    return (arr) => {
      _utils_assertU8(arr)
      if (arr.byteLength === 0) return ''
      if ((0,external_node_buffer_namespaceObject.isAscii)(arr)) return toBuf(arr).toString()
      return jsDecoder(arr, loose) // somewhy faster on Deno anyway, TODO: optimize?
    }
  }

  const isLatin1 = encoding === 'iso-8859-1'
  const latin1path = encoding === 'windows-1252'
  const { incomplete, mapper } = encodingMapper(encoding) // asserts
  return (arr) => {
    _utils_assertU8(arr)
    if (arr.byteLength === 0) return ''
    if (isLatin1 || (0,external_node_buffer_namespaceObject.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength) // .latin1Slice is faster than .asciiSlice

    // Node.js TextDecoder is broken, so we can't use it. It's also slow anyway

    let prefixBytes = latin1_asciiPrefix(arr)
    let prefix = ''
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes)
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes) // .latin1Slice is faster than .asciiSlice
      if (prefixBytes === arr.length) return prefix
    }

    const b = toBuf(mapper(arr, prefix.length)) // prefix.length can mismatch prefixBytes
    if (!platform_native_isLE) b.swap16()
    const suffix = b.ucs2Slice(0, b.byteLength)
    if (!loose && incomplete && suffix.includes('\uFFFD')) throw new TypeError(single_byte_E_STRICT)
    return prefix + suffix
  }
}

const NON_LATIN = /[^\x00-\xFF]/ // eslint-disable-line no-control-regex

function single_byte_node_encode(s, m) {
  const len = s.length
  let i = 0
  const b = Buffer.from(s, 'utf-16le') // aligned
  if (!isLE) b.swap16()
  const x = new Uint16Array(b.buffer, b.byteOffset, b.byteLength / 2)
  for (const len3 = len - 3; i < len3; i += 4) {
    const x0 = x[i], x1 = x[i + 1], x2 = x[i + 2], x3 = x[i + 3] // prettier-ignore
    const c0 = m[x0], c1 = m[x1], c2 = m[x2], c3 = m[x3] // prettier-ignore
    if (!(c0 && c1 && c2 && c3) && ((!c0 && x0) || (!c1 && x1) || (!c2 && x2) || (!c3 && x3))) return null // prettier-ignore
    x[i] = c0
    x[i + 1] = c1
    x[i + 2] = c2
    x[i + 3] = c3
  }

  for (; i < len; i++) {
    const x0 = x[i]
    const c0 = m[x0]
    if (!c0 && x0) return null
    x[i] = c0
  }

  return new Uint8Array(x)
}

function single_byte_node_latin1fromString(s) {
  if (typeof s !== 'string') throw new TypeError(E_STRING)
  if (NON_LATIN.test(s)) throw new TypeError(E_STRICT)
  const ab = new ArrayBuffer(s.length)
  Buffer.from(ab).latin1Write(s)
  return new Uint8Array(ab)
}

function createSinglebyteEncoder(encoding, { mode = 'fatal' } = {}) {
  // TODO: replacement, truncate (replacement will need varying length)
  if (mode !== 'fatal') throw new Error('Unsupported mode')
  if (encoding === 'iso-8859-1') return single_byte_node_latin1fromString
  const m = encodeMap(encoding) // asserts

  return (s) => {
    if (typeof s !== 'string') throw new TypeError(E_STRING)

    // Instead of an ASCII regex check, encode optimistically - this is faster
    // Check for 8-bit string with a regex though, this is instant on 8-bit strings so doesn't hurt the ASCII fast path
    if (!NON_LATIN.test(s)) {
      const byteLength = Buffer.byteLength(s)
      // ascii/latin1 coerces, we need to check
      if (byteLength === s.length) {
        const ab = new ArrayBuffer(byteLength)
        Buffer.from(ab).latin1Write(s)
        return new Uint8Array(ab)
      }
    }

    const res = single_byte_node_encode(s, m)
    if (!res) throw new TypeError(E_STRICT)
    return res
  }
}

const single_byte_node_latin1toString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteDecoder('iso-8859-1')))
const windows1252toString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteDecoder('windows-1252')))
const windows1252fromString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteEncoder('windows-1252')))

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.labels.js
// See https://encoding.spec.whatwg.org/#names-and-labels

/* eslint-disable @exodus/export-default/named */
// prettier-ignore
const labels = {
  'utf-8': ['unicode-1-1-utf-8', 'unicode11utf8', 'unicode20utf8', 'utf8', 'x-unicode20utf8'],
  'utf-16be': ['unicodefffe'],
  'utf-16le': ['csunicode', 'iso-10646-ucs-2', 'ucs-2', 'unicode', 'unicodefeff', 'utf-16'],
  'iso-8859-2': ['iso-ir-101'],
  'iso-8859-3': ['iso-ir-109'],
  'iso-8859-4': ['iso-ir-110'],
  'iso-8859-5': ['csisolatincyrillic', 'cyrillic', 'iso-ir-144'],
  'iso-8859-6': ['arabic', 'asmo-708', 'csiso88596e', 'csiso88596i', 'csisolatinarabic', 'ecma-114', 'iso-8859-6-e', 'iso-8859-6-i', 'iso-ir-127'],
  'iso-8859-7': ['csisolatingreek', 'ecma-118', 'elot_928', 'greek', 'greek8', 'iso-ir-126', 'sun_eu_greek'],
  'iso-8859-8': ['csiso88598e', 'csisolatinhebrew', 'hebrew', 'iso-8859-8-e', 'iso-ir-138', 'visual'],
  'iso-8859-8-i': ['csiso88598i', 'logical'],
  'iso-8859-16': [],
  'koi8-r': ['cskoi8r', 'koi', 'koi8', 'koi8_r'],
  'koi8-u': ['koi8-ru'],
  'windows-874': ['dos-874', 'iso-8859-11', 'iso8859-11', 'iso885911', 'tis-620'],
  ibm866: ['866', 'cp866', 'csibm866'],
  'x-mac-cyrillic': ['x-mac-ukrainian'],
  macintosh: ['csmacintosh', 'mac', 'x-mac-roman'],
  gbk: ['chinese', 'csgb2312', 'csiso58gb231280', 'gb2312', 'gb_2312', 'gb_2312-80', 'iso-ir-58', 'x-gbk'],
  gb18030: [],
  big5: ['big5-hkscs', 'cn-big5', 'csbig5', 'x-x-big5'],
  'euc-jp': ['cseucpkdfmtjapanese', 'x-euc-jp'],
  shift_jis: ['csshiftjis', 'ms932', 'ms_kanji', 'shift-jis', 'sjis', 'windows-31j', 'x-sjis'],
  'euc-kr': ['cseuckr', 'csksc56011987', 'iso-ir-149', 'korean', 'ks_c_5601-1987', 'ks_c_5601-1989', 'ksc5601', 'ksc_5601', 'windows-949'],
  'iso-2022-jp': ['csiso2022jp'],
  replacement: ['csiso2022kr', 'hz-gb-2312', 'iso-2022-cn', 'iso-2022-cn-ext', 'iso-2022-kr'],
  'x-user-defined': [],
}

for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`]
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`)
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`)
// prettier-ignore
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`)
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`)
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`]

// prettier-ignore
labels['windows-1252'].push('ansi_x3.4-1968', 'ascii', 'cp819', 'csisolatin1', 'ibm819', 'iso-8859-1', 'iso-ir-100', 'iso8859-1', 'iso88591', 'iso_8859-1', 'iso_8859-1:1987', 'l1', 'latin1', 'us-ascii')
// prettier-ignore
labels['windows-1254'].push('csisolatin5', 'iso-8859-9', 'iso-ir-148', 'iso8859-9', 'iso88599', 'iso_8859-9', 'iso_8859-9:1989', 'l5', 'latin5')
labels['iso-8859-10'].push('csisolatin6', 'iso-ir-157', 'l6', 'latin6')
labels['iso-8859-15'].push('csisolatin9', 'iso_8859-15', 'l9')

/* harmony default export */ const encoding_labels = (labels);

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.api.js
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function encoding_api_fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = encoding_api_fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.util.js
// Get a number of last bytes in an Uint8Array `u` ending at `len` that don't
// form a codepoint yet, but can be a part of a single codepoint on more data
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case 'utf-8': {
      // 0-3
      let p = 0
      while (p < 2 && p < len && (u[len - p - 1] & 0xc0) === 0x80) p++ // go back 0-2 trailing bytes
      if (p === len) return 0 // no space for lead
      const l = u[len - p - 1]
      if (l < 0xc2 || l > 0xf4) return 0 // not a lead
      if (p === 0) return 1 // nothing to recheck, we have only lead, return it. 2-byte must return here
      if (l < 0xe0 || (l < 0xf0 && p >= 2)) return 0 // 2-byte, or 3-byte or less and we already have 2 trailing
      const lower = l === 0xf0 ? 0x90 : l === 0xe0 ? 0xa0 : 0x80
      const upper = l === 0xf4 ? 0x8f : l === 0xed ? 0x9f : 0xbf
      const n = u[len - p]
      return n >= lower && n <= upper ? p + 1 : 0
    }

    case 'utf-16le':
    case 'utf-16be': {
      // 0-3
      const p = len % 2 // uneven byte length adds 1
      if (len < 2) return p
      const l = len - p - 1
      const last = enc === 'utf-16le' ? (u[l] << 8) ^ u[l - 1] : (u[l - 1] << 8) ^ u[l]
      return last >= 0xd8_00 && last < 0xdc_00 ? p + 2 : p // lone lead adds 2
    }
  }

  throw new Error('Unsupported encoding')
}

// Merge prefix `chunk` with `u` and return new combined prefix
// For u.length < 3, fully consumes u and can return unfinished data,
// otherwise returns a prefix with no unfinished bytes
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk
  const cl = chunk.length
  if (u.length < 3) {
    // No reason to bruteforce offsets, also it's possible this doesn't yet end the sequence
    const a = new Uint8Array(cl + u.length)
    a.set(chunk)
    a.set(u, cl)
    return a
  }

  // Slice off a small portion of u into prefix chunk so we can decode them separately without extending array size
  const t = new Uint8Array(cl + 3) // We have 1-3 bytes and need 1-3 more bytes
  t.set(chunk)
  t.set(u.subarray(0, 3), cl)

  // Stop at the first offset where unfinished bytes reaches 0 or fits into u
  // If that doesn't happen (u too short), just concat chunk and u completely (above)
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc) // 0-3
    if (unfinished <= i) {
      // Always reachable at 3, but we still need 'unfinished' value for it
      const add = i - unfinished // 0-3
      return add > 0 ? t.subarray(0, cl + add) : chunk
    }
  }

  // Unreachable
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.js
// We can't return native TextDecoder if it's present, as Node.js one is broken on windows-1252 and we fix that
// We are also faster than Node.js built-in on both TextEncoder and TextDecoder










const E_ENCODING = 'Unknown encoding'
const E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
const E_OPTIONS = 'The "options" argument must be of type object'
const replacementChar = '\uFFFD'
const multibyteSet = new Set(['big5', 'euc-kr', 'euc-jp', 'iso-2022-jp', 'shift_jis', 'gbk', 'gb18030']) // prettier-ignore
let createMultibyteDecoder, multibyteEncoder

let labelsMap
// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
// https://encoding.spec.whatwg.org/#names-and-labels
function normalizeEncoding(label) {
  // fast path
  if (label === 'utf-8' || label === 'utf8' || label === 'UTF-8' || label === 'UTF8') return 'utf-8'
  if (label === 'windows-1252' || label === 'ascii' || label === 'latin1') return 'windows-1252'
  // full map
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null // must be ASCII (with ASCII whitespace)
  const low = `${label}`.trim().toLowerCase()
  if (Object.hasOwn(encoding_labels, low)) return low
  if (!labelsMap) {
    labelsMap = new Map()
    for (const [name, aliases] of Object.entries(encoding_labels)) {
      for (const alias of aliases) labelsMap.set(alias, name)
    }
  }

  const mapped = labelsMap.get(low)
  if (mapped) return mapped
  return null
}

const uppercasePrefixes = new Set(['utf', 'iso', 'koi', 'euc', 'ibm', 'gbk'])

// Unlike normalizeEncoding, case-sensitive
// https://encoding.spec.whatwg.org/#names-and-labels
function labelToName(label) {
  const enc = normalizeEncoding(label)
  if (enc === 'utf-8') return 'UTF-8' // fast path
  if (!enc) return enc
  if (uppercasePrefixes.has(enc.slice(0, 3))) return enc.toUpperCase()
  if (enc === 'big5') return 'Big5'
  if (enc === 'shift_jis') return 'Shift_JIS'
  return enc
}

const isMultibyte = (enc) => multibyteSet.has(enc)
function setMultibyte(createDecoder, createEncoder) {
  createMultibyteDecoder = createDecoder
  multibyteEncoder = createEncoder
}

function getMultibyteEncoder() {
  if (!multibyteEncoder) throw new Error(E_MULTI)
  return multibyteEncoder
}

const encoding_define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false })

function isAnyUint8Array(x) {
  if (x instanceof Uint8Array) return true
  if (!x || !ArrayBuffer.isView(x) || x.BYTES_PER_ELEMENT !== 1) return false
  return Object.prototype.toString.call(x) === '[object Uint8Array]'
}

function unicodeDecoder(encoding, loose) {
  if (encoding === 'utf-8') return loose ? utf8toStringLoose : utf8toString // likely
  const form = encoding === 'utf-16le' ? 'uint8-le' : 'uint8-be'
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form)
}

class encoding_TextDecoder {
  #decode
  #unicode
  #multibyte
  #chunk
  #canBOM

  constructor(encoding = 'utf-8', options = {}) {
    if (typeof options !== 'object') throw new TypeError(E_OPTIONS)
    const enc = normalizeEncoding(encoding)
    if (!enc || enc === 'replacement') throw new RangeError(E_ENCODING)
    encoding_define(this, 'encoding', enc)
    encoding_define(this, 'fatal', !!options.fatal)
    encoding_define(this, 'ignoreBOM', !!options.ignoreBOM)
    this.#unicode = enc === 'utf-8' || enc === 'utf-16le' || enc === 'utf-16be'
    this.#multibyte = !this.#unicode && isMultibyte(enc)
    this.#canBOM = this.#unicode && !this.ignoreBOM
  }

  get [Symbol.toStringTag]() {
    return 'TextDecoder'
  }

  decode(input, options = {}) {
    if (typeof options !== 'object') throw new TypeError(E_OPTIONS)
    const stream = !!options.stream
    let u = input === undefined ? new Uint8Array() : encoding_api_fromSource(input)
    const empty = u.length === 0 // also can't be streaming after next line
    if (empty && stream) return '' // no state change

    if (this.#unicode) {
      let prefix
      if (this.#chunk) {
        const merged = mergePrefix(u, this.#chunk, this.encoding)
        if (u.length < 3) {
          u = merged // might be unfinished, but fully consumed old u
        } else {
          prefix = merged // stops at complete chunk
          const add = prefix.length - this.#chunk.length
          if (add > 0) u = u.subarray(add)
        }

        this.#chunk = null
      } else if (empty) {
        this.#canBOM = !this.ignoreBOM // not streaming
        return ''
      }

      // For non-stream utf-8 we don't have to do this as it matches utf8toStringLoose already
      // For non-stream loose utf-16 we still have to do this as this API supports uneven byteLength unlike utf16toStringLoose
      let suffix = ''
      if (stream || (!this.fatal && this.encoding !== 'utf-8')) {
        const trail = unfinishedBytes(u, u.byteLength, this.encoding)
        if (trail > 0) {
          if (stream) {
            this.#chunk = Uint8Array.from(u.subarray(-trail)) // copy
          } else {
            // non-fatal mode as already checked
            suffix = replacementChar
          }

          u = u.subarray(0, -trail)
        }
      }

      let seenBOM = false
      if (this.#canBOM) {
        const bom = this.#findBom(prefix ?? u)
        if (bom) {
          seenBOM = true
          if (prefix) {
            prefix = prefix.subarray(bom)
          } else {
            u = u.subarray(bom)
          }
        }
      } else if (!stream && !this.ignoreBOM) {
        this.#canBOM = true
      }

      if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal)
      try {
        const res = (prefix ? this.#decode(prefix) : '') + this.#decode(u) + suffix
        // "BOM seen" is set on the current decode call only if it did not error, in "serialize I/O queue" after decoding
        if (stream && (seenBOM || res.length > 0)) this.#canBOM = false
        return res
      } catch (err) {
        this.#chunk = null // reset unfinished chunk on errors
        // The correct way per spec seems to be not destroying the decoder state (aka BOM here) in stream mode
        // See also multi-byte.js
        throw err
      }

      // eslint-disable-next-line no-else-return
    } else if (this.#multibyte) {
      if (!createMultibyteDecoder) throw new Error(E_MULTI)
      if (!this.#decode) this.#decode = createMultibyteDecoder(this.encoding, !this.fatal) // can contain state!
      return this.#decode(u, stream)
    } else {
      if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal)
      return this.#decode(u)
    }
  }

  #findBom(u) {
    switch (this.encoding) {
      case 'utf-8':
        return u.byteLength >= 3 && u[0] === 0xef && u[1] === 0xbb && u[2] === 0xbf ? 3 : 0
      case 'utf-16le':
        return u.byteLength >= 2 && u[0] === 0xff && u[1] === 0xfe ? 2 : 0
      case 'utf-16be':
        return u.byteLength >= 2 && u[0] === 0xfe && u[1] === 0xff ? 2 : 0
    }

    /* c8 ignore next */
    throw new Error('Unreachable')
  }
}

class encoding_TextEncoder {
  constructor() {
    encoding_define(this, 'encoding', 'utf-8')
  }

  get [Symbol.toStringTag]() {
    return 'TextEncoder'
  }

  encode(str = '') {
    if (typeof str !== 'string') str = `${str}`
    return utf8fromStringLoose(str) // non-pooled
  }

  encodeInto(str, target) {
    if (typeof str !== 'string') str = `${str}`
    if (!isAnyUint8Array(target)) throw new TypeError('Target must be an Uint8Array')
    if (target.buffer.detached) return { read: 0, written: 0 } // Until https://github.com/whatwg/encoding/issues/324 is resolved

    const tlen = target.length
    if (tlen < str.length) str = str.slice(0, tlen)
    let u8 = utf8fromStringLoose(str)
    let read
    if (tlen >= u8.length) {
      read = str.length
    } else if (u8.length === str.length) {
      if (u8.length > tlen) u8 = u8.subarray(0, tlen) // ascii can be truncated
      read = u8.length
    } else {
      u8 = u8.subarray(0, tlen)
      const unfinished = unfinishedBytes(u8, u8.length, 'utf-8')
      if (unfinished > 0) u8 = u8.subarray(0, u8.length - unfinished)

      // We can do this because loose str -> u8 -> str preserves length, unlike loose u8 -> str -> u8
      // Each unpaired surrogate (1 charcode) is replaced with a single charcode
      read = utf8toStringLoose(u8).length // FIXME: Converting back is very inefficient
    }

    try {
      target.set(u8)
    } catch {
      return { read: 0, written: 0 } // see above, likely detached but no .detached property support
    }

    return { read, written: u8.length }
  }
}

const E_NO_STREAMS = 'TransformStream global not present in the environment'

// https://encoding.spec.whatwg.org/#interface-textdecoderstream
class TextDecoderStream {
  constructor(encoding = 'utf-8', options = {}) {
    if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS)
    const decoder = new encoding_TextDecoder(encoding, options)
    const transform = new TransformStream({
      transform: (chunk, controller) => {
        const value = decoder.decode(encoding_api_fromSource(chunk), { stream: true })
        if (value) controller.enqueue(value)
      },
      flush: (controller) => {
        // https://streams.spec.whatwg.org/#dom-transformer-flush
        const value = decoder.decode()
        if (value) controller.enqueue(value)
        // No need to call .terminate() (Node.js is wrong)
      },
    })

    encoding_define(this, 'encoding', decoder.encoding)
    encoding_define(this, 'fatal', decoder.fatal)
    encoding_define(this, 'ignoreBOM', decoder.ignoreBOM)
    encoding_define(this, 'readable', transform.readable)
    encoding_define(this, 'writable', transform.writable)
  }

  get [Symbol.toStringTag]() {
    return 'TextDecoderStream'
  }
}

// https://encoding.spec.whatwg.org/#interface-textencoderstream
// Only UTF-8 per spec
class TextEncoderStream {
  constructor() {
    if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS)
    let lead
    const transform = new TransformStream({
      // https://encoding.spec.whatwg.org/#encode-and-enqueue-a-chunk
      // Not identical in code, but reuses loose mode to have identical behavior
      transform: (chunk, controller) => {
        let s = String(chunk) // DOMString, might contain unpaired surrogates
        if (s.length === 0) return
        if (lead) {
          s = lead + s
          lead = null
        }

        const last = s.charCodeAt(s.length - 1) // Can't come from previous lead due to length check
        if ((last & 0xfc_00) === 0xd8_00) {
          lead = s[s.length - 1]
          s = s.slice(0, -1)
        }

        if (s) controller.enqueue(utf8fromStringLoose(s))
      },
      // https://encoding.spec.whatwg.org/#encode-and-flush
      flush: (controller) => {
        if (lead) controller.enqueue(Uint8Array.of(0xef, 0xbf, 0xbd))
      },
    })

    encoding_define(this, 'encoding', 'utf-8')
    encoding_define(this, 'readable', transform.readable)
    encoding_define(this, 'writable', transform.writable)
  }

  get [Symbol.toStringTag]() {
    return 'TextEncoderStream'
  }
}

// https://encoding.spec.whatwg.org/#decode
// Warning: encoding sniffed from BOM takes preference over the supplied one
// Warning: lossy, performs replacement, no option of throwing
// Completely ignores encoding and even skips validation when BOM is found
// Unlike TextDecoder public API, additionally supports 'replacement' encoding
function legacyHookDecode(input, fallbackEncoding = 'utf-8') {
  let u8 = encoding_api_fromSource(input)
  const bomEncoding = getBOMEncoding(u8)
  if (bomEncoding) u8 = u8.subarray(bomEncoding === 'utf-8' ? 3 : 2)
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding) // "the byte order mark is more authoritative than anything else"

  if (enc === 'utf-8') return utf8toStringLoose(u8)
  if (enc === 'utf-16le' || enc === 'utf-16be') {
    let suffix = ''
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc))
    }

    return utf16toStringLoose(u8, enc === 'utf-16le' ? 'uint8-le' : 'uint8-be') + suffix
  }

  if (!Object.hasOwn(encoding_labels, enc)) throw new RangeError(E_ENCODING)

  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI)
    return createMultibyteDecoder(enc, true)(u8)
  }

  // https://encoding.spec.whatwg.org/#replacement-decoder
  // On non-streaming non-fatal case, it just replaces any non-empty input with a single replacement char
  if (enc === 'replacement') return input.byteLength > 0 ? replacementChar : ''

  return createSinglebyteDecoder(enc, true)(u8)
}

function isomorphicDecode(input) {
  return latin1toString(fromSource(input))
}

function isomorphicEncode(str) {
  return latin1fromString(str)
}

;// CONCATENATED MODULE: ./lib/src/util/text.js

/** UTF-8, unless a byte-order mark says otherwise. */
function text_decodeText(bytes) {
    return legacyHookDecode(bytes, 'utf-8');
}
/** A slice keeps its whole log or path in memory, and a join makes a new string. */
function ownCopy(text) {
    return [text.slice(0, 1), text.slice(1)].join('');
}
/** Nothing if the text is not JSON. */
function text_parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function head(text, length) {
    if (text.length <= length)
        return text;
    return text.slice(0, isLowSurrogate(text, length) ? length - 1 : length);
}
function shorten(text, length) {
    return text.length <= length ? text : `${head(text, length - 1)}…`;
}
/** For error messages, whose reason tends to come last. */
function shortenMiddle(text, length) {
    if (text.length <= length)
        return text;
    const from = text.length - Math.ceil(length / 2);
    return `${head(text, Math.floor(length / 2) - 1)}…${text.slice(isLowSurrogate(text, from) ? from + 1 : from)}`;
}
function isLowSurrogate(text, index) {
    return (text.charCodeAt(index) & 0xfc00) === 0xdc00;
}
/** One pattern from its wordings. */
function anyOf(...wordings) {
    return new RegExp(wordings.map(({ source }) => source).join('|'));
}
/** One of the wordings, after any indent. Without the look ahead, each would be tried again at every space. */
function indented(...wordings) {
    return new RegExp(`^ *(?! )(?:${anyOf(...wordings).source})`);
}

;// CONCATENATED MODULE: ./lib/src/model/messages.js

const LONGEST = 160;
/** A message with what varies from crate to crate masked, so that like errors group. */
function mask(message) {
    const masked = messages_withoutLevel(message.slice(0, 3 * LONGEST))
        .replace(/^= note: /, '')
        .replace(/`[^`]*`|"[^"]*"|(?<!\w)'[^']*'(?!\w)|(?<![^\s(=])[^\s(=/]*\/\S*/g, '_')
        .replace(/\b(?:0x[0-9a-f]+|\d[\d.]*)\b/g, 'N');
    return head(masked, LONGEST).trim();
}
function messages_isLintName(code) {
    return !/^E\d+$/.test(code);
}
/** A lint goes by its name alone, and any other error by its code and masked message. */
function errorSignature(code, message) {
    if (code === undefined)
        return mask(message);
    return messages_isLintName(code) ? code : `${code}: ${mask(message)}`;
}
function headline(level) {
    return new RegExp(`^(?:(\\S+):(\\d+):\\d+: )?${level}(?:\\[(\\w+)\\])?: `);
}
/** Its groups are the file, the line and the code. */
const ERROR_HEADLINE = headline('error');
const WARNING_HEADLINE = headline('warning');
function messages_withoutLevel(text) {
    return text.replace(ERROR_HEADLINE, '');
}

;// CONCATENATED MODULE: ./lib/src/log/line.js
/** Stands where a repair took a line away, so that the lines after it keep their numbers. */
const JOINED_LINE = '\v';
const LONGEST_MATCHED = 4000;
/** Drops the middle of a very long line, which bounds the time that any pattern can take on it. */
function bounded(text) {
    if (text.length <= LONGEST_MATCHED)
        return text;
    return `${text.slice(0, LONGEST_MATCHED / 2)} ... ${text.slice(-LONGEST_MATCHED / 2)}`;
}
function lineStart(text, at) {
    return text.lastIndexOf('\n', at) + 1;
}
function lineEnd(text, from) {
    const end = text.indexOf('\n', from);
    return end < 0 ? text.length : end;
}
function countLines(text, from, to) {
    let lines = 0;
    for (let offset = from; offset < to; offset = lineEnd(text, offset) + 1)
        lines++;
    return lines;
}
/** Where a sticky pattern's match at `offset` ends, or -1. */
function endOfMatch(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.test(text) ? pattern.lastIndex : -1;
}
function indentOf(text) {
    let indent = 0;
    while (indent < text.length && text.charCodeAt(indent) === 0x20)
        indent++;
    return indent;
}
function isBlank(text) {
    return text === '' || (text.charCodeAt(text.length - 1) <= 0x20 && text.trim() === '');
}
/** The number in the file of the log's own `line`. */
function numberOf({ firstLine, newlinesLost }, line) {
    return newlinesLost ? firstLine : firstLine + line - 1;
}
function forEachLine(log, from, to, visit) {
    for (let { offset, line } = from; offset < to; line++) {
        const end = lineEnd(log.text, offset);
        if (end !== offset + 1 || log.text[offset] !== JOINED_LINE)
            visit(offset, end, numberOf(log, line));
        offset = end + 1;
    }
}
const PIECE_LENGTH = 256 * 1024;
/** Applies a change of single lines to some at a time. One `replace` with millions of matches takes gigabytes. */
function inPieces(text, change) {
    if (text.length <= PIECE_LENGTH)
        return change(text);
    const changed = [];
    for (let from = 0; from < text.length;)
        changed.push(Buffer.from(change(text.slice(from, (from = lineEnd(text, from + PIECE_LENGTH) + 1)))));
    return Buffer.concat(changed).toString();
}
const START_OF_TEXT = { offset: 0, line: 1 };

;// CONCATENATED MODULE: ./lib/src/log/tests/nextest/wording.js
/** Nextest's words, for the code that finds, repairs and shortens logs before any runner reads them. */
const NEXTEST = {
    begins: /Starting \d+ tests? across /,
    beginsOrEnds: /^ *(?:Starting|Summary) /,
    testPassed: /^ *PASS \[/,
    testEnded: /^ *(?:TRY \d+ )?[A-Z][A-Z +-]{2,20} \[/,
    testKilled: /^(?:SIG|TRY \d+ )KILL \[/,
    runFailed: /error: test run failed/,
    /** The space before its progress and its headings, in a log that lost its newlines. */
    lineStart: / (?=Starting \d+ tests? across |(?<!TRY \d{1,3} |\+ )(?:TRY \d+ )?(?:[A-Z][A-Z+-]{2,12}|Summary) \[[ >\d.]{1,12}s\] |(?:Cancell?ing|Killing) due to |(?:std(?:out|err)|output) ─|─{12})/,
};

;// CONCATENATED MODULE: ./lib/src/log/cargo/line-patterns.js
/** The lines of cargo, rustc and docker that give a log its structure. */


const VERBS = 'Adding|Blocking|Checking|Compiling|Doc-tests|Documenting|Downgrading|Downloaded|Downloading|Executable|' +
    'Finished|Fixed|Fixing|Fresh|Generated|Installing|Locking|Migrating|Removing|Running|Scraping|Unpacking|Updating';
/** Cargo right-aligns these verbs to this column, which tells them from a nested cargo's. */
const VERB_COLUMN = 12;
const STATUS = indented(new RegExp(`(?:${VERBS}) `));
const ANNOUNCEMENT = /^ *(?:Compiling|Checking|Documenting) (\S+) v(\d\S*)(?: \((.*)\))?/;
/** The second form is cargo-semver-checks'. */
const FINISHED = /^ *Finished (?:(?:`[^`]+` profile|[\w-]+) \[[^\]]*\] target\(s\) in |\[ *[\d.]+s\] [\w-]+$)/;
const SEMVER_BROKEN = /^--- failure \w+: |^ *(?:Summary|Final \[[^\]]*\]) semver requires new /;
/** Cargo-semver-checks puts these around the output of a build that failed. */
const SEMVER_BUILD_FAILED = /^error: (?:running cargo-doc on|failed to build rustdoc for) (?:crate )?'?([\w-]+)/;
/** Miri reports in the compiler's voice, though the program compiled and was running. */
const MIRI_ERROR = /error: (?:Undefined Behavior|unsupported operation|abnormal termination|memory leaked|resource exhaustion|deadlock): |error: the (?:evaluated program (?:leaked|deadlocked)|main thread terminated without)/;
const FORMAT_DIFF = /^Diff in .+(?::| at line )\d+:$/;
/** Errors that are cargo's or the compiler's by their words, wherever they stand. */
const CARGO_ERROR = anyOf(/error\[E\d{4}\]: |error: (?:[Cc]ould not (?:compile|document|execute process|find) `|linking with `|linker `|(?:doc)?test failed)/, /error: failed to (?:parse (?:manifest|lock file)|load (?:manifest|source|checksum)|select a version|run custom build|calculate checksum)/, /error: failed to (?:(?:get|download|download from|read|compile|run) `|download replaced source|verify the checksum)/, /error: (?:no matching package|package `|rustc \S+ is not supported|the lock file |the listed checksum|current package believes|manifest path `)/);
const COULD_NOT_BUILD = /^error: [Cc]ould not (?:compile|document) `([^`]+)`(?: \(([^)]+)\))?/;
const BUILD_FAILED = /^error: (?:[Cc]ould not (?:compile|document) `|failed to run custom build command for `|build script logged errors|build failed$)/;
const SCRIPT_FAILED = 'error: failed to run custom build command';
/** Cargo rejects what a build script printed. */
const SCRIPT_ERROR = /^error: (?:[\w-]+@\d\S*: |.{0,200}\b(?:in|from|by) build script of `|the `cargo::` syntax for build script)/;
const TESTS_FAILED = new RegExp(`^(?:${anyOf(/error: (?:(?:doc)?test failed(?:, to rerun pass | *$)|bench failed|\d+ targets? failed)/, NEXTEST.runFailed).source})`);
const PROCESS_EXITED = /^ *(?:process didn't exit successfully|failed to parse process output): `/;
const NEVER_EXECUTED = /^ *could not execute process `/;
const FETCH_RETRIED = 'warning: spurious network error';
/** A line of quoted source, or the markers under it. */
const SNIPPET = indented(/\d+ *[|+~-](?: |$)|\||\.\.\.(?: *$| +\|)/);
const LOCATION = /^ *(?:-->|:::) (.+?):(\d+):\d+/;
const BACKTRACE = indented(/\d+: +\S|at [^ ]+$|[Ss]tack backtrace:|note: (?:[Rr]un with|Some details are omitted, run with) `RUST_BACKTRACE/);
const DOCKER = /^(?:docker: |Error response from daemon|Cannot connect to the Docker daemon|error during connect|failed to connect to the docker API|(?:Got )?permission denied while trying to connect to the [Dd]ocker|Error(?::| response:) No such (?:container|image|object)|Error: failed to start containers|OCI runtime |standard_init_linux\.go|error waiting for container|ERRO\[\d+\] |time="[^"]+" level=(?:error|fatal) |request returned \S.* for API route|rpc error: |unable to upgrade to tcp|(?:error|Error) (?:attaching|sending stdin) to container)/;
/** Of a command that failed, only the way it ended counts. */
function howItExited(text) {
    return text.slice(text.lastIndexOf('` (') + 2);
}

;// CONCATENATED MODULE: ./lib/src/log/long-output.js
/**
 * A line takes far more memory as an object than as text. So from the middle of a very long output, only the lines
 * that can decide something are read.
 */



/** At each end. Crater keeps half as many of a whole log. */
const LINES_READ_WHOLE = 20_000;
const MOST_FAILED_TESTS = 10_000;
/** Each kind has its own allowance, so that a flood of one cannot crowd out another. The first that fits counts. */
const DECIDING = [
    { pattern: anyOf(BUILD_FAILED, TESTS_FAILED), most: 500, linesAfter: 100 },
    {
        pattern: /^(?:exit status: |Process completed |The (?:op|run|job|act)|\{"reason":"build-finished")|\b(?:Killed|Terminated)\b/,
        most: 500,
    },
    {
        pattern: /^(?:error[:[]|\S{1,400}:\d+:\d+: error|\{"reason":.*"level":"error)/,
        most: 500,
        linesAfter: 40,
    },
    {
        pattern: anyOf(FINISHED, /^running \d|^test result: |^\{ "type": "suite"|^ *(?:Running|Doc-tests) /, NEXTEST.beginsOrEnds),
        most: 10_000,
    },
    {
        pattern: anyOf(/^test \S.* \.\.\. (?:ok|ignored)|^\{ "type": "test".*"event": "ok"/, NEXTEST.testPassed),
        most: 100_000,
    },
    {
        pattern: anyOf(/^test \S.* \.\.\.|^\S+ --- FAILED|^FAILED|^\{ "type": "test".*"event": "failed"/, NEXTEST.testEnded),
        most: MOST_FAILED_TESTS,
    },
    { pattern: /^(?: *thread '|---- |failures:|memory allocation)/, most: 2000, linesAfter: 12 },
    { pattern: /^ {1,12}[A-Z][a-z]+ |^(?:warning: )?[Pp]atch `/, most: 10_000 },
];
const MAY_DECIDE = anyOf(...DECIDING.map(({ pattern }) => pattern));
/** Asked about each line of an output in turn. */
class LineChooser {
    lineCount;
    /** An allowance ran out, so a line that could have decided something was left out. */
    ranOut = false;
    index = 0;
    chosenOfKind = [];
    linesAfter = 0;
    inFailureList = false;
    failuresListed = 0;
    constructor(lineCount) {
        this.lineCount = lineCount;
    }
    chooses(text) {
        const index = this.index++;
        // The harness's closing list is trusted over all else, so a part of it would hide the other failures.
        const isListed = this.inFailureList && text.startsWith('    ');
        this.inFailureList = isListed || text.startsWith('failures:');
        if (isListed && this.failuresListed++ < MOST_FAILED_TESTS)
            return true;
        if (index < LINES_READ_WHOLE || index >= this.lineCount - LINES_READ_WHOLE)
            return true;
        this.ranOut ||= isListed;
        const kind = MAY_DECIDE.test(text) ? DECIDING.findIndex(({ pattern }) => pattern.test(text)) : undefined;
        if (kind === undefined)
            return this.linesAfter-- > 0;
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
}

;// CONCATENATED MODULE: ./lib/src/log/repair/glued-lines.js
/** A test that leaves its last line unfinished has cargo's next line glued to it. */


/** Each runs to the end of the line, which a quotation in a test's message does not. */
const GLUED = new RegExp(`(?:${anyOf(/error: (?:doc)?test failed, to rerun pass [`'][^`']{1,400}[`']/, /error: \d+ targets? failed:/, NEXTEST.runFailed, / {5}Running (?:unittests )?\S{1,400} \(\S{1,1000}\)/, / {3}Doc-tests \w+/).source})\\s*$`);
/** The line, or its two parts. */
function unglue(line) {
    const { text } = line;
    if (!text.includes('error: ') && !text.includes('   Running ') && !text.includes('   Doc-tests '))
        return [line];
    const at = GLUED.exec(text)?.index ?? 0;
    // Indented, it is a quotation: nextest shows what a test printed so.
    if (text.slice(0, at).trim() === '')
        return [line];
    return [
        { ...line, text: text.slice(0, at) },
        { ...line, text: text.slice(at) },
    ];
}

;// CONCATENATED MODULE: ./lib/src/log/repair/quoted-errors.js
/** A tool that ran cargo and kept its output may give cargo's error in the middle of a line of its own. */


/** An error after a colon, or inside a string. */
const QUOTED_ERROR = /(?<=: {1,8}|["'(]|\\n)error(?:\[E\d+\])?: /g;
const BEGINS_AS_CARGOS = new RegExp(`^(?:${CARGO_ERROR.source})`);
const SAYS_IT_FAILED = /fail|error|stderr|exited|Caused by/i;
/** The compiler quotes source, and cargo passes a build script's warnings on. */
const CARGOS_OWN = /^ *(?:warning|note|help): |^ *\d* +[|=] /;
const MOST_QUOTES_TRIED = 100;
const ESCAPES = { n: '\n', r: '', t: '\t' };
/** Cargo's lines, if this one quotes them. */
function unquote({ number, text }) {
    const at = text.search(QUOTED_ERROR);
    if (at < 0)
        return undefined;
    const [tool, quoted] = [text.slice(0, at), text.slice(at)];
    const isCargos = /\bcargo\b/i.test(tool) || BEGINS_AS_CARGOS.test(quoted);
    if (!isCargos || !SAYS_IT_FAILED.test(tool) || CARGOS_OWN.test(tool))
        return undefined;
    if (!/(?:"|\\n)$/.test(tool))
        return [{ number, text: quoted }];
    const [escaped = ''] = /^(?:[^"\\]|\\.)*/.exec(quoted) ?? [];
    return escaped
        .replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter)
        .split('\n')
        .map((part) => ({ number, text: part }));
}
function quotesCargo(text) {
    let tried = 0;
    for (const { index } of text.matchAll(QUOTED_ERROR)) {
        const line = text.slice(lineStart(text, index), lineEnd(text, index));
        if (unquote({ number: 0, text: bounded(line) }))
            return true;
        if (++tried === MOST_QUOTES_TRIED)
            break;
    }
    return false;
}

;// CONCATENATED MODULE: ./lib/src/util/collections.js
/** By code unit, so that no result depends on the machine's locale. */
function compareText(a = '', b = '') {
    return a < b ? -1 : a > b ? 1 : 0;
}
// Made on first use: it takes 15 ms, and most runs and every worker never need it.
let numeric;
/** `pr-1-2` before `pr-1-10`. */
function compareNumerically(a = '', b = '') {
    numeric ??= new Intl.Collator('en', { numeric: true });
    return numeric.compare(a, b) || compareText(a, b);
}
function sortedUnique(items) {
    const known = [...items].filter((item) => item !== undefined);
    return known.length < 2 ? known : [...new Set(known)].sort();
}
function collections_getOrAdd(map, key, make) {
    let value = map.get(key);
    if (value === undefined)
        map.set(key, (value = make()));
    return value;
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Reports leave out what is empty. */
function orNothing(items) {
    return items.length > 0 ? items : undefined;
}
/** The groups of `groupBy`, without their keys. */
function grouped(items, keyOf) {
    return [...groupBy(items, keyOf).values()];
}
/** The first item that has each key. */
function distinctBy(items, keyOf) {
    return grouped(items, keyOf).map(([first]) => first);
}
/** For lists whose items are written as `condition && item`. */
function present(items) {
    return items.filter((item) => Boolean(item));
}
/** The last item that has each key, in the order of the keys. */
function sortedDistinct(items, keyOf, compare = compareText) {
    const byKey = new Map(items.map((item) => [keyOf(item), item]));
    return [...byKey].sort(([a], [b]) => compare(a, b)).map(([, item]) => item);
}

;// CONCATENATED MODULE: ./lib/src/crater/crate-id.js
/** Crater's ids for crates: `reg/<name>/<version>`, `gh/<org>/<repo>`, `local/…`, `path/…` and `git/…`. */
const COMMIT_SUFFIX = /\/[0-9a-f]{40}$/;
/** `sha-1-0.10.1` splits at the last dash before the first dot, since names have no dots. */
function splitNameAndVersion(text) {
    const dash = text.lastIndexOf('-', text.indexOf('.'));
    return dash > 0 ? { name: text.slice(0, dash), version: text.slice(dash + 1) } : undefined;
}
function registryId(nameAndVersion) {
    const parts = splitNameAndVersion(nameAndVersion);
    return parts && `reg/${parts.name}/${parts.version}`;
}
function repositoryId(url) {
    const github = /^https:\/\/github\.com\/([^/]+\/[^/]+)/.exec(url)?.[1];
    return github ? `gh/${github}` : `git/${escapeForId(url)}`;
}
/** Percent-encodes every byte but ASCII letters and digits. */
function escapeForId(text) {
    return text.replace(/[^A-Za-z0-9]+/g, percentEncode);
}
function percentEncode(text) {
    return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
}
/** Lenient: crater never escapes `%` itself, so a stray one is just text. */
function percentDecode(text) {
    if (!text.includes('%'))
        return text;
    return text.replace(/(?:%[0-9A-F]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}
/** From the crate as a log's header spells it. */
function idFromHeader(crate) {
    if (crate.endsWith(' (local)'))
        return `local/${crate.slice(0, -' (local)'.length)}`;
    const bare = crate.replace(COMMIT_SUFFIX, '');
    if (bare.includes('%3A%2F%2F'))
        return `git/${bare}`;
    if (bare.includes('/'))
        return `gh/${bare}`;
    return registryId(bare) ?? `path/${bare}`;
}
const SOURCES = (/* unused pure expression or super */ null && (['reg', 'gh', 'local', 'path', 'git']));
/** Only a crate of the registry has a version. A repository's name is `org/repo`. */
function parseCrateId(id) {
    const source = SOURCES.find((prefix) => id.startsWith(`${prefix}/`));
    const rest = source ? id.slice(source.length + 1) : id;
    if (source !== 'reg')
        return { source, name: rest };
    const [name = '', version] = rest.split('/');
    return { source, name, version };
}
function isCraterId(id) {
    return parseCrateId(id).source !== undefined;
}
/** What a retry matches by, since it builds the newest version. */
function withoutVersion(id) {
    const { source, name } = parseCrateId(id);
    return source === 'reg' ? `reg/${name}` : id;
}
/** The crate as it is called when it is someone's dependency. */
function asPackage(id) {
    const { name, version } = parseCrateId(id);
    return version ? { name, version } : undefined;
}
/** `serde 1.0.0`, `org/repo`. */
function displayName(id) {
    const { source, name, version } = parseCrateId(id);
    return version
        ? `${name} ${version}`
        : source === 'reg' || source === 'gh'
            ? name
            : id.replace(/(?<=\w)\.(?:log|txt)$/, '');
}
const LONGEST_PATH = 50;
/** Enough of a path to tell a log from its neighbours, where there is little room. */
function shortPath(path) {
    const parts = path.split('/');
    // Crater calls its logs `log.txt`, so it takes the folders to name one.
    return parts.slice(parts.at(-1) === 'log.txt' ? -3 : -2).join('/');
}
/** A plain log's crate is known by its path, which may be long. */
function shortName(id) {
    const name = displayName(id);
    return isCraterId(id) || name.length <= LONGEST_PATH || shortPath(name) === name
        ? name
        : `…/${shortPath(name)}`;
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/paths.js
/** Where cargo and rustc keep source code, as the paths in a log show it. */

/** Source for patterns. The folder after the first is a package's `name-version`; after the second, a repository's. */
const REGISTRY_SOURCES = String.raw `[\\/]registry[\\/]src[\\/][^\\/]{1,200}[\\/]`;
const GIT_CHECKOUTS = String.raw `[\\/]git[\\/]checkouts[\\/]`;
const FETCHED_SOURCES = `(?:${REGISTRY_SOURCES}|${GIT_CHECKOUTS})`;
/** `--remap-path-prefix` may leave no more than the registry's own folder. */
const REGISTRY_ALONE = String.raw `^(?:registry[\\/])?(?:src[\\/])?[\w.-]{1,100}\.[a-z]+-[0-9a-f]{16}[\\/]`;
const REGISTRY_FOLDER = new RegExp(`(?:${REGISTRY_SOURCES}|${REGISTRY_ALONE})([^\\\\/]{1,200})[\\\\/]`);
const GIT_FOLDER = new RegExp(`${GIT_CHECKOUTS}([^\\\\/]{1,200})-[0-9a-f]{16}[\\\\/]`);
function registryPackageAt(path) {
    const folder = path && REGISTRY_FOLDER.exec(path)?.[1];
    return folder ? splitNameAndVersion(folder) : undefined;
}
function gitRepositoryAt(path) {
    return path && GIT_FOLDER.exec(path)?.[1];
}
function isAbsolutePath(path) {
    return /^(?:\/|\\\\|[A-Za-z]:[\\/])/.test(path);
}
/** The compiler gives a workspace's own files from its root. A relative path can still lead into cargo's cache. */
function isInWorkspace(path) {
    return !isAbsolutePath(path) && !REGISTRY_FOLDER.test(path) && !GIT_FOLDER.test(path);
}
function isInStd(path) {
    return /^(?:\/rustc\/\w+[\\/]|.*[\\/]rustlib[\\/]src[\\/]rust[\\/])?library[\\/](?:core|alloc|std)[\\/]/.test(path ?? '');
}
/** The rest of `path`, if it is in `folder`. */
function pathWithin(folder, path) {
    const inside = path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
    return inside ? path.slice(folder.length + 1).replaceAll('\\', '/') : undefined;
}
/** A fetched package's file, without the folders of the machine that fetched it. */
function pathInPackage(file) {
    return file.replace(new RegExp(`^.*(?:(?:${REGISTRY_SOURCES}|${REGISTRY_ALONE})[^\\\\/]+|${GIT_CHECKOUTS}[^\\\\/]+[\\\\/][^\\\\/]+)[\\\\/]`), '');
}

;// CONCATENATED MODULE: ./lib/src/log/tests/panics.js




const PANIC_WORDS = /thread '(.*?)'(?: \(\d+\))? panicked at (')?/;
const PANIC = indented(PANIC_WORDS);
const OPENING = indented(PANIC_WORDS, /Error: /);
const MESSAGE_END = /^ *(?:[Ss]tack backtrace:|note: |thread '|---- |failures:|test |FAILED$)/;
const PLACE = /(?:panicked at |', )([^'\s][^']{0,400}?):(\d+):\d+:?$/;
const CALLER = /^ +at (\S+\.rs):(\d+):\d+$/;
const UNUSED_FRAME = /^ +(?:at \/rust|\d+: +0x)/;
const LONGEST_MESSAGE = 12;
function findPanics(lines) {
    const panics = [];
    for (let index = 0, opening; (opening = lines[index]); index++) {
        if (!OPENING.test(opening.text))
            continue;
        const panic = PANIC.exec(opening.text);
        const isOnOpeningLine = !panic || (panic[2] !== undefined && panic[0].length < opening.text.length);
        const from = isOnOpeningLine ? index : index + 1;
        const window = lines.slice(from, from + LONGEST_MESSAGE);
        const end = window.findIndex((line, at) => from + at > index && MESSAGE_END.test(line.text));
        const [first, ...rest] = window.slice(0, end < 0 ? undefined : end).filter((line) => !isBlank(line.text));
        if (!first)
            continue;
        const { 1: file, 2: line } = (panic && PLACE.exec((panic[2] ? (rest.at(-1) ?? first) : opening).text)) ?? [];
        panics.push({
            thread: panic?.[1],
            place: file ? { file, line: Number(line) } : undefined,
            opening,
            lines: [first, ...rest],
            isAssertion: /^ *assertion |panicked at 'assertion /.test(first.text),
        });
    }
    return panics;
}
/** The innermost place of a backtrace that is outside the standard library. */
function firstCaller(lines) {
    for (const { text } of lines) {
        const { 1: file, 2: line } = CALLER.exec(text) ?? [];
        if (file && !isInStd(file) && !file.startsWith('/rust'))
            return { file, line: Number(line) };
    }
    return undefined;
}
function withoutBacktrace(lines) {
    let inBacktrace = false;
    return lines.filter(({ text }) => {
        // A numbered line is a frame only under a backtrace's heading: elsewhere it is a cause.
        inBacktrace = BACKTRACE.test(text) && (inBacktrace || !/^ *\d+: +(?! |0x)/.test(text));
        return !inBacktrace;
    });
}
/**
 * Crater asks for full backtraces, which are then most of a failed test's output. Below their heading, only the
 * places that `firstCaller` may give are of any use.
 */
class FrameFilter {
    inBacktrace = false;
    /** Asked about each line of a test's output in turn. */
    keeps(text) {
        if (this.inBacktrace && UNUSED_FRAME.test(text))
            return false;
        this.inBacktrace = text === 'stack backtrace:' || (this.inBacktrace && CALLER.test(text));
        return true;
    }
}

;// CONCATENATED MODULE: ./lib/src/log/tests/runner.js
/** How the result line of Rust's own harness begins. */
const TESTS_END = 'test result: ';
/** The entry for a run as a whole, where the runner does not show each binary. Stored reports hold this name. */
const ALL_BINARIES = 'nextest';

;// CONCATENATED MODULE: ./lib/src/log/tests/libtest/json-events.js
/** Events of the test harness's `--format json`, turned into the text that it would have printed. */





const eventSchema = union([
    object({ type: literal('suite'), event: literal('started'), test_count: schemas_number() }),
    object({ type: literal('suite'), event: schemas_enum(['ok', 'failed']) }),
    object({ type: literal('test'), event: schemas_string(), name: schemas_string(), stdout: optional(schemas_string()) }),
]);
/** Of one test, from the end, where its panic is. */
const MOST_OUTPUT_LINES = 200;
class HarnessEvents {
    /** The harness gives its failed tests' output after all their results. */
    heldBack = [];
    outputLines = 0;
    /** Nothing if the line is no such event. */
    read({ number, text }) {
        const { data } = text.startsWith('{ "type": ') ? eventSchema.safeParse(text_parseJson(text)) : {};
        if (!data)
            return undefined;
        const lineOf = (printed) => ({ number, text: bounded(printed) });
        if (data.type === 'suite') {
            const output = this.heldBack;
            this.heldBack = [];
            if (data.event === 'started')
                return [lineOf(`running ${data.test_count} tests`)];
            if (data.event === 'ok')
                return [lineOf(`${TESTS_END}ok.`)];
            return output.concat(lineOf(`${TESTS_END}FAILED.`));
        }
        const { name, event, stdout = '' } = data;
        if (event !== 'failed')
            return event === 'ok' ? [lineOf(`test ${name} ... ok`)] : [];
        const output = this.outputLines < LINES_READ_WHOLE ? stdout.split('\n').slice(-MOST_OUTPUT_LINES) : [];
        this.outputLines += output.length;
        for (const printed of [`---- ${name} stdout ----`, ...output])
            this.heldBack.push({ ...lineOf(printed), fromTest: true });
        return [lineOf(`test ${name} ... FAILED`)];
    }
}

;// CONCATENATED MODULE: ./lib/src/log/tests/libtest/runner.js
/** One test binary under `cargo test`: cargo's announcement, and what Rust's test harness printed. */






/** A test may print `Running migrations`, so it takes a path. With `--verbose`, cargo shows the command of every program that it runs, and a test binary's has a hash. */
const BINARY_BEGINS = /^ *(?:Running (?:(?:unittests )?(\S+) \(([^\\/]*[\\/].+)\)|(?!`)([^\s\\/]*[\\/]\S+)|`(?:\S+=\S+ )*(\S*[\\/](?:deps|out)[\\/][\w-]+(?:\.exe)?)(?: [^`]*)?`)|Doc-tests (\S+)) *$/;
/** Tells cargo's line from a test's, in a log that has kept its indentation. */
const ALIGNED_AS_CARGO = /^(?: {5}Running| {3}Doc-tests) /;
const TESTS_BEGIN = /^running (\d+) tests?(?: \(shuffle seed: \d+\))?\s*$/;
const TEST_BEGINS = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. ?(.*)$/s;
const QUIET_FAILURE = /^(.+) --- FAILED$/;
const CAPTURED = /^---- (.+) stdout ----/;
const OVERFLOW = /^thread '(.+)'(?: \(\d+\))? has overflowed its stack/;
const libtest = {
    newEventReader: () => new HarnessEvents(),
    begins: ({ text, fromTest }) => fromTest === true || BINARY_BEGINS.test(text) || TESTS_BEGIN.test(text),
    read(lines, from) {
        const [, source, ...others] = BINARY_BEGINS.exec(lines[from]?.text ?? '') ?? [];
        const name = binaryName(source, others);
        const first = name === '' ? from : from + 1;
        const isDoctests = name.startsWith('doctests ');
        const { end, results, open } = findExtent(lines, first, isDoctests);
        const own = lines.slice(first, end);
        // Other programs may have a silent harness, but rustdoc always gives a result, in a log that has them in their place.
        const isCut = isDoctests &&
            end === lines.length &&
            !own.some(hasText) &&
            lines.slice(0, from).filter(hasText).slice(-1).some(isResult);
        const state = open || isCut ? 'unfinished' : results.size > 0 ? 'finished' : 'no-result';
        const binary = readResults(own, results, { name, state, passed: [], failed: [], uncaptured: [] });
        addCrash(binary, lines.slice(end, end + 6));
        return { binaries: [binary], end: Math.max(end, from + 1) };
    },
};
function hasText({ text }) {
    return !isBlank(text);
}
function isResult({ text }) {
    return text.startsWith(TESTS_END);
}
function binaryName(source, [program, bare, verbose, docs]) {
    if (docs)
        return `doctests ${docs}`;
    const file = /[^\\/]*$/.exec(program ?? bare ?? verbose ?? '')?.[0] ?? '';
    const stem = file.replace(/(?:-[0-9a-f]{4,16})?(?:\.exe)?$/, '');
    return source ? `${stem} (${source.replaceAll('\\', '/')})` : stem;
}
/** A result is the harness's own if its numbers add up to those that began, and else if no later one's do. */
function findExtent(lines, from, mayRunTwice) {
    const results = new Set();
    let due;
    /** A result that a test printed can add up too. The harness's own then follows it. */
    let latest;
    let nested = 0;
    let unconfirmed;
    let closing;
    let at = from;
    for (let line; (line = lines[at]); at++) {
        const { text, fromTest } = line;
        const begun = text.startsWith('running ') ? TESTS_BEGIN.exec(text) : null;
        if (begun) {
            if (closing !== undefined || (due === undefined && results.size > 0 && !mayRunTwice))
                break;
            if (due === undefined)
                due = Number(begun[1]);
            else
                nested++;
        }
        else if (isResult(line)) {
            const total = testsCountedIn(text);
            if (nested > 0 || (due !== undefined && total !== undefined && total !== due)) {
                nested = Math.max(0, nested - 1);
                unconfirmed = line;
            }
            else {
                if (latest && due === undefined && total !== undefined && total === latest.due)
                    results.delete(latest.result);
                results.add(line);
                latest = { result: line, due: due ?? latest?.due };
                due = unconfirmed = closing = undefined;
            }
        }
        else if (fromTest)
            continue;
        else if (BINARY_BEGINS.test(text)) {
            const testsAreRunning = due !== undefined && closing === undefined && !unconfirmed;
            if (!testsAreRunning || ALIGNED_AS_CARGO.test(text))
                break;
        }
        else if (TESTS_FAILED.test(text)) {
            if (due === undefined)
                break;
            if (closing === undefined || unconfirmed)
                closing = at;
        }
        else if (due === undefined && isCargos(text, results.size > 0))
            break;
    }
    if (unconfirmed)
        results.add(unconfirmed);
    return { end: closing ?? at, results, open: due !== undefined && !unconfirmed };
}
function testsCountedIn(result) {
    const counts = /(\d+) passed; (\d+) failed; (\d+) ignored(?:; (\d+) measured)?/.exec(result);
    return counts?.slice(1).reduce((sum, amount) => sum + (Number(amount) || 0), 0);
}
/** Until a binary has given its result, an `error:` may be its own. */
function isCargos(text, hasResult) {
    return (ANNOUNCEMENT.test(text) ||
        FINISHED.test(text) ||
        BUILD_FAILED.test(text) ||
        (hasResult && (ERROR_HEADLINE.test(text) || FORMAT_DIFF.test(text) || SEMVER_BROKEN.test(text))));
}
function readResults(lines, results, binary) {
    const passed = new Set();
    const reported = new Map();
    const listed = new Map();
    const captured = new Map();
    let failedResult;
    let section;
    let list;
    /** Under `--nocapture`, a test's output comes between its name and its result. */
    let running;
    for (const line of lines) {
        const { text } = line;
        const heading = text.startsWith('---- ') ? CAPTURED.exec(text)?.[1] : undefined;
        if (heading) {
            captured.set(heading, (section = [line]));
            list = undefined;
        }
        else if (/^(?:failures|successes):(?! *\d)/.test(text)) {
            section = undefined;
            list = [];
        }
        else if (results.has(line)) {
            if (text.startsWith(`${TESTS_END}FAILED`)) {
                failedResult = line;
                for (const item of list ?? [])
                    listed.set(item.text.trim(), item);
            }
            section = list = undefined;
        }
        else if (section)
            section.push(line);
        else if (list) {
            if (!isBlank(text))
                list.push(line);
        }
        else {
            const { 1: name = running, 2: rest = text } = TEST_BEGINS.exec(text) ?? [];
            const result = /^(?:ok|FAILED|ignored)\b/.exec(rest)?.[0];
            const quiet = QUIET_FAILURE.exec(text)?.[1];
            if (name && result === 'ok')
                passed.add(name);
            else if (name && result === 'FAILED')
                reported.set(name, line);
            else if (quiet)
                reported.set(quiet, line);
            else if (!result)
                binary.uncaptured.push(rest === text ? line : { ...line, text: rest });
            running = result ? undefined : name;
        }
    }
    // A test can print a result line of its own, so the harness's closing words are trusted first.
    const failures = listed.size > 0 || (binary.state === 'finished' && !failedResult) ? listed : reported;
    const byThread = outputByThread(binary.uncaptured);
    binary.passed = [...passed].filter((name) => !failures.has(name));
    binary.failed = [...failures].map(([name, line]) => ({
        name,
        line: reported.get(name) ?? line,
        output: captured.get(name) ?? byThread.get(name) ?? [],
    }));
    if (failedResult && failures.size === 0)
        binary.failed.push({ line: failedResult, output: binary.uncaptured });
    if (running && binary.state === 'unfinished')
        binary.running = running;
    return binary;
}
/** Each thread's last panic, with what follows it. A test's thread has the test's name. */
function outputByThread(lines) {
    const byThread = new Map();
    let current;
    for (const line of lines) {
        const thread = line.text.includes("thread '") ? PANIC.exec(line.text)?.[1] : undefined;
        if (thread !== undefined)
            byThread.set(thread, (current = []));
        current?.push(line);
    }
    return byThread;
}
/** `closing` are the lines after the binary's own, where cargo says how it ended. */
function addCrash(binary, closing) {
    const [line] = closing;
    if (!line || !TESTS_FAILED.test(line.text) || /targets? failed/.test(line.text))
        return;
    const cause = closing.find(({ text }) => PROCESS_EXITED.test(text));
    const exit = cause && { ...cause, text: howItExited(cause.text) };
    // The harness exits with 101 after it has reported failures.
    if (binary.state === 'finished' && binary.failed.length > 0 && !exit?.text.includes('signal'))
        return;
    const neverRan = closing.some(({ text }) => NEVER_EXECUTED.test(text));
    const output = neverRan ? closing : binary.uncaptured;
    const crash = { name: crashedTest(binary), line, output, exit: exit ?? line };
    binary.failed.push(crash);
    if (binary.state === 'no-result')
        binary.state = 'unfinished';
}
function crashedTest({ uncaptured, failed, passed, running, state }) {
    if (state === 'finished')
        return undefined;
    const reported = new Set(['main', '<unnamed>', ...passed, ...failed.map(({ name }) => name)]);
    const threads = uncaptured.flatMap(({ text }) => (OVERFLOW.exec(text) ?? PANIC.exec(text))?.[1] ?? []);
    return running ?? threads.findLast((thread) => !reported.has(thread));
}

;// CONCATENATED MODULE: ./lib/src/log/tests/nextest/runner.js
/** A run of cargo-nextest, which gives each test a process and a status line of its own. */




const STARTING = /^ *Starting \d+ tests? across \d+ binar/;
/** `  TRY 2 FAIL [   0.053s] (2/3) binary test`. The counter is new in 2025. */
const runner_STATUS = /^( *(?:TRY \d+ )?([A-Z][A-Z\d +/-]{1,20}?)) \[[^\]]{1,20}\] (?:\[[^\]]{1,40}\] )?(?:\([^)]{1,20}\) )?(\S+) +(\S.*)$/;
const SUMMARY = /^ *Summary \[[^\]]{1,20}\] (\d+\/)?\d+ tests? run: (.*)/;
const CANCELLING = /^ *(?:Cancell?ing|Killing) due to (.{1,40})/;
const PASSED = /^(?:PASS|LEAK|FLAKY .*|TMPASS|TIMEOUT-PASS|SLOW ?\+ ?(?:LEAK|TMPASS))$/;
const FAILED = /^(?:FAIL|FAIL \+ LEAK|FL\+LK|XFAIL|LEAK-FAIL|LKFAIL|FLKY-FL .*)$/;
/** After `TRY`, a signal's name has no `SIG`. */
const DIED = /^(?:TIMEOUT|TMT|ABO?RT.*|SIG.*|HUP|INT|QUIT|ILL|TRAP|BUS|FPE|KILL|SEGV|PIPE|(?:VT)?ALRM|TERM|XCPU|XFSZ|PROF)$/;
/** What nextest sends on to its tests when it is stopped itself. */
const STOPPED = /^(?:SIG ?)?(?:INT|TERM|HUP|QUIT|KILL)$/;
const OUTPUT_HEADING = /^(?: *std(?:out|err) ─| *output ─|(?:---|─+) (?:TRY \d+ )?(?:STD(?:OUT|ERR)|OUTPUT):|─{4})/;
const OUTPUT_INDENT = '    ';
const nextest = {
    begins: ({ text }) => STARTING.test(text),
    read(lines, from) {
        const tests = new Map();
        let output;
        let summary;
        let summaryLine;
        let interrupted = false;
        let at = from + 1;
        for (let line; (line = lines[at]); at++) {
            const { text } = line;
            if (STARTING.test(text) && text.indexOf('Starting') + 'Starting'.length === VERB_COLUMN)
                break;
            if (summary && endsTheRun(text))
                break;
            const [, verb = '', status = '', binary = '', name = ''] = runner_STATUS.exec(text) ?? [];
            const cancelling = CANCELLING.exec(text)?.[1];
            // A test's own output is indented further.
            if (verb !== '' && (verb.length <= VERB_COLUMN || !verb.startsWith(' '))) {
                if (![PASSED, FAILED, DIED].some((result) => result.test(status)))
                    continue;
                // The summary lists the failures again, with their output only if that was held back.
                const test = summary ? tests.get(`${binary} ${name}`) : undefined;
                output = test?.output ?? [];
                if (!test && !(interrupted && STOPPED.test(status)))
                    tests.set(`${binary} ${name}`, { binary, name, status, line, output });
            }
            else if (cancelling)
                interrupted ||= /signal|interrupt/.test(cancelling);
            else if (!summary && SUMMARY.test(text)) {
                summary = SUMMARY.exec(text) ?? undefined;
                summaryLine = line;
            }
            else if (!OUTPUT_HEADING.test(text))
                output?.push(text.startsWith(OUTPUT_INDENT) ? { ...line, text: text.slice(OUTPUT_INDENT.length) } : line);
        }
        const allRan = summary !== undefined && summary[1] === undefined && !interrupted;
        const binaries = binariesOf([...tests.values()], allRan);
        // With `--status-level none`, or a status that is not known here, the summary alone shows a failure.
        const unnamed = !interrupted && failuresIn(summary?.[2]) > binaries.flatMap(({ failed }) => failed).length;
        // It stands for the binaries whose tests all passed unseen.
        binaries.push({
            name: ALL_BINARIES,
            state: allRan ? 'finished' : 'unfinished',
            passed: [],
            failed: unnamed && summaryLine ? [{ line: summaryLine, output: [] }] : [],
            uncaptured: [],
        });
        return { binaries, end: at, interrupted, failedFast: summary?.[1] !== undefined && !interrupted };
    },
};
/** Counts in brackets are parts of the count before them. */
function failuresIn(counts = '') {
    return [...counts.replace(/\([^)]*\)/g, '').matchAll(/\b(\d+) (?:failed|timed out|exec failed)/g)].reduce((sum, [, amount]) => sum + Number(amount), 0);
}
function endsTheRun(text) {
    return (TESTS_FAILED.test(text) ||
        ERROR_HEADLINE.test(text) ||
        ((ANNOUNCEMENT.test(text) || FINISHED.test(text) || text.startsWith('   Doc-tests ')) &&
            text.charAt(VERB_COLUMN) === ' '));
}
function binariesOf(tests, allRan) {
    const binaries = new Map();
    for (const { binary, name, status, line, output } of tests) {
        const run = collections_getOrAdd(binaries, binary, () => ({
            name: binary,
            state: allRan ? 'finished' : 'unfinished',
            passed: [],
            failed: [],
            uncaptured: [],
        }));
        if (PASSED.test(status))
            run.passed.push(name);
        else
            run.failed.push({
                name,
                line,
                output,
                exit: DIED.test(status) ? line : undefined,
            });
    }
    return [...binaries.values()];
}

;// CONCATENATED MODULE: ./lib/src/log/tests/phases.js
/** Sorts a step's lines into cargo's and the tests'. Plain output and crater's go through here alike. */





const RUNNERS = [nextest, libtest];
/** For one log. Gives the text that a line of a runner's JSON stands for, and nothing for any other line. */
function eventTranslator() {
    const readers = RUNNERS.flatMap((runner) => runner.newEventReader?.() ?? []);
    return (line) => readers.reduce((lines, reader) => lines ?? reader.read(line), undefined);
}
function splitPhases(lines) {
    const build = [];
    const binaries = [];
    let failedFast = false;
    let endsInTests = false;
    for (let at = 0, line; (line = lines[at]);) {
        const current = line;
        const runner = RUNNERS.find((candidate) => candidate.begins(current));
        endsInTests = runner !== undefined;
        if (!runner) {
            build.push(line);
            at++;
            // `--no-fail-fast` ends in a list of targets. Doctests run last, so nothing is left after them.
            if (TESTS_FAILED.test(line.text) && !NEXTEST.runFailed.test(line.text))
                failedFast = line.text.startsWith('error: test');
            continue;
        }
        const output = runner.read(lines, at);
        for (const binary of output.binaries)
            binaries.push(binary);
        failedFast = output.failedFast ?? false;
        at = output.end;
        if (output.interrupted && TESTS_FAILED.test(lines[at]?.text ?? ''))
            at++;
    }
    return { build, tests: { binaries: withUniqueNames(binaries), failedFast }, endsInTests };
}
/** Two members of a workspace may each have a `tests/it.rs`, and `--quiet` shows no names at all. */
function withUniqueNames(binaries) {
    const seen = new Map();
    return binaries
        .filter(({ name, state, failed }) => name !== '' || state !== 'no-result' || failed.length > 0 || binaries.length === 1)
        .map((binary) => {
        const times = ++collections_getOrAdd(seen, binary.name, () => ({ times: 0 })).times;
        return binary.name !== '' && times === 1
            ? binary
            : { ...binary, name: `${binary.name} #${times}`.trim() };
    });
}
function hasFailedTests({ binaries }) {
    return binaries.some(({ failed }) => failed.length > 0);
}
function hasUnfinishedTests({ binaries }) {
    return binaries.some(({ state }) => state === 'unfinished');
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./lib/src/log/repair/decorations.js
/** Removes what terminals, editors and CI systems add to a log's lines. */


/** At each line's start. `^` alone holds after a carriage return too, and the look behind alone is several times slower. */
function onEachLine({ source }) {
    return new RegExp(`^(?<![^\\n])(?:${source})`, 'gm');
}
/** `gh run view --log` puts the job and the step before the time. */
const RUNNER_PREFIX = onEachLine(/(?:[^\t\n]{1,200}\t[^\t\n]{1,200}\t)?\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: |(?=\n))/);
const RUNNER_LEVEL = onEachLine(/##\[(?:error|warning)\]/);
/** Files that were joined each keep their byte-order mark. */
const INNER_BOM = /(?<=\n)\ufeff/g;
const JOB_LINE = onEachLine(/([^\t\n]{1,200})\t[^\t\n]{1,200}\t\ufeff?\d{4}-\d\d-\d\dT\d\d:/);
/** BuildKit gives its step's number and the seconds since that began. */
const BUILDKIT_PREFIX = onEachLine(/#\d{1,4} \d{1,5}\.\d{1,3}(?: |(?=\n))/);
/** After a failure it repeats the step's last lines. */
const BUILDKIT_REPEAT = onEachLine(/\d{1,5}\.\d{1,3} [^\n]*/);
/** On a terminal, cargo and nextest return to the start of a progress bar and write over it. */
const OVERWRITTEN_BARS = onEachLine(/(?:(?: {1,13}(?:(?:[A-Z][a-z]+ )?\[[ =>\d]|Downloading \d+ crate)[^\n\r]{0,1000}| {0,1000})\r){1,100000}/);
const RECORD_OF_2018 = onEachLine(/([ \t]{0,64})[A-Z][a-z]{2} \d\d \d\d:\d\d:\d\d\.\d{3} (INFO|WARN|ERRO) ((?:ka)?blam!(?: |(?=\n)))?/);
/** An escape and what may belong to it. Node's pattern is given no more at once, since it backtracks. */
// eslint-disable-next-line no-control-regex
const MAY_BE_ESCAPE = /\x1b[^\n\x1b]{0,255}(?:\x1b\\)?/g;
function replaced(text, pattern, by = () => '') {
    if (text.search(pattern) < 0)
        return text;
    return inPieces(text, (lines) => lines.replace(pattern, by));
}
/** These may stand on any one line, where a prefix stands on them all. A search for each is faster than a pattern. */
const SCATTERED_MARKS = ['\x1b', '\r', '\u00a0', '\ufeff', '##['];
function mayHaveScatteredMarks(text) {
    return SCATTERED_MARKS.some((mark) => text.includes(mark));
}
function withoutColours(text) {
    return replaced(text, MAY_BE_ESCAPE, (part) => (0,external_node_util_namespaceObject.stripVTControlCharacters)(part));
}
function withUnixNewlines(text) {
    return text.includes('\n') ? replaced(text, /\r{1,2}(?:\n|$)/g, () => '\n') : text.split('\r').join('\n');
}
function withoutTrailingBlanks(text) {
    return replaced(text, /(?<![ \t])[ \t]+(?=\n|$)/g);
}
function undecorate(text) {
    // Text that is copied from a web page may have no-break spaces.
    const spaced = replaced(withoutColours(text), /\u00a0/g, () => ' ');
    const bare = [INNER_BOM, RUNNER_PREFIX, RUNNER_LEVEL, OVERWRITTEN_BARS].reduce((rest, mark) => replaced(rest, mark), spaced);
    const built = replaced(bare, BUILDKIT_PREFIX);
    return replaced(built.length < bare.length ? replaced(built, BUILDKIT_REPEAT) : built, RECORD_OF_2018, (_, indent = '', level = '', stream) => {
        const output = stream ? (stream.startsWith('ka') ? '[stderr] ' : '[stdout] ') : '';
        return `${indent}[${level === 'ERRO' ? 'ERROR' : level}] ${output}`;
    });
}
/** The jobs of `gh run view --log`; or the whole text, if it has no more than one. */
function splitJobs(text, isLog) {
    const starts = [];
    if (text.includes('\t'))
        for (const { 1: name = '', index } of text.matchAll(JOB_LINE))
            if (name !== starts.at(-1)?.name)
                starts.push({ name, offset: index });
    // After a log has begun without them, such lines are a table that a test printed.
    if (starts.length < 2 || isLog(text.slice(0, starts[0]?.offset)))
        return [{ text, firstLine: 1 }];
    const jobs = new Map();
    let line = 1;
    starts.forEach(({ name, offset }, index) => {
        const part = text.slice(index === 0 ? 0 : offset, starts[index + 1]?.offset);
        const job = jobs.get(name);
        if (job)
            job.text += part;
        else
            jobs.set(name, { name, text: part, firstLine: line });
        for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1))
            line++;
    });
    return [...jobs.values()];
}
function unindent(text, indent) {
    if (indent === '')
        return text;
    // The indent holds only blanks and `>`, so it is safe in a pattern.
    return replaced(text, new RegExp(`(?<=^|\\n)(?:${indent}|${indent.trimEnd()}(?=\\n))`, 'g'));
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/json-messages.js
/** Lines of `cargo --message-format=json`, turned into the text that cargo would have printed. */





const message = union([
    object({ reason: literal('build-finished'), success: schemas_boolean() }),
    object({
        reason: literal('compiler-message'),
        package_id: optional(schemas_string()),
        message: object({
            level: schemas_string(),
            message: schemas_string(),
            rendered: schemas_nullish(schemas_string()),
            code: schemas_nullish(object({ code: schemas_string() })),
        }),
    }),
]);
/** Past a long output's allowance, an error keeps its headline and its place. */
const LINES_TO_THE_PLACE = 2;
function isCargoMessage(text) {
    return text.startsWith('{"reason":');
}
/** `linesSoFar` are those that the log's earlier messages gave. */
function readCargoMessage({ number, text }, linesSoFar) {
    const { data } = message.safeParse(text_parseJson(text));
    if (data?.reason === 'build-finished')
        return { lines: [], buildSucceeded: data.success };
    if (!data?.message.level.startsWith('error'))
        return { lines: [] };
    const { level, rendered, code } = data.message;
    const plain = withoutColours(rendered ?? `${level}: ${data.message.message}`);
    const facts = { code: code?.code, package: parsePackageId(bounded(data.package_id ?? '')) };
    const lines = [
        ...plain.split('\n', linesSoFar < LINES_READ_WHOLE ? LINES_READ_WHOLE : LINES_TO_THE_PLACE),
        '',
    ];
    return {
        lines: lines.map((line, index) => ({
            number,
            text: bounded(line),
            facts: index === 0 ? facts : undefined,
        })),
    };
}
/** `name 1.0.0 (kind+url)` until 2024, then `kind+url#name@1.0.0`, with no name if the URL ends in it. */
function parsePackageId(id) {
    const old = /^(\S+) (\S+) \((\w+)\+(.*)\)$/.exec(id);
    if (old)
        return { name: old[1] ?? '', version: old[2] ?? '', source: sourceOf(old[3], old[4]) };
    const [, kind, url = '', name, version] = /^(\w+)\+([^#]*)#(?:([^@]+)@)?(.+)$/.exec(id) ?? [];
    if (!version)
        return undefined;
    return { name: name ?? url.split('?')[0]?.split('/').at(-1) ?? '', version, source: sourceOf(kind, url) };
}
function sourceOf(kind = '', url = '') {
    return kind === 'path' ? url.replace(/^file:\/\//, '') : kind === 'git' ? url : undefined;
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/later-failures.js
/** Cargo's `Finished` proves its build, and not the program that it then runs, nor the tool that ran cargo. */


/** How programs, shells and build tools commonly say that they gave up. */
const GAVE_UP = anyOf(/^\W{0,8}(?:Error|ERROR|[Ff]atal|FATAL|FAILED|FAILURE)(?: \w+)?[:!\]]|^ERROR |^(?:\w+\.)*\w+(?:Error|Exception): |^Traceback \(most recent/, /^thread '(?:main|<unnamed>)'(?: \(\d+\))? (?:panicked at|has overflowed)|^fatal runtime error|^memory allocation of \d+ bytes failed/, /(?:^|\d +)(?:Segmentation fault|Aborted|Illegal instruction|Bus error|Abort trap|Trace\/breakpoint trap)(?: *\(core dumped\)|: \d| {2}|$)/, /^g?make(?:\[\d+\])?: \*\*\* |^npm (?:ERR!|error) |^ninja: build stopped|^error Command failed|ELIFECYCLE|^\W{1,8}\S+ failed$|: command not found$/, /\b(?:failed|exited) with (?:non-zero )?(?:exit )?(?:code|status):? -?[1-9]|\bexited with [1-9]|returned (?:non-zero )?exit (?:status|code) [1-9]|\bBUILD FAILED\b/, /^Finished: (?:FAILURE|ABORTED|UNSTABLE)|^\S{1,80}: error: /, 
// Checkers that give their findings, and no error.
FORMAT_DIFF, /^(?:\w+ ok, ){0,3}(?:advisories|bans|licenses|sources) FAILED\b|^cargo-machete found the following unused|^unused dependencies:$/, 
// Another cargo failed, behind some tool's prefix.
new RegExp(`\\S +(?:${CARGO_ERROR.source})`));
const MOST_LINES = 20;
/** `build` is what cargo and the programs around it printed. What tests print is not in it. */
function laterFailures(build) {
    const finished = build.findIndex(({ text }) => FINISHED.test(text));
    if (finished < 0)
        return [];
    const failures = [];
    let isBuilding = false;
    for (const line of build.slice(finished)) {
        if (FINISHED.test(line.text))
            isBuilding = false;
        else if (ANNOUNCEMENT.test(line.text))
            isBuilding = true;
        else if (!isBuilding && failures.length < MOST_LINES && GAVE_UP.test(line.text))
            failures.push(line);
    }
    return failures;
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/plain-log.js
/** Cargo's output alone, with both streams in one and perhaps several commands in a row. */












/** A script's own last line, which a test's unfinished line may come before. */
const LAST_LINE_STATUS = /(?<![(\w] ?\(|: )exit status: (\d{1,3})\s*$/;
/** Statuses that count wherever they stand. A runner and BuildKit print theirs only after a failure. */
const plain_log_STATUS = /^(?:exit status: |Process completed with exit code |(?:#\d+ )?ERROR: .{0,2000}did not complete successfully: exit code: )([1-9]\d{0,2})\.?\s*$/;
const plain_log_STOPPED = /^(?:(?:.{1,200}: +\d+ )?(?:Killed|Terminated)(?: {2}.*)?$|The (?:operation was canceled|runner has received a shutdown signal|job (?:running on runner .* )?has exceeded the maximum|action .* has timed out))/;
/** With both streams in one, other lines may only be quoting cargo. */
const MAY_BE_GLUED = /^test |error: /;
/** From here on, an error in the middle of a line is quoted by a build script or a test, and not by cargo's caller. */
const CARGO_HAS_SPOKEN = new RegExp(`^(?:${CARGO_ERROR.source}|running \\d+ test| *${NEXTEST.begins.source})`);
const UNUSED_PATCH = /^(?:warning: )?[Pp]atch `([\w-]+) v[^`]*` was not used in the crate graph/;
function parsePlainLog(log) {
    const { lines, messages, supervisor, buildSucceeded, partlyRead } = readLines(log);
    const { build, tests, endsInTests } = splitPhases(lines);
    const progress = followProgress(build, messages, buildSucceeded);
    const failedTest = tests.binaries.flatMap(({ failed }) => failed)[0]?.line.number;
    const ranTests = tests.binaries.length > 0;
    const later = laterFailures(build);
    const buildsFinished = build.filter(({ text }) => FINISHED.test(text)).length;
    // A later command that passes does not make up for tests that did not.
    const stopsAtTests = endsInTests || hasFailedTests(tests) || hasUnfinishedTests(tests);
    const step = progress.failedStep ?? (stopsAtTests ? 'test' : progress.lastStep);
    const statuses = supervisor.flatMap(({ text }) => (plain_log_STATUS.exec(text) ?? LAST_LINE_STATUS.exec(text))?.[1] ?? []);
    return {
        output: {
            step,
            sandboxed: false,
            newlinesLost: log.newlinesLost,
            partlyRead,
            program: step === 'prepare' ? 'cargo' : 'compiler',
            messages,
            build,
            tests: step === 'test' || ranTests ? tests : undefined,
            laterFailures: later,
            supervisor,
        },
        // How a test program ended is on standard error, so a log without `Finished` from there may hide a failure.
        finished: progress.finished === true && (buildsFinished > 0 || !ranTests),
        buildsFinished,
        hasError: progress.failedStep !== undefined ||
            failedTest !== undefined ||
            (later.length > 0 && statuses.length === 0) ||
            supervisor.some(({ text }) => plain_log_STOPPED.test(text)),
        exitStatus: statuses.length > 0 ? Number(statuses.find((status) => status !== '0') ?? 0) : undefined,
        stepBegins: step === 'test' ? progress.lastFinished : progress.stepBegins,
        unusedPatches: [...new Set(build.flatMap(({ text }) => UNUSED_PATCH.exec(text)?.[1] ?? []))].sort(),
    };
}
function readLines(log) {
    const sorted = { lines: [], messages: [], supervisor: [], partlyRead: false };
    const { lines, messages, supervisor } = sorted;
    const length = log.text.trimEnd().length;
    const chooser = new LineChooser(countLines(log.text, 0, length));
    const translateEvent = eventTranslator();
    // In the builder's log, any status but the last line's is a dependent's own text.
    const isBuilders = log.text.startsWith(BUILDER_HEADER);
    let inTests = false;
    let inPreamble = isBuilders;
    let mayQuote = !isBuilders;
    forEachLine(log, START_OF_TEXT, length, (offset, end, number) => {
        const whole = log.text.slice(offset, end);
        inPreamble &&= offset === 0 || whole.startsWith(COMMAND_PROMPT);
        if (inPreamble || !chooser.chooses(whole))
            return;
        const ofEvent = translateEvent({ number, text: whole });
        if (ofEvent) {
            for (const line of ofEvent)
                lines.push(line);
            return;
        }
        const text = bounded(whole);
        inTests = /^running \d+ test/.test(text) || (inTests && !text.startsWith(TESTS_END));
        mayQuote &&= !CARGO_HAS_SPOKEN.test(text);
        const quoted = mayQuote && !isCargoMessage(whole) ? unquote({ number, text }) : undefined;
        const lastStatus = end >= length ? LAST_LINE_STATUS.exec(text) : null;
        if (quoted) {
            lines.push(...quoted);
            mayQuote = false;
        }
        else if (lastStatus) {
            lines.push({ number, text: text.slice(0, lastStatus.index) });
            supervisor.push({ number, text: lastStatus[0] });
        }
        else if (text.startsWith(BUILDER_HEADER))
            return;
        // A test may print an exit status or a `Killed` of its own.
        else if (!isBuilders &&
            (plain_log_STATUS.test(text) || plain_log_STOPPED.test(text)) &&
            (!inTests || /^(?:Process|The|#)/.test(text) || length - end < 20))
            supervisor.push({ number, text });
        else if (isCargoMessage(whole) && !inTests) {
            const message = readCargoMessage({ number, text: whole }, messages.length);
            for (const rendered of message.lines)
                messages.push(rendered);
            if (sorted.buildSucceeded !== false)
                sorted.buildSucceeded = message.buildSucceeded ?? sorted.buildSucceeded;
        }
        else if (MAY_BE_GLUED.test(text))
            lines.push(...unglue({ number, text }));
        else
            lines.push({ number, text });
    });
    sorted.partlyRead = chooser.ranOut;
    return sorted;
}
function followProgress(build, messages, buildSucceeded) {
    const progress = {
        lastStep: 'prepare',
        stepBegins: 0,
        lastFinished: 0,
        finished: buildSucceeded,
    };
    let buildStep = messages.length > 0 || buildSucceeded !== undefined ? 'build' : undefined;
    let building = false;
    for (const { text, number } of build) {
        if (isBlank(text))
            continue;
        const isOver = progress.failedStep !== undefined && progress.failedStep !== 'prepare';
        if (FINISHED.test(text)) {
            progress.finished = true;
            building = false;
            if (!isOver)
                progress.stepBegins = progress.lastFinished = number;
        }
        else if (ANNOUNCEMENT.test(text)) {
            if (!building && !isOver)
                progress.stepBegins = number;
            progress.finished = false;
            building = true;
            // `check` and `doc` compile build scripts too, so `Compiling` alone does not make it a `build`.
            if (/^ *Checking /.test(text))
                buildStep = 'check';
            else if (/^ *Documenting /.test(text))
                buildStep = 'doc';
            else
                buildStep ??= 'build';
        }
        else if (/^ *(?:Updating|Downloading|Locking) |^ *Building \S+ v\S+ \(current\)/.test(text) &&
            progress.finished) {
            // A further command has begun.
            progress.finished = false;
        }
        else if (SEMVER_BROKEN.test(text) && !isOver)
            progress.failedStep = 'check';
        else if (ERROR_HEADLINE.test(text) && !isOver) {
            const compiling = BUILD_FAILED.test(text) || SCRIPT_ERROR.test(text) || text.startsWith('error[');
            const atBuild = compiling || building || text.includes('build.warnings');
            progress.failedStep = TESTS_FAILED.test(text) ? 'test' : atBuild ? (buildStep ?? 'build') : 'prepare';
        }
    }
    progress.lastStep = buildStep ?? 'prepare';
    if (messages.length > 0 || buildSucceeded === false)
        progress.failedStep = progress.lastStep;
    return progress;
}

;// CONCATENATED MODULE: ./lib/src/model/errors.js
/** What is asked of a run's errors in more than one place. */



/** `name@version`, or the bare name where the log has no version. */
function packageId({ name, version }) {
    return version === undefined ? name : `${name}@${version}`;
}
/** The reverse of `packageId`. */
function packageOf(id) {
    const [name = '', version] = id.split('@');
    return { name, version };
}
function distinctPackages(packages) {
    return sortedDistinct(packages, packageId);
}
function packageInWords({ name, version }) {
    return quote(version === undefined ? name : `${name} ${version}`);
}
function errorWithCode(code) {
    return { kind: code !== undefined && isLintName(code) ? 'lint' : 'compile', code };
}
function isTestError({ kind }) {
    return kind === 'test' || kind === 'test-crash';
}
/** The dependency that could not be fetched or built. One that a test panics in did build. */
function culpritOf(error) {
    return error.inDependency && !isTestError(error) ? error.package : undefined;
}
function culpritsOf({ errors = [] }) {
    return distinctPackages(errors.flatMap((error) => culpritOf(error) ?? []));
}
function headlineOf({ headline, evidence }) {
    return headline ?? evidence?.text;
}
function messageIn(error) {
    return withoutLevel(headlineOf(error) ?? '');
}
function signatureOf(error) {
    const headline = headlineOf(error);
    return error.signature ?? (headline === undefined ? undefined : errorSignature(error.code, headline));
}
function decidingError(run) {
    return run?.errors?.[0];
}
function failedTests({ errors = [] }) {
    return [...new Set(errors.flatMap(({ test }) => test ?? []))].sort();
}
function isSamePlace(a, b) {
    return a?.file === b?.file && a?.line === b?.line;
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/versions.js
/** What a log shows of the versions of its culprits, in any of its steps. */


const MOST_CULPRITS = 20;
function versionsShown(text, culprits) {
    const heldBack = [];
    const inSeveralVersions = [];
    for (const culprit of culprits.slice(0, MOST_CULPRITS).filter(({ name }) => /^[\w-]+$/.test(name))) {
        const mentions = [
            ...text.matchAll(new RegExp(`(Adding|Compiling|Checking|Documenting|Downloaded) ${culprit.name} v(\\S+)( \\((?:available|latest):)?`, 'g')),
        ];
        if (mentions.some(([, verb, version, newer]) => verb === 'Adding' && version === culprit.version && newer))
            heldBack.push(packageId(culprit));
        if (new Set(mentions.map(([, , version]) => version)).size > 1)
            inSeveralVersions.push(culprit.name);
    }
    return { heldBack: orNothing(heldBack), inSeveralVersions: orNothing(sortedUnique(inSeveralVersions)) };
}
/** The registry's packages that a log builds, each as `name@version`. */
function packagesCompiled(text) {
    return (text.match(/(?:Compiling|Checking) [\w-]{1,64} v\d[\w.+-]{0,63}(?=\n)/g) ?? []).map((line) => line.slice(line.indexOf(' ') + 1).replace(' v', '@'));
}

;// CONCATENATED MODULE: ./lib/src/log/crater/command.js

// These read on from where the one before ended. Capturing takes three times as long, so only the rarest does.
const RUNNING = /\[INFO\] running `(?:Command \{ std: )?(?:"docker" "(?=(?:create|exec|inspect|rm|start|stop)\b))?/y;
const GIT = /"git" /y;
const OTHER_DOCKER = /"docker" "\w/y;
/** `+<toolchain>`, and the subcommand. */
const CARGO_ARGUMENTS = /(?<=cargo" "|=cargo )\+(?:[^" \n]+"? "?([\w-]+))?/y;
const LONGEST_ARGUMENTS = 2000;
const QUOTE = '"'.charCodeAt(0);
/** Nothing if the record from `offset` to `end` is not a command line. */
function parseCommand(text, offset, end) {
    const at = endOfMatch(RUNNING, text, offset);
    if (at < 0)
        return undefined;
    if (text.charCodeAt(at - 1) === QUOTE)
        return dockerCommand(text, at, end);
    if (text.charCodeAt(at) !== QUOTE)
        return { program: 'cargo' };
    if (endOfMatch(GIT, text, at) >= 0)
        return { program: 'git', readsCommit: text.startsWith('"git" "rev-parse"', at) };
    return endOfMatch(OTHER_DOCKER, text, at) < 0 ? { program: 'cargo' } : docker('other');
}
function docker(action, step, quiet = false) {
    return { program: 'docker', action, step, quiet };
}
/** One of the actions in `RUNNING` begins at `at`, so a letter tells which. */
function dockerCommand(text, at, end) {
    const initial = text[at];
    if (initial === 's')
        return docker('other');
    if (initial === 'i')
        return docker('inspect');
    if (initial === 'r')
        return docker('rm');
    const action = initial === 'c' ? 'create' : 'exec';
    const words = text.slice(at, end);
    // A plus is rare, so looking for it first saves a walk over the whole line.
    for (let plus = words.indexOf('+'); plus >= 0; plus = words.indexOf('+', plus + 1)) {
        CARGO_ARGUMENTS.lastIndex = plus;
        const match = CARGO_ARGUMENTS.exec(words);
        if (!match)
            continue;
        const cargoArguments = words.slice(plus, plus + LONGEST_ARGUMENTS);
        const quiet = cargoArguments.includes('q') && /"(?:-q|--quiet)"/.test(cargoArguments);
        return docker(action, stepOf(match[1], cargoArguments), quiet);
    }
    return docker(action);
}
function stepOf(subcommand, cargoArguments) {
    switch (subcommand) {
        case 'metadata':
        case 'check':
        case 'clippy':
        case 'fix':
        case 'doc':
            return subcommand;
        case 'test':
            return cargoArguments.includes('--no-run') ? 'test-build' : 'test';
        case 'rustdoc':
            return 'docs-rs';
        default:
            return 'build';
    }
}

;// CONCATENATED MODULE: ./lib/src/log/crater/ending.js
/** How a crater log ends, which tells a whole log from a copy that was cut. */

const CONTAINER_ID = /^\[INFO\] \[stdout\] [0-9a-f]{64}\s*$/;
const TRAILER_START = /^(?:overridden task result to |this task or one of its parent failed|command failed: |sandbox container could not)/;
function findEnding(text, lastRecord, last) {
    const recordEnd = lastRecord.offset < 0 ? -1 : lineEnd(text, lastRecord.offset);
    const record = text.slice(Math.max(0, lastRecord.offset), Math.max(0, recordEnd));
    const rest = text.slice(recordEnd + 1);
    if (record.startsWith('[WARN] crate skipped') || /(?:^|\n)crate skipped\s{0,8}$/.test(rest))
        return { ending: 'skipped' };
    const trailer = findTrailer(text, { offset: recordEnd + 1, line: lastRecord.line + 1 }, record === '');
    if (trailer)
        return { ending: 'trailer', trailer };
    // The copy stops inside the next record's level.
    if (rest.startsWith('['))
        return { ending: 'cut-off' };
    return { ending: endingAfter(record, text, last) };
}
function endingAfter(record, text, last) {
    if (record.startsWith('[INFO] unstable-feature: '))
        return 'features-listed';
    if (last.action === 'rm') {
        const removalFailed = record.startsWith('[ERROR] ') && text.includes('\n[ERROR] failed to delete container', last.to);
        return CONTAINER_ID.test(record) || removalFailed ? 'removed' : 'cut-off';
    }
    if (last.action === 'create' && /^\[INFO\] \[stderr\] (?!WARN)\S.{8}/.test(record))
        return 'create-failed';
    return last.action === 'inspect' && record.trimEnd().endsWith('`') ? 'inspected' : 'cut-off';
}
/** Other text after the last record, such as a note of the person who saved the log, is no trailer. */
function findTrailer(text, from, noRecords) {
    let blankLines = 0;
    for (let { offset, line } = from; offset < text.length; line++) {
        const end = lineEnd(text, offset);
        const content = text.slice(offset, end).trim();
        if (content !== '' && (blankLines >= 2 || TRAILER_START.test(content)))
            return { offset, line };
        if (content !== '' && !noRecords)
            return undefined;
        blankLines = content === '' ? blankLines + 1 : 0;
        offset = end + 1;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./lib/src/log/crater/modes.js
/** By the verb that opens a log's header. */
const MODES = new Map([
    ['testing', { name: 'build-and-test', steps: ['build', 'test-build', 'test'] }],
    ['building', { name: 'build-only', steps: ['build', 'test-build'] }],
    ['checking', { name: 'check-only', steps: ['check'] }],
    ['linting', { name: 'clippy', steps: ['clippy'] }],
    ['documenting', { name: 'rustdoc', steps: ['doc'] }],
    ['fixing', { name: 'fix', steps: ['fix'] }],
    ['checking unstable', { name: 'unstable-features', steps: [] }],
]);

;// CONCATENATED MODULE: ./lib/src/log/crater/records.js
const LETTER_E = 'e'.charCodeAt(0);
const LETTER_W = 'w'.charCodeAt(0);
/** The last command that was begun. Only it can have failed: a failure ends the attempt. */
class LastCommand {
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
    constructor(step, program, from) {
        this.step = step;
        this.program = program;
        this.from = from;
    }
    addOutput(text, offset, line) {
        if (isStdout(text, offset) && this.step !== 'test') {
            const from = offset + OUTPUT_COLUMN;
            const first = text.charCodeAt(from);
            if (first === LETTER_W)
                this.inWarning ||= text.startsWith('warning', from);
            else if (first === LETTER_E && text.startsWith('error', from))
                this.inWarning = false;
            if (this.inWarning)
                return;
        }
        this.add(offset, line);
    }
    add(offset, line) {
        this.offsets.push(offset);
        this.lineNumbers.push(line);
    }
}
const RECORD_PREFIX = /\[(?:INFO|WARN|ERROR)\] /;
/** The records that a log, or a copy of a part of one, may begin with. */
const FIRST_RECORD = /\[INFO\] (?:fetching crate |crate \S+ \S+ is already in cache|cloning repository |updating cached repository |copying local crate |extracting crate |validating manifest |running `|\[std(?:out|err)\]|(?:testing|building|checking|linting|documenting|fixing) [^\n]{1,400} against )|\[WARN\] crate skipped|\[ERROR\] (?:this task or one|error running command)/;
const OUTPUT_COLUMN = '[INFO] [stderr] '.length;
const MESSAGE_COLUMN = '[INFO] '.length;
/** Where `stderr` differs from `stdout`. */
const STREAM_COLUMN = '[INFO] [std'.length;
const BRACKET = '['.charCodeAt(0);
const LETTER_I = 'I'.charCodeAt(0);
const LETTER_O = 'o'.charCodeAt(0);
function mayBeRecord(text, offset) {
    return text.charCodeAt(offset) === BRACKET;
}
/** A line that a command printed. */
function isOutput(text, offset) {
    return text.charCodeAt(offset + MESSAGE_COLUMN) === BRACKET && text.charCodeAt(offset + 1) === LETTER_I;
}
/** Of a line that `isOutput`. */
function isStdout(text, offset) {
    return text.charCodeAt(offset + STREAM_COLUMN) === LETTER_O;
}

;// CONCATENATED MODULE: ./lib/src/log/crater/frame.js
/** A crater log's frame: its attempts, the steps of the last one, and how it ends. Process output is not read here. */







const HEADER = new RegExp(`^\\[INFO\\] (${[...MODES.keys()].reverse().join('|')}) (\\S+(?: \\(local\\))?) against (.+)$`, 's');
const DOWNLOAD = /^\[INFO\] (?:fetching crate (\S+) (\S+)\.\.\.|crate (\S+) (\S+) is already in cache|(?:cloning|updating cached) repository (\S+))/;
/** How the records begin that are read further. Most others need no second look. */
const MAY_BE_HEADER = new RegExp(`\\[INFO\\] (?:${[...MODES.keys()].join('|')}) `, 'y');
const MAY_BE_DOWNLOAD = /\[INFO\] (?:fetching|crate|cloning|updating) /y;
const EXTRACTING = /\[INFO\] extracting crate/y;
const ALERT = /\[(?:WARN\] |ERROR\] |INFO\] error running)/y;
const WORTH_READING = new RegExp(anyOf(MAY_BE_HEADER, MAY_BE_DOWNLOAD, EXTRACTING, ALERT), 'y');
const INFO = /\[INFO\] /y;
const COMMIT = /\n\[INFO\] \[stdout\] ([0-9a-f]{40})\b/y;
const BUILD_PATH = /\/builds\/worker-\d+-tc([12])\//;
/** Several, where logs were joined into one stream. */
function parseCraterLogs(whole) {
    const logs = [];
    for (let source = whole;;) {
        const { frame, next } = readFrame(source.text);
        if (!next)
            return [...logs, { source, frame }];
        const text = source.text.slice(0, next.offset);
        logs.push({ source: { ...source, text }, frame: readFrame(text).frame });
        const firstLine = source.firstLine + (source.newlinesLost ? 0 : next.line - 1);
        source = { ...source, text: source.text.slice(next.offset), firstLine };
    }
}
/** Stops where another log begins. */
function readFrame(text) {
    const reader = new FrameReader(text);
    let [lastOffset, lastLine] = [-1, 0];
    for (let offset = 0, line = 1; offset < text.length && !reader.next; line++) {
        const end = lineEnd(text, offset);
        let isRecord = mayBeRecord(text, offset);
        if (!isRecord)
            reader.readTrailerLine(offset, end, line);
        else if (isOutput(text, offset))
            reader.log.last.addOutput(text, offset, line);
        else
            isRecord = reader.read(offset, end, line);
        if (isRecord) {
            lastOffset = offset;
            lastLine = line;
        }
        offset = end + 1;
    }
    const { log, next } = reader;
    return { frame: next ? log : reader.finish({ offset: lastOffset, line: lastLine }), next };
}
/** Follows crater's own records. */
class FrameReader {
    text;
    /** Where another log begins. */
    next;
    log = {
        attempts: 0,
        steps: [],
        last: new LastCommand('download', 'git', START_OF_TEXT),
        ending: 'cut-off',
    };
    headerRecord = '';
    truncated = false;
    /** The last download, which opens a log unless the attempt before it is made again. */
    download;
    constructor(text) {
        this.text = text;
    }
    /** False if the line is not a record after all. */
    read(offset, end, line) {
        const { text } = this;
        const command = parseCommand(text, offset, end);
        if (command)
            this.readCommand(command, offset, { offset: end + 1, line: line + 1 });
        else if (endOfMatch(WORTH_READING, text, offset) >= 0)
            this.readNotableRecord(text.slice(offset, end), { offset, line });
        else if (endOfMatch(INFO, text, offset) < 0)
            return false;
        if (this.log.header && !this.log.side) {
            const worker = BUILD_PATH.exec(text.slice(offset, end))?.[1];
            if (worker)
                this.log.side = worker === '1' ? 'start' : 'end';
        }
        return true;
    }
    /** A trailer has no final newline, so the next log's first record may be glued to it. */
    readTrailerLine(offset, end, line) {
        const at = this.text.slice(offset, end).indexOf('[INFO] ');
        if (at > 0)
            this.readDownload(this.text.slice(offset + at, end), { offset: offset + at, line });
    }
    finish(lastRecord) {
        const { log } = this;
        const { ending, trailer } = findEnding(this.text, lastRecord, log.last);
        log.trailer ??= trailer;
        if (this.truncated)
            log.ending = log.trailer ? 'truncated-with-trailer' : 'truncated';
        else
            log.ending = log.trailer ? 'trailer' : ending;
        log.attempts ||= 1;
        return log;
    }
    readNotableRecord(record, at) {
        const begins = (pattern) => endOfMatch(pattern, record, 0) >= 0;
        if (begins(MAY_BE_DOWNLOAD))
            this.readDownload(record, at);
        else if (begins(MAY_BE_HEADER))
            this.readHeader(record, at);
        else if (begins(EXTRACTING))
            this.log.last = new LastCommand('prepare', 'cargo', at);
        else
            this.readAlert(record, at);
    }
    readHeader(record, at) {
        const { log } = this;
        const header = parseHeader(record);
        if (!header)
            return;
        if (this.beginsAnotherLog(header, record)) {
            this.next = this.download ?? at;
            return;
        }
        this.download = undefined;
        log.attempts = record === this.headerRecord ? log.attempts + 1 : 1;
        this.headerRecord = record;
        log.header = header;
        log.side = log.trailer = undefined;
        log.steps = [];
        log.last = new LastCommand('prepare', 'cargo', at);
    }
    readDownload(record, at) {
        const crate = downloadedCrate(record);
        if (crate === undefined)
            return;
        const { log } = this;
        if (log.downloaded !== undefined && log.downloaded !== crate)
            this.next = at;
        else if (log.header)
            this.download ??= at;
        log.downloaded ??= crate;
    }
    /** A step's verdict is never retried. For a while, crater began each end log with the whole start log. */
    beginsAnotherLog(header, record) {
        const { header: earlier, steps, side } = this.log;
        if (!earlier)
            return false;
        if (record === this.headerRecord)
            return this.download !== undefined && steps.length > 1;
        const sameCrate = idFromHeader(header.crate) === idFromHeader(earlier.crate) && header.experiment === earlier.experiment;
        return !sameCrate || this.download !== undefined || side === 'end';
    }
    readAlert(record, at) {
        if (!record.startsWith('[WARN] '))
            this.log.last.add(at.offset, at.line);
        if (record.startsWith('[INFO] error running command'))
            this.log.last.interrupted = true;
        else if (record.startsWith('[ERROR] error running command') && this.log.last.to === undefined)
            this.log.last.interrupted = true;
        else if (record.startsWith('[ERROR] this task or one of its parent failed'))
            this.log.trailer = at;
        else if (/^\[WARN\] too (?:many lines|much data) in the log/.test(record))
            this.truncated = true;
        else if (record.startsWith('[WARN] Retrying crate fetch'))
            this.log.last = new LastCommand('download', 'git', at);
    }
    readCommand(command, offset, next) {
        const { log } = this;
        if (command.program !== 'docker') {
            const step = log.header || command.program === 'cargo' ? 'prepare' : 'download';
            log.last = new LastCommand(step, command.program, next);
            if (command.program === 'git' && command.readsCommit)
                log.commit = this.commitAt(next.offset - 1);
            return;
        }
        const { action, step, quiet } = command;
        if (step) {
            log.steps.push(step);
            log.last = new LastCommand(step, 'docker', next);
            log.last.quiet = quiet;
            if (step !== 'metadata')
                log.capLints ??= capLintsOf(this.text.slice(offset, next.offset));
        }
        else if (action === 'create') {
            log.last = new LastCommand(nextStep(log) ?? log.last.step, 'docker', next);
            log.last.pending = true;
        }
        log.last.action = action;
        if (action === 'rm')
            log.last.to = offset;
    }
    commitAt(offset) {
        COMMIT.lastIndex = offset;
        return COMMIT.exec(this.text)?.[1];
    }
}
/** The step that the mode has yet to begin. */
function nextStep({ header, steps }) {
    if (steps.length === 0)
        return 'metadata';
    return header?.mode.steps.find((step) => !steps.includes(step));
}
function parseHeader(record) {
    const match = HEADER.exec(record);
    if (!match)
        return undefined;
    const { 1: verb = '', 2: crate = '', 3: rest = '' } = match;
    const mode = MODES.get(verb);
    const split = rest.lastIndexOf(' for ');
    if (!mode || split < 0)
        return undefined;
    return {
        mode,
        crate,
        toolchain: rest.slice(0, split),
        experiment: rest.slice(split + 5).trim(),
    };
}
function downloadedCrate(record) {
    const match = DOWNLOAD.exec(record);
    if (!match)
        return undefined;
    const { 1: fetched, 2: fetchedVersion, 3: cached, 4: cachedVersion, 5: url } = match;
    const name = fetched ?? cached;
    return name ? `reg/${name}/${fetchedVersion ?? cachedVersion ?? ''}` : url && repositoryId(url);
}
function capLintsOf(record) {
    return /=--cap-lints=(allow|warn|deny|forbid)/.exec(record)?.[1];
}

;// CONCATENATED MODULE: ./lib/src/log/crater/docs-rs.js
/** Docs.rs builds with crater's library, so its logs have the same records. Its web page says above them why a build failed. */

const DOCS_RS_ERRORS = '# pre-build errors';
const LONGEST_HEADING = 16 * 1024;
function errorsStatedByDocsRs(source) {
    const lines = [];
    let isInErrors = false;
    const heading = Math.min(source.text.indexOf('[INFO] '), LONGEST_HEADING);
    forEachLine(source, START_OF_TEXT, heading, (offset, end, number) => {
        const text = source.text.slice(offset, end).trim();
        if (text.startsWith('# '))
            isInErrors = text === DOCS_RS_ERRORS;
        else if (isInErrors && text !== '')
            lines.push({ number, text });
    });
    return lines;
}

;// CONCATENATED MODULE: ./lib/src/log/repair/lost-newlines.js
/** Logs that lost their newlines. Indentation is usually gone with them. */




const RECORD_START = new RegExp(` ?(?=${RECORD_PREFIX.source})`, 'g');
const AFTER_CONTAINER_ID = /^(\[INFO\] \[stdout\] [0-9a-f]{64}) *(?=\S)/;
const lost_newlines_TRAILER_START = /(?<!^\[ERROR\] |^\[ERROR\] caused by: )(?=overridden task result to |this task or one of its parent failed: |sandbox container could not be created: |command failed: exit |failed to (?:checkout http|remove '\/)|unable to download \S+ version )/;
const CARGO_LINE_START = / (?=error(?:\[E\d+\])?: (?!internal)|error: internal|warning: |(?:Compiling|Checking|Documenting) \S+ v\d|Finished [`\w]|Running (?:unittests|tests\/|target\/)|Doc-tests \S|running \d+ tests?\b|test result: |test \S{1,200} (?:- [^.]{1,200})?\.\.\. |failures:|---- \S{1,200} (?:- [^\n]{1,200}? )?stdout ----|thread '|memory allocation of \d|stack backtrace:|Caused by:|(?<!error: )process didn't exit|--- std|--> \S|\d+ \| |= (?:note|help): |note: the lint|For more information|\{"reason":|exit status: \d+ *$)|(?<=[^\s:])(?=error\[E\d+\]: |error: (?:could not|failed to|test failed))/g;
/** The second is a failure under `--quiet`. */
const TEST_LINE_START = new RegExp(anyOf(NEXTEST.lineStart, / (?=\S{1,200} --- FAILED)|(?<= --- FAILED) /), 'g');
/** What ends a line that heads the lines under it. */
const CARGO_HEADING = /(--- std(?:out|err)|Caused by:|running \d+ tests?| stdout ----|panicked at \S{1,400}:\d+:\d+:) /g;
/** The linker and the C compiler write `ld: error: …` and `fatal error: …` in the middle of a line. */
const MID_LINE_ERROR = /(?<=:|\bfatal) (?:error|warning)(?!: could not compile)/y;
function hasLostNewlines(text, firstRecord) {
    const end = lineEnd(text, firstRecord);
    const second = text.indexOf('[INFO] ', firstRecord + 1);
    if (second >= 0 && second < end)
        return !text.startsWith('[INFO] [std', firstRecord) || end >= text.length - 1;
    return (end >= text.length - 1 && /.(?:\[(?:WARN|ERROR)\] |this task or one of its parent failed: )/.test(text));
}
function restoreRecords(text) {
    const records = text.trimEnd().replace(RECORD_START, '\n').replace(/^\n/, '');
    const lastStart = records.lastIndexOf('\n') + 1;
    const last = records.slice(lastStart);
    const split = AFTER_CONTAINER_ID.test(last)
        ? last.replace(AFTER_CONTAINER_ID, '$1\n\n\n')
        : last.replace(lost_newlines_TRAILER_START, '\n\n\n');
    return records.slice(0, lastStart) + split;
}
function restoreCargoLines(text) {
    return text
        .trim()
        .replace(CARGO_LINE_START, (space, at, whole) => {
        MID_LINE_ERROR.lastIndex = at;
        return MID_LINE_ERROR.test(whole) ? space : '\n';
    })
        .replace(TEST_LINE_START, '\n')
        .replace(CARGO_HEADING, '$1\n');
}

;// CONCATENATED MODULE: ./lib/src/log/repair/powershell.js
/** Windows PowerShell reports a program's first line of standard error as an error of its own, and wraps the rest. */

const MARK = 'NativeCommandError';
/** The program's name and its line; then, in the user's language, where the command is and what kind of error this is. */
const FRAME = new RegExp(String.raw `(?<=^|\n)\S{1,200} : ([^\n]{0,4000})((?:\n(?!\S{1,200} : )[^\n]{0,1000}){1,30}?${MARK}\w*(?:\n ?(?=\n))?)`, 'g');
/** An empty line of standard error, once a pipe has made text of it. */
const EMPTY_RECORD = /(?<=^|\n)System\.Management\.Automation\.RemoteException(?=\n|$)/g;
/** A line that begins so is no wrapped part of the one before. */
const BEGINS_LINE = /^(?:\s|$|(?:error|warning|note|help)(?:\[\w+\])?: |Caused by:|\d+ +[|+-]|\+ |thread '|test |At \S+:\d|For more information)/;
const NARROWEST_CONSOLE = 30;
function withoutPowerShell(text) {
    if (!text.includes(MARK))
        return text;
    return inPieces(text, unwrap)
        .replace(FRAME, (_, line, frame) => line + frame.replace(/\n[^\n]*/g, `\n${JOINED_LINE}`))
        .replace(EMPTY_RECORD, '');
}
/** A line breaks after a blank, where the next word would not fit. A word that fills a whole line breaks at its end. */
function unwrap(text) {
    const lines = text.split('\n');
    const endInBlank = lines.filter((line) => line.endsWith(' ') && line.trim() !== '');
    // An editor may have trimmed those blanks. The longest line is then all that shows the width.
    const wasTrimmed = endInBlank.length === 0 && !lines.includes(' ');
    const width = (wasTrimmed ? lines : endInBlank).reduce((widest, { length }) => Math.max(widest, length), NARROWEST_CONSOLE);
    const joined = [];
    let open = 0;
    lines.forEach((line, index) => {
        const previous = lines[index - 1] ?? '';
        const breaksInWord = open < index - 1 && previous.length >= width && !previous.includes(' ');
        const breaksAtBlank = (wasTrimmed ? previous !== '' : previous.endsWith(' ')) &&
            previous.trimEnd().length + 1 + `${line} `.indexOf(' ') >= width;
        if (BEGINS_LINE.test(line) || !(breaksInWord || breaksAtBlank))
            open = joined.push(line) - 1;
        else {
            joined[open] = `${joined[open] ?? ''}${wasTrimmed && !breaksInWord ? ' ' : ''}${line}`;
            joined.push(JOINED_LINE);
        }
    });
    return joined.join('\n');
}

;// CONCATENATED MODULE: ./lib/src/log/repair/shared-prefix.js
/** A tool that runs cargo may put a date, a level or a name before every line. Cargo's own lines show where that ends. */





const shared_prefix_STATUS = anyOf(/(?:Compiling|Checking|Documenting|Downloaded|Installing|Fresh) [\w-]{1,200} v\d/, /Finished \S{1,200} (?:profile )?\[/, /Updating (?:crates\.io index|git repository `)/, NEXTEST.begins);
/** Words that always begin a line of cargo's or crater's. */
const LANDMARK = wholeWords(FIRST_RECORD, shared_prefix_STATUS, CARGO_ERROR, /running \d+ tests?(?=\s)|test result: (?:ok|FAILED)/);
/** For a log with none of those. Any program may say `error`, but few quote as cargo does. */
const LIKELY_LANDMARK = wholeWords(/error: (?:[^\n`]{0,200}`|[^\n']{0,200} '[^\n']{1,200}')|Caused by:(?=\n)/, /error: (?=[^\n]{0,400}\n[^\n]{0,220}--> )/);
/** Before a landmark, these mean that cargo, the compiler or a build script is quoting it. */
const QUOTATION = /^ *(?:(?:error|warning|note|help|Caused by):|cargo::?\w+=|\d+ +\| )|^ += /;
/** So does this, after a diagnostic's place. Before any, it is a tool's prefix, such as Poetry's. */
const BAR = /^ +\| /;
const LEVEL = /^(?:trace|debug?|info|notice|warn(?:ing)?|err(?:or?)?|fatal?|severe|(?:std)?(?:out|err)|output)$/i;
const FAILURE_LEVEL = /\b(?:ERR(?:OR?)?|FATAL?|SEVERE)\b|\[(?:error|fatal)\]|\blevel=(?:error|fatal)/;
const DATE_WORD = /^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun|[AP]M)$/;
/** A number or a word in brackets, with the blanks that pad it; a word; blanks; or any other character. */
const TOKEN = /[ \t]*\d+|(?<=\[) {0,3}[A-Za-z]+ {0,3}(?=\])|[A-Za-z]+|[ \t]+|[^]/g;
const LONGEST_PREFIX = 200;
/** One for each level and each job, where several write to one log. */
const MOST_PREFIXES = 16;
const MOST_TRIED = 200;
/** The text as cargo printed it. One whose first landmark begins its line has no prefix. */
function withoutSharedPrefix(text) {
    const certain = findPrefixes(text, LANDMARK);
    const { prefixes, last } = certain.last || certain.isBare ? certain : findPrefixes(text, LIKELY_LANDMARK);
    if (!last)
        return text;
    const shapes = [...prefixes.map((prefix) => shapeOf(prefix)), ...prefixes.map(shapeAtAnyLevel)];
    const anyPrefix = new RegExp(`(?<=^|\\n)(?:${shapes.join('|')})`, 'g');
    const strip = (lines) => lines.replace(anyPrefix, '');
    const [upToLast = '', rest = ''] = [text.slice(0, last.end), text.slice(last.end)].map((part) => inPieces(part, strip));
    if (FAILURE_LEVEL.test(last.prefix) || /\nerror[:[]/.test(rest))
        return upToLast + rest;
    // After cargo's last word, the level may be all that shows that the tool then failed.
    const keepFailure = (line) => FAILURE_LEVEL.test(line.slice(0, LONGEST_PREFIX)) ? `ERROR: ${strip(line)}` : strip(line);
    return upToLast + inPieces(text.slice(last.end), (lines) => lines.replace(/[^\n]+/g, keepFailure));
}
function wholeWords(...wordings) {
    return new RegExp(`(?<![\\w\`'"])(?:${anyOf(...wordings).source})`, 'g');
}
function findPrefixes(text, pattern) {
    const found = { prefixes: [] };
    const known = [];
    const landmarks = new RegExp(pattern);
    let firstPlace;
    for (let tried = 0, landmark; (landmark = landmarks.exec(text));) {
        const start = lineStart(text, landmark.index);
        const end = (landmarks.lastIndex = lineEnd(text, landmark.index));
        const prefix = withoutAlignment(text.slice(start, landmark.index), landmark[0]);
        const isBare = prefix.trim() === '';
        if (isBare && !found.last)
            return { prefixes: [], isBare };
        if (isBare || prefix.length > LONGEST_PREFIX || QUOTATION.test(prefix))
            continue;
        if (BAR.test(prefix) && start > (firstPlace ??= /^ *--> /m.exec(text)?.index ?? Infinity))
            continue;
        if (!known.some((shape) => shape.test(prefix))) {
            if (known.length === MOST_PREFIXES || ++tried > MOST_TRIED)
                continue;
            if (!isOnNeighbour(prefix, text, start, end))
                continue;
            found.prefixes.push(prefix);
            known.push(new RegExp(`^${shapeOf(prefix)}`));
        }
        found.last = { prefix, end };
    }
    return found;
}
/** Cargo pads a status on the left, unless the tool has trimmed its lines. */
function withoutAlignment(before, landmark) {
    const padding = shared_prefix_STATUS.test(landmark) ? VERB_COLUMN - landmark.indexOf(' ') : 0;
    return before.endsWith(' '.repeat(padding)) ? before.slice(0, before.length - padding) : before;
}
function isOnNeighbour(prefix, text, start, end) {
    const shape = new RegExp(`^${shapeAtAnyLevel(prefix)}`);
    const previous = text.slice(lineStart(text, start - 2), Math.max(0, start - 1));
    const isOnlyLine = start === 0 && end >= text.length - 1;
    // A line with no neighbour needs a time to show that the rest is a prefix.
    if (isOnlyLine)
        return /\d\d:\d\d:\d\d/.test(prefix);
    return shape.test(previous) || shape.test(text.slice(end + 1, lineEnd(text, end + 1)));
}
/** A pattern for the prefix, whatever its numbers and dates. Each part can match in one way only, so it cannot backtrack. */
function shapeOf(prefix, varies = () => false) {
    const head = prefix.trimEnd();
    const parts = (head.match(TOKEN) ?? []).map((token, index, tokens) => {
        if (tokens[index + 1] === ']' && varies(token.trim()))
            return ' {0,3}[A-Za-z]{1,16} {0,3}';
        if (/\d$/.test(token))
            return String.raw `[ \t]{0,16}\d{1,20}(?!\d)`;
        if (token.trim() === '')
            return String.raw `[ \t]{1,64}(?![ \t])`;
        if (/^[A-Z]$/.test(token))
            return '[A-Z]';
        if (DATE_WORD.test(token) || varies(token))
            return '[A-Za-z]{1,16}(?![A-Za-z])';
        return token.replace(/[\\^$.*+?()[\]{}|/]/, String.raw `\$&`);
    });
    const blanks = prefix.length - head.length;
    // A plus in the blank's place marks the rest of a line that was written in parts.
    return parts.join('') + (blanks > 0 ? String.raw `(?:[ \t]{1,${blanks}}|\+|(?=\n|$))` : '');
}
/** A prefix of nothing but a level would then take the first word of any line. */
function shapeAtAnyLevel(prefix) {
    return shapeOf(prefix, (word) => LEVEL.test(word) && /[\d[<(]/.test(prefix));
}

;// CONCATENATED MODULE: ./lib/src/log/recognise.js
/** Finds the logs in a file's text, and tells crater's from cargo's. */












const STARTS_WITH_RECORD = new RegExp(FIRST_RECORD.source, 'y');
const ANY_RECORD = new RegExp(RECORD_PREFIX.source, 'y');
/** The first group is the indent of a log that was quoted. */
function atLineStart(...patterns) {
    return new RegExp(`(?<=^|\\n)([ \\t>]{0,64})(${anyOf(...patterns).source})`);
}
const CRATER_LOG = atLineStart(FIRST_RECORD, /crate skipped\s{0,8}$|this task or one of its parent failed|overridden task result to /);
const STATUSES = anyOf(/(?:Compiling|Checking|Documenting|Downloaded|Fresh) \S{1,200} v\d/, /Finished \S{1,200} (?:profile )?\[/, NEXTEST.begins, /Updating (?:crates\.io index|git repository `)|Downloading crates \.\.\.|Locking \d+ packages? to /);
const TESTS_RUNNING = /running \d+ tests?\s/;
const MESSAGES = anyOf(/error[:[]|\{"reason":"(?:compiler|build)-|test result: /, TESTS_RUNNING);
const CARGO_STATUS = atLineStart(STATUSES);
/** Under `--quiet`, cargo gives no status before the tests. */
const CARGO_AT_WORK = atLineStart(STATUSES, TESTS_RUNNING);
const CARGO_LINE = atLineStart(STATUSES, MESSAGES);
/** A tool may indent cargo's output under an error of its own. */
const CARGO_FAILS = atLineStart(CARGO_ERROR);
/** Cargo can fail before its first status line, and a shell can fail before cargo. */
const OTHER_SIGN = atLineStart(MESSAGES, new RegExp(DOCS_RS_ERRORS), /exit status: \d+\s{0,8}$|Process completed with exit code \d/, /[^\n]{0,200}cargo: (?:command )?not found|(?:[^\n]{1,200}: +\d+ )?Killed(?: {2}[^\n]{0,400})?\s{0,8}$/);
const SAMPLE = 512;
/** An editor may leave a stray NUL, so it takes more than that. */
const MOST_STRAY_NULS = 8;
/** Once cargo is at work, a build script or a test may print anything. */
function isBinary(text) {
    const [head = '', ...afterNuls] = text.slice(0, SAMPLE).split('\0', MOST_STRAY_NULS + 2);
    return afterNuls.length > MOST_STRAY_NULS && !CARGO_AT_WORK.test(head);
}
/** Nearly every log is as crater wrote it, and needs no repair. */
function untouchedCraterLog(text) {
    const isUntouched = endOfMatch(STARTS_WITH_RECORD, text, 0) >= 0 &&
        // A copy may begin after the first line's prefix, so it takes the second to show that there is none.
        endOfMatch(ANY_RECORD, text, lineEnd(text, 0) + 1) >= 0 &&
        !mayHaveScatteredMarks(text) &&
        !hasLostNewlines(text, 0);
    return isUntouched ? { framing: 'crater', text, firstLine: 1, newlinesLost: false } : undefined;
}
/** None if the text is neither a crater log nor cargo's output. */
function findLogs(text) {
    const untouched = untouchedCraterLog(text);
    if (untouched)
        return [untouched];
    if (isBinary(text))
        return [];
    const lines = withUnixNewlines(text);
    // What a dependent prints must not change how the builder's log is read.
    if (lines.startsWith(BUILDER_HEADER))
        return [{ framing: 'plain', text: undecorate(lines), firstLine: 1, newlinesLost: false }];
    return splitJobs(lines, holdsLog).flatMap(({ name, text: ofJob, firstLine }) => {
        const log = restore(ofJob);
        return log ? { ...log, firstLine, job: name } : [];
    });
}
function holdsLog(text) {
    return restore(text) !== undefined;
}
function restore(saved) {
    const text = withoutSharedPrefix(withoutPowerShell(undecorate(saved)));
    return asCraterLog(text) ?? (text.trim().includes('\n') ? asCargoOutput(text) : asOneLineOfCargo(text));
}
function asCraterLog(text) {
    const record = CRATER_LOG.exec(text);
    // A test may print what looks like a record, but only after cargo has spoken.
    if (!record || CARGO_AT_WORK.test(text.slice(0, record.index)))
        return undefined;
    const records = unindent(text, addedIndent(uncutLine(record, CRATER_LOG)));
    const newlinesLost = hasLostNewlines(records, CRATER_LOG.exec(records)?.index ?? 0);
    return { framing: 'crater', text: newlinesLost ? restoreRecords(records) : records, newlinesLost };
}
function asCargoOutput(text) {
    const status = CARGO_STATUS.exec(text);
    const line = status ? uncutLine(status, CARGO_LINE) : (firstFailure(text) ?? OTHER_SIGN.exec(text));
    if (!line && !quotesCargo(text))
        return undefined;
    return {
        framing: 'plain',
        text: unindent(withoutTrailingBlanks(text), line ? addedIndent(line) : ''),
        newlinesLost: false,
    };
}
/** An error that a build script quotes is indented too, but some line above it is not. */
function firstFailure(text) {
    const first = CARGO_FAILS.exec(text);
    return first && !/\n\S/.test(text) ? uncutLine(first, CARGO_FAILS) : first;
}
/** Any line may hold cargo's words, so this one has to begin as its output does. */
function asOneLineOfCargo(text) {
    const begins = CARGO_STATUS.test(text) || OTHER_SIGN.test(text);
    if (!begins && !text.startsWith('warning: '))
        return asCargoOutput(text);
    const lines = withoutTrailingBlanks(restoreCargoLines(text));
    return begins || CARGO_STATUS.test(lines)
        ? { framing: 'plain', text: lines, newlinesLost: true }
        : undefined;
}
/** A copy that was trimmed has lost its first line's indent, so the next line of that kind has to show it. */
function uncutLine(first, kind) {
    const { input, index, 1: indent } = first;
    return index > 0 || indent !== '' ? first : (kind.exec(input.slice(lineEnd(input, 0))) ?? first);
}
/** What stands before a line, less the blanks with which cargo aligns a status. */
function addedIndent({ 1: indent = '', 2: words = '' }) {
    const ownIndent = CARGO_STATUS.test(words) ? VERB_COLUMN - words.indexOf(' ') : 0;
    return indent.slice(0, Math.max(0, indent.length - ownIndent));
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/lints.js
/** Which diagnostics are lints. Rustc names a lint only the first time that it fires. */

const LINT_NOTE = /^ *= (?:note: (?:`#\[(?:warn|deny|forbid)\(([\w:]+)\)\]`|(?:requested on the command line with )?`-[WDF] ?([\w:-]+)`)|help: for further information visit \S*rust-clippy\S*#(\w+))/;
const LINT_LEVEL = /^note: (?:the )?lint level (?:is )?defined here/;
/** Lints that word their message in several ways. Names are masked as `_`. */
const WORDINGS = {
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
    'rustdoc::broken_intra_doc_links': /^unresolved link to |^incompatible link kind |^_ is both an? /,
    mismatched_lifetime_syntaxes: /^(?:hiding|eliding|hiding or eliding) a lifetime that's /,
};
/** No real build has more wordings of lints, and each error is compared with them all. */
const MOST_SHAPES = 200;
const LEAST_WORDS_TO_COMPARE = 5;
/** The lints that one log has named so far. */
class KnownLints {
    byCode = new Map();
    byShape = new Map();
    /** In doubt it is no lint: a hard error that is taken for one could be accepted with it. */
    identify({ lines, notes, message, code }, mayBeRepeat) {
        const named = lintInNotes(notes) ??
            lintUnderlined(lines) ??
            (code !== undefined && messages_isLintName(code) ? code : undefined);
        if (named === undefined && this.byCode.size === 0)
            return undefined;
        const shape = message.replace(/`[^`]*`/g, '_');
        if (named !== undefined) {
            this.byCode.set(code ?? named, named);
            if (this.byShape.size < MOST_SHAPES)
                this.byShape.set(shape, named);
            return named;
        }
        if (code !== undefined)
            return this.byCode.get(code);
        return mayBeRepeat() ? (this.byShape.get(shape) ?? this.byWording(shape)) : undefined;
    }
    byWording(shape) {
        for (const [lint, wording] of Object.entries(WORDINGS))
            if (this.byCode.has(lint) && wording.test(shape))
                return lint;
        for (const [known, lint] of this.byShape)
            if (differInOneWord(known, shape))
                return lint;
        return undefined;
    }
}
function differInOneWord(a, b) {
    const [first, second] = [a.split(' '), b.split(' ')];
    return (first.length >= LEAST_WORDS_TO_COMPARE &&
        first.length === second.length &&
        first.filter((word, index) => word !== second[index]).length === 1);
}
function lintInNotes(notes) {
    for (const { text } of notes) {
        const note = LINT_NOTE.exec(text);
        if (note)
            return note[1] ?? note[2]?.replaceAll('-', '_') ?? `clippy::${note[3] ?? ''}`;
    }
    return undefined;
}
function lintUnderlined(lines) {
    const levelAt = lines.findLastIndex(({ text }) => text.startsWith('n') && LINT_LEVEL.test(text));
    return levelAt < 1 ? undefined : (underlinedName(lines.slice(levelAt + 1, levelAt + 8)) ?? 'lint');
}
/** `#![deny(a, b)]` has carets under the lint that fired. */
function underlinedName(lines) {
    const index = lines.findIndex(({ text }) => /^ *\| +\^/.test(text));
    const carets = /\^+/.exec(lines[index]?.text ?? '');
    if (!carets)
        return undefined;
    const names = [...(lines[index - 1]?.text ?? '').matchAll(/[a-z_][\w:]*/g)].filter(([name]) => name.length === carets[0].length);
    return (names.find((name) => name.index === carets.index) ?? names.at(-1))?.[0];
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/diagnostics.js
/** The compiler's errors. */




const diagnostics_SUMMARY = /^(?:aborting due to |Compilation failed, aborting|\d+ (?:nightly option|warning))/;
/** `headline` is the pattern of the block's level. */
function placeOf({ head, lines }, headline = ERROR_HEADLINE) {
    for (const { text } of lines.slice(1, 8)) {
        const location = LOCATION.exec(text);
        if (location)
            return { file: location[1] ?? '', line: Number(location[2]) };
        if (/^(?:note|help): /.test(text))
            break;
    }
    const { 1: file, 2: line } = headline.exec(head.text) ?? [];
    return file ? { file, line: Number(line) } : undefined;
}
function readDiagnostics(blocks) {
    const lints = new KnownLints();
    const diagnostics = [];
    for (const block of withoutRepeats(blocks)) {
        const { head, lines } = block;
        const headline = ERROR_HEADLINE.exec(head.text);
        const message = head.text.slice(headline?.[0].length);
        if (diagnostics_SUMMARY.test(message))
            continue;
        const code = headline?.[3] ?? head.facts?.code;
        const place = placeOf(block);
        // JSON messages always name their lint, and `compile_error!` can say anything.
        const mayBeRepeat = () => !head.facts && place !== undefined && !isCrateWritten(lines);
        const notes = lines.filter(isNote);
        const lint = lints.identify({ lines, notes, message, code }, mayBeRepeat);
        diagnostics.push({
            head,
            lines,
            notes,
            message,
            code: code ?? lint,
            isLint: lint !== undefined,
            place,
            package: head.facts?.package,
        });
    }
    return diagnostics;
}
/** Cargo builds a library's code again for its tests, and prints the same errors again. */
function withoutRepeats(blocks) {
    if (blocks.length < 2)
        return blocks;
    const byPlace = new Map();
    return blocks.filter((block) => {
        const { head, lines } = block;
        const earlier = byPlace.get(lines[1]?.text);
        byPlace.set(lines[1]?.text, block);
        if (head.facts !== undefined || earlier?.lines.length !== lines.length)
            return true;
        return earlier.lines.some(({ text }, index) => text !== lines[index]?.text);
    });
}
function isNote({ text }) {
    return text[indentOf(text)] === '=';
}
/** `compile_error!` prints whatever the crate wrote, in the compiler's voice. */
function isCrateWritten(lines) {
    return lines.some(({ text }) => text.includes('compile_error!'));
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/foretelling.js

/** No compiler will reject such code, so long as its crate keeps its edition. */
const OF_AN_EDITION = /accepted in the current edition|(?:changes|will change its) meaning in Rust \d+\s*$/;
/** `printed` is the whole warning. Its lines may have a prefix. */
function foretelling(printed) {
    const note = /= warning: (.*)/.exec(printed);
    if (!note || OF_AN_EDITION.test(note[1] ?? ''))
        return {};
    const found = (pattern, from = 0) => {
        const text = pattern.exec(printed.slice(from))?.[1];
        return text && ownCopy(text);
    };
    const collides = found(/(?:fully qualified syntax|fully qualified path to the associated const)[^`]{0,200}`[^`]{0,400}::(\w+)(?:\(\.\.\.\))?`/);
    return {
        futureIncompatible: true,
        issue: found(/(https:\/\/github\.com\/rust-lang\/[\w-]+\/(?:issues|pull)\/\d+)/, note.index),
        collides,
        binds: collides && found(/\d \| +let (?:mut )?(\w+) = /),
    };
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/warnings.js
/** The warnings in plain output that have a place. */






const FUTURE_NOTE = /^ *= warning: /;
/** Cargo's count has no place, and an error may follow it with no blank line. */
const TALLY = /^warning: (?:`[^`]+` \(.*\) generated \d+ warning|\d+ warnings? emitted|build failed, waiting)/;
const warnings_MOST_LINES = 60;
/** These tell who uses an item, so other warnings must not crowd them out. */
const MOST_DEPRECATIONS = 2000;
function placedWarnings(text, most) {
    const lints = new KnownLints();
    const warnings = new Map();
    for (let at = text.indexOf('warning'); at >= 0 && warnings.size < MOST_DEPRECATIONS;) {
        const lines = paragraphAt(text, lineStart(text, at));
        at = text.indexOf('warning', lineEnd(text, at));
        const [first] = lines;
        const place = first && placeOf({ kind: 'warning', head: first, lines }, WARNING_HEADLINE);
        if (!place || TALLY.test(first.text))
            continue;
        const message = head(first.text.replace(WARNING_HEADLINE, ''), 240);
        if (warnings.size >= most && !message.startsWith('use of deprecated '))
            continue;
        const warning = {
            lint: lints.identify({ lines, notes: lines.filter(isNote), message }, () => true),
            message,
            place,
            ...(lines.some((line) => FUTURE_NOTE.test(line.text)) &&
                foretelling(lines.map((line) => line.text).join('\n'))),
        };
        warnings.set(`${place.file}:${place.line} ${message}`, warning);
    }
    return [...warnings.values()];
}
/** The lines of the warning that begins at `offset`, if one does. */
function paragraphAt(text, offset) {
    const lines = [];
    for (let at = offset; at < text.length && lines.length < warnings_MOST_LINES;) {
        const end = lineEnd(text, at);
        const content = bounded(text.slice(at, end));
        if (content === '' || content.startsWith('error') || WARNING_HEADLINE.test(content) !== (at === offset))
            break;
        lines.push({ number: 0, text: content });
        at = end + 1;
    }
    return lines;
}

;// CONCATENATED MODULE: ./lib/src/log/crater/warnings.js
/** Of a crater log's warnings, the lints that fired and the places where an error is foretold. */




const LINT_LEVEL_NOTE = '= note: `#[warn(';
const PLACE_BELOW = /[^\n]*\n\[INFO\] \[std...\] +--> (\S+):(\d+):\d+\n/y;
const MOST_NOTES = 20_000;
const LONGEST_WARNING = 8000;
/** A folder of a full run has this read for half its logs, so it looks only at the notes that close a warning. */
function craterWarnings(text) {
    const lints = new Set();
    const lintOfWording = new Map();
    const foretold = new Map();
    const foretell = (headlineAt, warning) => {
        PLACE_BELOW.lastIndex = headlineAt;
        const [, file, line = ''] = PLACE_BELOW.exec(text) ?? [];
        if (file)
            foretold.set(`${file}:${line} ${warning.lint ?? ''}`, {
                ...warning,
                place: { file, line: Number(line) },
            });
    };
    const each = (words, visit) => {
        for (let at = text.indexOf(words), left = MOST_NOTES; at >= 0 && left-- > 0; at = text.indexOf(words, at + 1))
            visit(at);
    };
    each('= ', (at) => {
        if (text.startsWith(LINT_LEVEL_NOTE, at))
            lints.add(/^[\w:]*/.exec(text.slice(at + LINT_LEVEL_NOTE.length, at + 100))?.[0] ?? '');
        else if (text.startsWith('= warning: ', at)) {
            const from = Math.max(0, at - LONGEST_WARNING);
            const headlineAt = from + text.slice(from, at).lastIndexOf('] warning');
            // Rustc names a lint only the first time that it fires.
            const headline = text.slice(headlineAt + '] '.length, lineEnd(text, headlineAt));
            const wording = mask(headline);
            const [rest = ''] = text.slice(at, at + LONGEST_WARNING).split('] warning', 1);
            const lint = /= note: `#\[warn\(([\w:]+)/.exec(rest)?.[1] ?? lintOfWording.get(wording);
            lintOfWording.set(wording, lint);
            const foreseen = foretelling(text.slice(headlineAt, at + rest.length));
            if (foreseen.futureIncompatible)
                foretell(headlineAt, {
                    lint,
                    message: head(headline.replace(WARNING_HEADLINE, ''), 240),
                    ...foreseen,
                });
        }
    });
    if (lints.has('deprecated'))
        each('] warning: use of deprecated ', (at) => foretell(at, { lint: 'deprecated' }));
    return [...[...lints].map((lint) => ({ lint })), ...foretold.values()];
}

;// CONCATENATED MODULE: ./lib/src/log/warnings.js




const FUTURE_PACKAGES = 'contain code that will be rejected by a future version of Rust: ';
const MOST_WARNINGS = 200;
function readWarnings(log) {
    const { text, framing } = log;
    const ofCode = framing === 'plain' ? placedWarnings(text, MOST_WARNINGS) : craterWarnings(text).slice(0, MOST_WARNINGS);
    return orNothing([...futureIncompatiblePackages(text).slice(0, MOST_WARNINGS), ...ofCode]);
}
function futureIncompatiblePackages(text) {
    const at = text.indexOf(FUTURE_PACKAGES);
    if (at < 0)
        return [];
    const list = bounded(text.slice(at + FUTURE_PACKAGES.length, lineEnd(text, at)));
    return [...list.matchAll(/(?<![\w-])([\w-]+) v(\d[^\s,]*)/g)].map(([, name = '', version]) => ({
        futureIncompatible: true,
        package: { name, version },
    }));
}

;// CONCATENATED MODULE: external "node:zlib"
const external_node_zlib_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");
;// CONCATENATED MODULE: ./lib/src/model/checksum.js
/** A run's checksum covers its log's text and its verdict, since the text's own may be of the log's end alone. */


const CHECKED_TAIL = 256;
/** A log that ends in a container's random id is known by that end and its length, which saves a pass over every byte. */
function checksumsOf(text, run, endsInId) {
    let end = text.length;
    while (text[end - 1] === '\n')
        end--;
    const ofText = (0,external_node_zlib_namespaceObject.crc32)(text.slice(endsInId ? Math.max(0, end - CHECKED_TAIL) : 0, end), end);
    const checksum = checksumWithVerdict(ofText, run);
    return { checksum, textChecksum: checksum === ofText >>> 1 ? undefined : ofText };
}
/** 31 bits fit in a V8 small integer. */
function checksumWithVerdict(ofText, run) {
    const error = decidingError(run);
    const headline = error && headlineOf(error);
    return (headline ? (0,external_node_zlib_namespaceObject.crc32)(run.rule + headline, ofText) : ofText) >>> 1;
}

;// CONCATENATED MODULE: ./lib/src/util/words.js
/** `3 crates`, `1 crate`, `1,200 crates`. */
function count(amount, singular, plural = `${singular}s`) {
    return `${figure(amount)} ${amount === 1 ? singular : plural}`;
}
function figure(amount) {
    return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** Marks untrusted text inside one of our sentences. Renderers show what is between backticks as code. */
function words_quote(text) {
    return `\`${text.replaceAll('`', "'")}\``;
}
/** The first few items, and how many more there are. */
function someOf(items, most, show = String) {
    const rest = items.length - most;
    return items.slice(0, most).map(show).join(', ') + (rest > 0 ? ` and ${figure(rest)} more` : '');
}
/** The parts that are there. */
function joined(separator, parts) {
    return parts.filter(Boolean).join(separator);
}
function bytesInWords(bytes) {
    const unit = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
    return `${Number((bytes / 1024 ** unit).toFixed(1))} ${['bytes', 'KiB', 'MiB', 'GiB'][unit] ?? ''}`;
}

;// CONCATENATED MODULE: ./lib/src/classify/evidence.js
/** The small pieces of a log that a report keeps. */



const LONGEST_EVIDENCE = 240;
const EXCERPT_LINES = 40;
/** Where an excerpt is cut, this many lines are kept before the one that matters, or at the end. */
const LINES_AROUND = 8;
const EXCERPT_WIDTH = 200;
const BUILD_SCRIPT_CHATTER = indented(/cargo::?(?!warning|error)|\w[\w-]* = (?:None|Some\()|--- stdout/);
/** Always a true part of the line: its start, or else the part from where `pattern` matches. */
function evidenceOf({ number, text }, pattern) {
    const line = text.trim();
    const match = line.length > LONGEST_EVIDENCE ? pattern?.exec(line) : undefined;
    const from = match && match.index + match[0].length > LONGEST_EVIDENCE ? match.index : 0;
    return { line: number, text: head(line.slice(from), LONGEST_EVIDENCE) };
}
/** An error is known by the line that states it, and shown by the line that says why. */
function statedAndWhy(stated, why, pattern) {
    const headline = evidenceOf(stated, pattern);
    const evidence = why ? evidenceOf(why, pattern) : headline;
    return { evidence, headline: evidence.text === headline.text ? undefined : headline.text };
}
function fitsAnExcerpt(context) {
    return context.length <= EXCERPT_LINES && context.every(({ text }) => text.length <= EXCERPT_WIDTH);
}
/** All of `context` if it is short. Else its start, the lines around `focus`, and a mark at each cut. */
function excerptOf(context, focus) {
    const lines = context.filter(({ text }) => !isBlank(text) && !BUILD_SCRIPT_CHATTER.test(text));
    if (lines.length < 2)
        return undefined;
    const fitted = (from, to) => lines.slice(from, to).map(({ text }) => shortenMiddle(text, EXCERPT_WIDTH));
    if (lines.length <= EXCERPT_LINES)
        return fitted(0, EXCERPT_LINES).join('\n');
    const cut = (amount) => (amount > 0 ? [`[… ${count(amount, 'line')} cut]`] : []);
    const opening = EXCERPT_LINES - 2 * LINES_AROUND;
    const at = focus
        ? lines.findIndex(({ number, text }) => number === focus.number && text.includes(focus.text))
        : -1;
    const from = at < opening ? lines.length - 2 * LINES_AROUND : Math.max(opening, at - LINES_AROUND);
    const to = from + 2 * LINES_AROUND;
    return [...fitted(0, opening), ...cut(from - opening), ...fitted(from, to), ...cut(lines.length - to)].join('\n');
}

;// CONCATENATED MODULE: ./lib/src/classify/custom-rules.js





const RECORD = new RegExp(String.raw `^${RECORD_PREFIX.source}(?:\[std(?:out|err)\] )?`);
/** The config file's rules come before the built-in ones, and see every line from `stepBegins` on. */
function applyCustomRules(rules, run, log, stepBegins) {
    if (rules.length === 0 || run.class === 'success')
        return run;
    // Cargo warns of each fetch that it tries again. One that it recovered from says nothing about a later error.
    const fetchFailed = run.cause === 'network' || run.cause === 'missing';
    const matches = new Map();
    forEachLine(log, START_OF_TEXT, log.text.length, (offset, end, number) => {
        // Command lines hold text of the crate's choosing.
        if (number < stepBegins || log.text.startsWith('[INFO] running `', offset))
            return;
        const text = log.text.slice(offset, end).replace(RECORD, '');
        if (!fetchFailed && text.startsWith(FETCH_RETRIED))
            return;
        for (const rule of rules)
            if (!matches.has(rule) && rule.contains.every((part) => text.includes(part)))
                matches.set(rule, { number, text });
    });
    for (const rule of rules) {
        const line = matches.get(rule);
        if (line)
            return decidedBy(rule, line, run);
    }
    return run;
}
function decidedBy(rule, line, run) {
    const isRealNow = rule.class === 'dependency' || rule.class === 'genuine';
    const errors = run.errors ?? [];
    const blamed = rule.class === 'dependency' ? errors.find(({ inDependency }) => inDependency) : undefined;
    // The other errors keep their codes and culprits, which an `accept` entry may name.
    const others = errors.flatMap((error) => {
        if (isTestError(error))
            return [error];
        const culprit = rule.class === 'dependency' && error.inDependency
            ? { package: error.package, inDependency: error.inDependency }
            : undefined;
        return isRealNow && (error.code ?? culprit) ? [{ kind: error.kind, code: error.code, ...culprit }] : [];
    });
    return {
        ...run,
        class: rule.class,
        cause: rule.cause,
        rule: rule.id,
        errors: [
            {
                kind: 'other',
                evidence: evidenceOf(line),
                package: blamed?.package,
                inDependency: blamed?.inDependency,
            },
            ...others,
        ],
        ...(isRealNow && { fetching: undefined, building: undefined }),
    };
}

;// CONCATENATED MODULE: ./lib/src/log/crater/output.js
/** The output of a crater log's last command. */









const CRATERS_OWN_TEXT = new RegExp(String.raw `(?<=^|\n)(?:\[INFO\] \[std(?:out|err)\] ?|${RECORD_PREFIX.source}[^\n]*)`, 'g');
function readLastCommand(source, log) {
    const { text } = source;
    const { last } = log;
    const output = emptyOutput(source, log);
    const stdout = [];
    const stderr = [];
    const to = last.to ?? log.trailer?.offset ?? text.length;
    const chooser = new LineChooser(last.offsets.length);
    const frames = last.step === 'test' ? new FrameFilter() : undefined;
    for (let index = 0, offset; (offset = last.offsets[index] ?? to) < to; index++) {
        const isPrinted = isOutput(text, offset);
        const printed = text.slice(isPrinted ? offset + OUTPUT_COLUMN : offset, lineEnd(text, offset));
        if (!chooser.chooses(printed))
            continue;
        const number = numberOf(source, last.lineNumbers[index] ?? 0);
        if (!isPrinted)
            output.supervisor.push({ number, text: output_withoutLevel(printed) });
        else if (!isStdout(text, offset))
            stderr.push({ number, text: bounded(printed) });
        else if (!frames || frames.keeps(printed))
            stdout.push({ number, text: bounded(printed) });
    }
    output.partlyRead = chooser.ranOut;
    if (last.step !== 'test')
        return Object.assign(output, { messages: stdout, build: stderr });
    // If docker itself failed, it had the last word, even in the middle of a test binary's output.
    const fromDocker = DOCKER.test(stderr.at(-1)?.text ?? '') ? stderr.splice(-1) : [];
    const { build, tests } = splitPhases(interleave(stdout, markTestLines(stderr, last.quiet)));
    return { ...output, build: build.concat(fromDocker), tests };
}
function emptyOutput({ newlinesLost }, { last }) {
    const inSandbox = last.program === 'docker' && !last.pending && last.action !== 'create';
    const program = inSandbox ? 'compiler' : last.program;
    return {
        step: last.step,
        sandboxed: true,
        newlinesLost,
        partlyRead: false,
        program,
        messages: [],
        build: [],
        supervisor: [],
    };
}
function readTrailer(source, trailer) {
    if (!trailer)
        return [];
    const { text } = source;
    const lines = [];
    const chooser = new LineChooser(countLines(text, trailer.offset, text.length));
    forEachLine(source, trailer, text.length, (offset, end, number) => {
        const printed = output_withoutLevel(text.slice(offset, end));
        if (chooser.chooses(printed))
            lines.push({ number, text: printed });
    });
    return lines;
}
/** What the commands printed, with every record of crater's own left blank. */
function printedText({ text }) {
    return inPieces(text, (piece) => piece.replace(CRATERS_OWN_TEXT, ''));
}
/** Cargo and the tests share standard error. After the build, cargo's part is its announcements and its closing error. */
function markTestLines(stderr, quiet) {
    let building = !quiet || stderr.some((line) => BUILD_FAILED.test(line.text));
    let previous = '';
    let closing = false;
    const lines = [];
    for (const line of stderr)
        lines.push(...unglue(line));
    const hasIndentation = lines.some(({ text }) => ALIGNED_AS_CARGO.test(text));
    const announces = (text) => BINARY_BEGINS.test(text) && (!hasIndentation || ALIGNED_AS_CARGO.test(text));
    for (const line of lines) {
        const { text } = line;
        closing =
            TESTS_FAILED.test(text) ||
                (closing && (isBlank(text) || text.startsWith('Caused by:') || previous.startsWith('Caused by:')));
        if (!building && !closing && !announces(text))
            line.fromTest = true;
        // The harness gives its result on standard output, so one here is a test's own, and is set apart.
        if (line.fromTest && text.startsWith(TESTS_END))
            line.text = ` ${text}`;
        if (FINISHED.test(text))
            building = false;
        previous = text;
    }
    return lines;
}
/** The two streams are read apart, so their order is lost. This puts each binary's results after its announcement. */
function interleave(stdout, stderr) {
    const [before = [], ...announced] = splitBefore(stderr, ({ text, fromTest }) => !fromTest && BINARY_BEGINS.test(text));
    for (const line of stdout)
        line.fromTest = true;
    if (announced.length === 0) {
        const closing = before.findIndex(({ text, fromTest }) => fromTest ?? TESTS_FAILED.test(text));
        const built = closing < 0 ? before.findLastIndex(({ text }) => FINISHED.test(text)) + 1 || before.length : closing;
        return [...before.slice(0, built), ...stdout, ...before.slice(built)];
    }
    const [, ...results] = splitBefore(stdout, ({ text }) => TESTS_BEGIN.test(text));
    const printed = announced.map(() => []);
    if (results.length === announced.length)
        results.forEach((lines, index) => (printed[index] = lines));
    else {
        // Some binary printed no results, or two. The order of the records is then the best guess.
        let index = 0;
        for (const line of stdout) {
            if (results.length === 0 || TESTS_BEGIN.test(line.text))
                while ((announced[index + 1]?.[0]?.number ?? Infinity) <= line.number)
                    index++;
            printed[index]?.push(line);
        }
    }
    return before.concat(...announced.map((lines, index) => lines.slice(0, 1).concat(printed[index] ?? [], lines.slice(1))));
}
/** The first part is what comes before the first line that begins one, and may be empty. */
function splitBefore(lines, begins) {
    const parts = [[]];
    for (const line of lines) {
        if (begins(line))
            parts.push([]);
        parts.at(-1)?.push(line);
    }
    return parts;
}
function output_withoutLevel(record) {
    return bounded(record).replace(/^\[(?:INFO|ERROR)\] /, '');
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/blocks.js
/** Groups one stream of build output into errors, warnings and the rest. */



/** What a diagnostic or cargo's chain of causes may print in the first column. */
const CONTINUATION = /^(?:\d+ *[|+~-]|\.\.\.|note: |help: |Caused by:|\||= |--> |::: )/;
/** Rules out most lines at once: they are a diagnostic's quoted source. */
const MAY_OPEN = /^(?:error|warning| *[A-Z]|\S+:\d)/;
function groupBlocks(lines, newlinesLost) {
    const blocks = [];
    let open;
    let afterBlank = false;
    for (const line of lines) {
        const { text } = line;
        const blank = isBlank(text);
        const kind = blank || (open && isScriptOutput(open, text, newlinesLost)) ? undefined : kindOf(text, newlinesLost);
        if (!kind && open && continues(open, text, newlinesLost, afterBlank)) {
            if (open.kind !== 'warning')
                open.lines.push(line);
        }
        else if (!blank) {
            open = { kind: kind ?? 'loose', head: line, lines: [line] };
            blocks.push(open);
        }
        afterBlank = blank;
    }
    return blocks;
}
function kindOf(text, newlinesLost) {
    if (!MAY_OPEN.test(text))
        return undefined;
    const indent = indentOf(text);
    if (indent === 0 && ERROR_HEADLINE.test(text))
        return 'error';
    if (indent === 0 && WARNING_HEADLINE.test(text))
        return 'warning';
    const isAligned = newlinesLost || indent === 0 || text.indexOf(' ', indent) === VERB_COLUMN;
    return isAligned && STATUS.test(text) ? 'status' : undefined;
}
/** A build script may print anything. Without indentation, only cargo's own closing lines show where it stops. */
function isScriptOutput(open, text, newlinesLost) {
    return (newlinesLost &&
        open.head.text.startsWith(SCRIPT_FAILED) &&
        !BUILD_FAILED.test(text) &&
        !text.startsWith('warning: build failed'));
}
function continues(open, text, newlinesLost, afterBlank) {
    if (open.kind === 'status')
        return false;
    if (open.kind === 'loose' || text === '' || text.startsWith(' ') || CONTINUATION.test(text))
        return true;
    if (DOCKER.test(text))
        return false;
    const head = open.head.text;
    // A fetch that is tried again may quote the server's answer.
    if (open.kind === 'warning')
        return head.startsWith(FETCH_RETRIED) || (newlinesLost && !afterBlank);
    if (newlinesLost)
        return !afterBlank || head.startsWith(SCRIPT_FAILED) || !text.startsWith("thread '");
    // Cargo explains a failure to resolve in paragraphs. What follows a build's failure is someone else's.
    return (!BUILD_FAILED.test(head) &&
        !/^(?:thread '|memory allocation|fatal runtime|\S*LLVM ERROR|rustc: |sccache: |For more information|Some errors have)/.test(text));
}

;// CONCATENATED MODULE: ./lib/src/log/attribute-speakers.js
/** Decides who printed each line of a block, and drops the lines that prove nothing. */








const C_COMPILER_EXITED = /^ *error occurred(?: in cc-rs)?: [Cc]ommand (?:.*(?=\(status code )|.*)/;
const QUOTES_A_COMMAND = anyOf(PROCESS_EXITED, C_COMPILER_EXITED);
const FETCH_FAILED = /^error: (?:failed to (?:get|download|load source|fetch|update|query)|download of|[Uu]nable to update)/;
const LINKING = /^(?:linking with `|linker `|could not exec the linker)/;
const LINKER_COMMAND = /^ *= note: +(?:[A-Z_]+="|"|env |some arguments are omitted)/;
const SCRIPT_NOISE = /^ *(?:cargo::?(?!warning|error)|running: |(?:cargo::?warning=)? *\d* *\||left: |right: |assertion |--- std|-- )|\bwarning: |panicked at 'assertion /;
/** A macro that panics, or a file that cannot be loaded, may have met a fault of the machine. */
const NOTE_ON_THE_MACHINE = /^ *= (?:help: message: |note: (?:the `\S+` target may not|failed to (?:mmap|open|read)|.*\(os error \d+\)))/;
/** What the runtime or the loader prints as a test binary dies. */
const LAST_WORDS = /^memory allocation of |: error while loading shared libraries: |: version `GLIBC|^dyld(?:\[\d+\])?: Library not loaded/;
const DOCTEST = /\(line \d+\)$/;
const UNNAMED = '?';
class SpeakerAttribution {
    packages;
    statements = [];
    /** What build scripts said through cargo's warnings, by package. It counts if that script then fails. */
    scriptWarnings = new Map();
    constructor(packages) {
        this.packages = packages;
    }
    add(speaker, lines, context, about, diagnostic) {
        for (const { number, text } of lines) {
            const printed = (QUOTES_A_COMMAND.test(text) ? withoutCommand(text) : text).trim();
            if (printed === '' || SNIPPET.test(text))
                continue;
            this.statements.push({ speaker, number, text: printed, context, about, diagnostic });
        }
    }
    addDiagnostic(diagnostic, about) {
        const { head, lines, notes, message, place, isLint } = diagnostic;
        const add = (speaker, printed) => this.add(speaker, printed, lines, about, diagnostic);
        if (isLint)
            add('lint', [head]);
        else if (LINKING.test(message))
            add('linker', lines.filter(({ text }) => !LINKER_COMMAND.test(text)));
        else if (place === undefined)
            add('compiler', withoutBacktrace(lines));
        else if (message.startsWith('internal compiler error') && !isCrateWritten(lines))
            add('compiler', [head]);
        else {
            add('diagnostic', [head]);
            add('compiler', notes.filter(({ text }) => NOTE_ON_THE_MACHINE.test(text)));
        }
    }
    addBuildOutput(blocks, program) {
        let retries = [];
        for (const block of blocks) {
            const { kind, head, lines } = block;
            if (kind === 'loose')
                this.addLooseLines(lines, program);
            else if (kind === 'status' && head.text.includes('Updating '))
                retries = [];
            else if (kind === 'warning' && head.text.startsWith(FETCH_RETRIED))
                retries.push(head);
            else if (kind === 'warning')
                this.noteScriptWarning(head);
            else if (kind === 'error') {
                if (program === 'git')
                    this.add('git', lines, lines);
                else
                    this.addCargoError(block);
                if (FETCH_FAILED.test(head.text))
                    this.add('cargo-retry', retries, retries);
                retries = [];
            }
        }
    }
    addFailedTest({ name, output, exit }, newlinesLost) {
        // A binary that died may have printed the panics of tests that then passed.
        const panics = findPanics(output).filter(({ thread = 'main' }) => !exit || thread === (name ?? 'main'));
        for (const { lines, isAssertion } of panics)
            if (!isAssertion)
                this.add('test', lines, lines);
        if (name !== undefined && DOCTEST.test(name))
            this.addDoctestBuild(output, newlinesLost);
        if (!exit)
            return;
        const last = withoutBacktrace(output)
            .filter(({ text }) => !isBlank(text))
            .slice(-4);
        this.add('test', [...last.filter(({ text }) => LAST_WORDS.test(text)), exit], last);
    }
    /** A doctest is compiled as it runs. Its errors are the test's, but the compiler and the linker can still fail. */
    addDoctestBuild(output, newlinesLost) {
        const errors = groupBlocks(output, newlinesLost).filter(({ kind }) => kind === 'error');
        for (const diagnostic of readDiagnostics(errors)) {
            if (diagnostic.place === undefined || diagnostic.message.startsWith('internal compiler'))
                this.addDiagnostic(diagnostic, undefined);
        }
    }
    addCargoError(block) {
        const { head, lines } = block;
        const failed = this.packages.failedIn(block);
        const printed = withoutBacktrace(lines).filter(({ text }) => !text.startsWith('note: To improve backtraces'));
        const body = printed.slice(1);
        this.add('cargo', [head], printed, failed);
        if (NEVER_EXECUTED.test(firstCause(body)))
            this.add('cargo', body, printed, failed);
        else if (head.text.startsWith(SCRIPT_FAILED)) {
            const output = [
                ...this.takeScriptWarnings(failed ? packageId(failed) : ''),
                ...this.takeScriptWarnings(UNNAMED),
                ...body,
            ];
            const telling = output.filter(({ text }) => PROCESS_EXITED.test(text) || !SCRIPT_NOISE.test(text));
            this.add('build-script', telling, printed, failed);
        }
        else if (SCRIPT_ERROR.test(head.text))
            this.add('build-script', [head], printed, failed);
        else if (TESTS_FAILED.test(head.text))
            this.add('test', body, printed);
        else
            this.add(BUILD_FAILED.test(head.text) ? 'compiler' : 'cargo', body, printed, failed);
    }
    noteScriptWarning({ number, text }) {
        const { 1: id, 2: printed = '' } = /^warning: (?:([\w-]+@\d\S*): )?(.*)/s.exec(text) ?? [];
        // Older cargo names no package, and lists the warnings under this heading just before the failure.
        if (printed.startsWith('The following warnings were emitted'))
            this.scriptWarnings.set(UNNAMED, []);
        const warnings = id ? collections_getOrAdd(this.scriptWarnings, id, () => []) : this.scriptWarnings.get(UNNAMED);
        warnings?.push({ number, text: printed });
    }
    takeScriptWarnings(id) {
        const warnings = this.scriptWarnings.get(id) ?? [];
        this.scriptWarnings.delete(id);
        return warnings;
    }
    addLooseLines(lines, program) {
        const printed = withoutBacktrace(lines).filter(({ text }) => !/^(?:WARNING: |info: |For more information|Some errors have)/.test(text));
        for (const line of printed)
            this.add(DOCKER.test(line.text) ? 'docker' : program, [line], printed);
    }
}
function withoutCommand(text) {
    return PROCESS_EXITED.test(text) ? howItExited(text) : text.replace(C_COMPILER_EXITED, '');
}
function firstCause(body) {
    return body.find(({ text }) => !isBlank(text) && !text.startsWith('Caused by:'))?.text ?? '';
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/packages.js
/** Which packages failed to build, and whether they are the crate's own. */




const NAMED_IN_ERROR = /`([\w-]+) v(\d[^\s`]*)(?: \((registry `[^`]*`|[^`]*)\))?`/;
const LOGGED_BY_SCRIPT = /^error: ([\w-]+)@(\d[^\s:]*): /;
const INSTALLING = /^ *Installing ([\w-]+) v(\d\S*)/;
const NOT_INSTALLED = /^error: failed to compile `([\w-]+) v(\d[^\s`]*)/;
/** No real build has more. They bound the work that a made-up log can cause. */
const MOST_VERSIONS = 32;
const MOST_FAILURES = 256;
const DIAGNOSTICS_SAMPLED = 50;
class Packages {
    sandboxed;
    /** Those that were built from a folder. */
    local = [];
    announced = new Map();
    compileFailures = new Map();
    targets = new Map();
    /** Registry packages that an error points into. */
    pointedAt = new Map();
    files;
    lastAnnounced;
    failedByBlock = new Map();
    /** What `cargo install` was asked for is the crate that is tested, though its source is in cargo's cache. */
    beingInstalled;
    /** Cargo-semver-checks builds the crate that it checks as a path dependency. */
    beingChecked;
    /** `sandboxed`: every local path is inside the crate, as in crater. Elsewhere one may be a patched dependency. */
    constructor(blocks, diagnostics, sandboxed) {
        this.sandboxed = sandboxed;
        this.beingInstalled = unfinishedInstalls(blocks);
        this.beingChecked = new Set(blocks.flatMap(({ head }) => SEMVER_BUILD_FAILED.exec(head.text)?.[1] ?? []));
        for (const { kind, head } of blocks) {
            const match = kind === 'status' && ANNOUNCEMENT.exec(head.text);
            if (!match)
                continue;
            const { 1: name = '', 2: version = '', 3: source } = match;
            this.announce((this.lastAnnounced = { name, version, source }));
        }
        for (const { place, package: stated } of diagnostics) {
            if (stated)
                this.announce(stated);
            const pointed = registryPackageAt(place?.file);
            if (pointed && this.pointedAt.size < MOST_FAILURES)
                this.pointedAt.set(packageId(pointed), pointed);
        }
        this.files = diagnostics
            .slice(0, DIAGNOSTICS_SAMPLED)
            .map(({ place }) => place?.file)
            .filter((file) => file !== undefined);
        for (const block of blocks)
            if (block.kind === 'error')
                this.readFailure(block);
    }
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
        return [...(this.targets.get(packageId(failed)) ?? [])];
    }
    /** An error can point into a dependency's macro and still be the crate's. */
    ownerOf({ place, package: stated }) {
        if (stated)
            return this.describe(stated);
        const file = place?.file;
        const failures = [...this.compileFailures.values()];
        if (file !== undefined && isInWorkspace(file))
            return this.memberWith(file, failures);
        const inRegistry = registryPackageAt(file);
        const repository = gitRepositoryAt(file);
        // With no word from cargo, as in a truncated log, the path is all there is.
        if (failures.length === 0)
            return inRegistry ? this.fetched(inRegistry) : repository ? this.resolve(repository) : undefined;
        return ((inRegistry && this.compileFailures.get(packageId(inRegistry))) ??
            failures.find(({ source }) => source && (repository ? source.includes(`/${repository}`) : pathWithin(source, file ?? ''))) ??
            failures.find(({ own }) => own) ??
            failures[0]);
    }
    /** A relative path starts at the workspace's root, and so with the member's folder. */
    memberWith(file, failures) {
        const own = failures.filter((failure) => failure.own);
        // Or else with a folder of vendored packages.
        if (own.length === 0)
            return failures.find(({ name }) => file.split(/[\\/]|-(?=\d+\.)/).includes(name));
        if (own.length === 1)
            return own[0];
        const folder = `/${file.replace(/(?:^|[\\/])(?:src|tests|examples|benches)[\\/].*/, '')}`;
        return own.find(({ source }) => source?.replaceAll('\\', '/').endsWith(folder)) ?? own[0];
    }
    announce(announced) {
        const versions = collections_getOrAdd(this.announced, announced.name, () => []);
        const known = versions.some(({ version, source }) => version === announced.version && source === announced.source);
        if (known || versions.length === MOST_VERSIONS)
            return;
        versions.push(announced);
        if (isAbsolutePath(announced.source ?? ''))
            this.local.push(announced);
    }
    readFailure(block) {
        const { text } = block.head;
        const { 1: compiled, 2: target = '' } = COULD_NOT_BUILD.exec(text) ?? [];
        if (compiled) {
            const command = block.lines.find((line) => line.text.includes("process didn't exit"))?.text;
            const named = this.resolve(compiled, registryPackageAt(command));
            // Of a dependency, cargo builds no program.
            const failure = target.startsWith('bin ') ? { ...named, own: true } : named;
            if (this.compileFailures.size < MOST_FAILURES)
                this.compileFailures.set(packageId(failure), failure);
            collections_getOrAdd(this.targets, packageId(failure), () => new Set()).add(target);
            this.failedByBlock.set(block, failure);
        }
        else if (text.startsWith(SCRIPT_FAILED) || SCRIPT_ERROR.test(text)) {
            const { 1: logger, 2: loggerVersion } = LOGGED_BY_SCRIPT.exec(text) ?? [];
            const { 1: name, 2: version = '', 3: source } = NAMED_IN_ERROR.exec(text) ?? [];
            if (logger)
                this.failedByBlock.set(block, this.resolve(logger, { name: logger, version: loggerVersion }));
            else if (name)
                this.failedByBlock.set(block, this.describe({ name, version, source }));
        }
    }
    /** Cargo names a package without its version, and a build may hold several of that name. */
    resolve(name, hint) {
        const candidates = (this.announced.get(name) ?? []).map((announced) => this.describe(announced));
        const proved = candidates.filter((candidate) => (hint && packageId(candidate) === packageId(hint)) ??
            (!candidate.own && this.pointedAt.has(packageId(candidate))));
        const chosen = proved.find((candidate) => !this.compileFailures.has(packageId(candidate))) ??
            proved[0] ??
            candidates.find(({ own }) => own) ??
            candidates.at(-1);
        if (chosen)
            return chosen;
        const pointed = hint ?? [...this.pointedAt.values()].find((candidate) => candidate.name === name);
        if (pointed)
            return this.fetched(pointed);
        return {
            name,
            own: this.files.some(isInWorkspace) || !this.files.some(gitRepositoryAt),
        };
    }
    describe({ name, version, source }) {
        const local = source !== undefined && isAbsolutePath(source);
        if (!local)
            return { ...this.fetched({ name, version }), source };
        return {
            name,
            version,
            source,
            own: this.sandboxed || this.beingChecked.has(name) || !this.isOutsideWorkspace(source),
        };
    }
    fetched(fetched) {
        return { ...fetched, own: this.beingInstalled.has(packageId(fetched)) };
    }
    /** Errors in a workspace's members have relative paths, so an absolute one shows a path dependency. */
    isOutsideWorkspace(folder) {
        return this.files.some((file) => /^(?:src\/|[^/]+\.rs$)/.test(pathWithin(folder, file) ?? ''));
    }
}
function unfinishedInstalls(blocks) {
    const idIn = (pattern, { head }) => {
        const { 1: name, 2: version } = pattern.exec(head.text) ?? [];
        return name && packageId({ name, version });
    };
    const lastBuild = blocks.slice(blocks.findLastIndex(({ head }) => FINISHED.test(head.text)) + 1);
    const ids = [
        ...blocks.map((block) => idIn(NOT_INSTALLED, block)),
        ...lastBuild.map((block) => idIn(INSTALLING, block)),
    ];
    return new Set(ids.filter((id) => id !== undefined));
}

;// CONCATENATED MODULE: ./lib/src/log/transcript.js
/** A failed step as statements: each line that can prove something, with who printed it. */






const QUOTED_WARNING = /^ *(?:\d+: )?warning: /;
function transcribe(output) {
    const { step, sandboxed, newlinesLost, partlyRead, tests } = output;
    const build = groupBlocks(output.build, newlinesLost);
    const messages = groupBlocks(output.messages, newlinesLost);
    const fromCompiler = new Set(compilerErrors(build, output));
    const diagnostics = readDiagnostics([...messages.filter(({ kind }) => kind === 'error'), ...fromCompiler]);
    const packages = new Packages(build, diagnostics, sandboxed);
    const speakers = new SpeakerAttribution(packages);
    for (const diagnostic of diagnostics)
        speakers.addDiagnostic(diagnostic, packages.ownerOf(diagnostic));
    speakers.addBuildOutput(build.filter((block) => !fromCompiler.has(block)), output.program);
    // `docker exec` reports its own failure on standard output.
    for (const { kind, lines } of messages)
        if (kind === 'loose')
            speakers.add('docker', lines.filter(({ text }) => DOCKER.test(text)), lines);
    for (const { failed } of tests?.binaries ?? [])
        for (const test of failed)
            speakers.addFailedTest(test, newlinesLost);
    const supervisor = withoutBacktrace(output.supervisor).filter(({ text }) => !QUOTED_WARNING.test(text) && !STATUS.test(text));
    speakers.add('supervisor', supervisor, supervisor);
    const { laterFailures = [] } = output;
    speakers.add('wrapper', laterFailures, laterFailures);
    return {
        step,
        sandboxed,
        partlyRead,
        tests,
        build: output.build,
        statements: speakers.statements,
        diagnostics,
        packages,
    };
}
/** Where both share a stream, an error is the compiler's if it points at source or cargo later says that the compiler failed. */
function compilerErrors(blocks, { program }) {
    if (program !== 'compiler')
        return [];
    const lastFailure = blocks.findLastIndex(({ kind, head }) => kind === 'error' && COULD_NOT_BUILD.test(head.text));
    return blocks.filter((block, index) => {
        const { text } = block.head;
        if (block.kind !== 'error' || BUILD_FAILED.test(text) || TESTS_FAILED.test(text))
            return false;
        const file = placeOf(block)?.file;
        if (file !== undefined)
            return !file.endsWith('.toml');
        if (SCRIPT_ERROR.test(text) || SEMVER_BUILD_FAILED.test(text))
            return false;
        return (text.startsWith('error[') ||
            (index < lastFailure && !block.lines.some((line) => line.text.startsWith('Caused by:'))));
    });
}

;// CONCATENATED MODULE: ./lib/src/log/cargo/annotations.js



const SOURCE_LINE = /^ *\d+ \| ?/;
const MARKER_LINE = /^ *\| ?/;
const NOTE = /^(?: *= )?(note|help|warning): /;
/** Other help suggests an edit, and says nothing of the cause. */
const HELP_ON_THE_CAUSE = /^help: (?:message: |items from traits can only|trait `|the trait `\S+` is not impl|add `#!\[feature)/;
const BOILERPLATE = /^note: (?:in this macro invocation|this error originates in|the full name for|consider using `--verbose)/;
const annotations_MOST_LINES = 80;
const MOST_EACH = 6;
const LONGEST_TEXT = 240;
/** `lines` are those below the headline. */
function readAnnotations(lines) {
    const spans = [];
    const notes = [];
    /** The note that the snippet belongs to. Before the first, it is the error's own. */
    let note;
    let source = '';
    for (const text of lines.slice(0, annotations_MOST_LINES)) {
        const gutter = SOURCE_LINE.exec(text) ?? MARKER_LINE.exec(text);
        if (gutter) {
            const content = text.slice(gutter[0].length);
            if (!text.trimStart().startsWith('|')) {
                source = content;
                if (note?.place)
                    note.source ??= head(content.trim(), LONGEST_TEXT);
            }
            else if (!note)
                addSpans(spans, source, content);
            else if (note.text === '')
                note.text = head(content.replace(/^[-^ |]+/, ''), LONGEST_TEXT);
            continue;
        }
        const kind = NOTE.exec(text);
        const { 1: file, 2: line } = kind ? [] : (LOCATION.exec(text) ?? []);
        if (kind) {
            const printed = text.slice(kind[0].length - (kind[1]?.length ?? 0) - 2);
            note = { text: head(printed, LONGEST_TEXT) };
            if (kind[1] === 'help' ? HELP_ON_THE_CAUSE.test(printed) : !BOILERPLATE.test(printed))
                notes.push(note);
        }
        else if (file && note && !note.place)
            note.place = { file, line: Number(line) };
        // A label in another file has no heading: its text is under its snippet.
        else if (file && !note && source !== '')
            notes.push((note = { text: '', place: { file, line: Number(line) } }));
        else if (!file && note && text.startsWith('  '))
            note.text = head(`${note.text} ${text.trim()}`, LONGEST_TEXT);
    }
    return { spans: orNothing(spans.slice(0, MOST_EACH)), notes: orNothing(notes.slice(0, 2 * MOST_EACH)) };
}
function addSpans(spans, source, markers) {
    const [marks = ''] = /^[-^ |_]*/.exec(markers) ?? [];
    const indent = source.length - source.trimStart().length;
    if (source.length > indent + LONGEST_TEXT)
        return;
    const found = [...marks.matchAll(/\^+|-+/g)];
    for (const match of found) {
        const label = match === found.at(-1) ? head(markers.slice(marks.length), LONGEST_TEXT) : '';
        // A span of several lines is marked at its last character.
        const from = marks.includes('_') ? 0 : Math.max(0, match.index - indent);
        const span = {
            source: source.trim(),
            from,
            to: match.index + match[0].length - indent,
            label: label || undefined,
        };
        if (match[0].startsWith('^'))
            spans.unshift(span);
        else
            spans.push(span);
    }
}

;// CONCATENATED MODULE: ./lib/src/classify/build-errors.js
/** The details of a build that failed: each distinct error, and whose it is. */







/** Further errors keep their headline alone, and beyond the second number like ones are one. */
const MOST_IN_FULL = 30;
const MOST_DISTINCT = 500;
const LINKER_LINE = /undefined (?:symbol|reference)|multiple definition|duplicate symbol|(?:ld|lld|cc|collect2)(?:\.\w+)?: /;
/** The most telling first. */
const LINKER_REASONS = [
    /[Uu]ndefined (?:hidden )?(?:symbol|reference)|multiple definition|duplicate symbol|unresolved external symbol|relocation |will not fit in region/,
    /\bLNK\d{4}: |(?:ld|lld|ld64|mold)(?:\.\w+)?: (?!warning|.*in function)/,
];
const MACRO_MESSAGE = /^ *= help: message: /;
/** The `cc` and `cmake` crates say only that their command failed. */
const COMMAND_FAILED = /did not execute successfully/;
function buildErrors({ rule, statement }, transcript) {
    // The line that names a missing library says more than the script's last words.
    const replacesItsError = rule.cause === 'system-library';
    const isOther = (context) => !replacesItsError || context[0] !== statement.context[0];
    const errors = [
        ...build_errors_compilerErrors(transcript.diagnostics.filter(({ lines }) => isOther(lines)), transcript),
        ...scriptErrors(transcript.statements.filter(({ speaker, context }) => speaker === 'build-script' && isOther(context))),
    ].sort(byPriority);
    if (errors.length > 0 && !replacesItsError)
        return errors;
    const matched = {
        kind: statement.speaker === 'linker' ? 'link' : 'other',
        evidence: evidenceOf(statement, rule.pattern),
        ...inPackage(statement.about),
        excerpt: excerptOf(statement.context, statement),
    };
    return [matched, ...errors];
}
function inPackage(built) {
    return {
        package: built && { name: built.name, version: built.version },
        inDependency: built?.own === false || undefined,
    };
}
/** Cargo lets running jobs end, so a package that was begun and did not fail in its library has built it. */
function librariesBuilt({ packages }) {
    const { failed, local } = packages;
    const onlyOtherTargets = (built) => {
        const targets = packages.failedTargets(built);
        return (built.own &&
            targets.length > 0 &&
            targets.every((target) => /^(?:lib test|test|bench|example|bin)\b/.test(target)));
    };
    if (failed.length === 0 || !failed.every(onlyOtherTargets))
        return undefined;
    return orNothing(sortedUnique([...failed, ...local].map(({ name }) => name)));
}
/** The crate's own, as in `app (test "it")`. */
function failedTargets({ packages }) {
    const own = packages.failed.filter((built) => built.own);
    return orNothing(sortedUnique(own.flatMap((built) => packages
        .failedTargets(built)
        .filter(Boolean)
        .map((target) => `${built.name} (${target})`))));
}
/** Dependencies first, then errors with a code, those without, and lints; each in sorted order. */
function byPriority(a, b) {
    const rank = ({ code, kind }) => (kind === 'lint' ? 2 : code ? 0 : 1);
    return (Number(!a.inDependency) - Number(!b.inDependency) ||
        compareText(...[a, b].map(culpritOf).map((culprit) => culprit && packageId(culprit))) ||
        rank(a) - rank(b) ||
        compareText(a.code, b.code));
}
function build_errors_compilerErrors(diagnostics, { packages, keepsEveryPlace }) {
    const errors = new Map();
    for (const diagnostic of diagnostics) {
        const { code, isLint, head, lines, message, place } = diagnostic;
        const owner = packages.ownerOf(diagnostic);
        const where = keepsEveryPlace && errors.size < MOST_DISTINCT ? `${place?.file ?? ''}:${place?.line ?? 0}` : '';
        const key = `${owner?.own === false ? packageId(owner) : ''} ${where} ${code ?? ''} ${isLint ? '' : identityOf(diagnostic, errors.size)}`;
        if (errors.has(key))
            continue;
        const isLink = LINKING.test(message);
        const stated = (isLink && linkerLine(lines, LINKER_LINE)) || head;
        const why = isLink
            ? LINKER_REASONS.map((reason) => linkerLine(lines, reason)).find(Boolean)
            : diagnostic.notes.find(({ text }) => MACRO_MESSAGE.test(text));
        const inFull = errors.size < (keepsEveryPlace ? MOST_DISTINCT : MOST_IN_FULL);
        // Few errors are ever looked at, so their notes are read then, from the excerpt if that holds them all.
        const { spans, notes } = inFull && !isLink && !fitsAnExcerpt(lines)
            ? readAnnotations(lines.slice(1).map(({ text }) => text))
            : {};
        const { evidence, headline } = statedAndWhy(stated, why);
        const { package: built, inDependency } = inPackage(owner);
        errors.set(key, {
            kind: isLint ? 'lint' : isLink ? 'link' : 'compile',
            code,
            evidence,
            headline,
            package: built,
            inDependency,
            target: owner && targetOf(diagnostic, packages.failedTargets(owner)),
            place,
            spans,
            notes,
            excerpt: inFull ? excerptOf(lines, why ?? stated) : undefined,
        });
    }
    return [...errors.values()];
}
/** A message that names nothing, such as "mismatched types", is told from another by what it points at. */
function identityOf({ message, lines }, kept) {
    if (kept >= MOST_DISTINCT)
        return mask(message);
    if (message.includes('`'))
        return message;
    const marks = lines.findIndex(({ text }) => text.includes('^'));
    return [
        message,
        ...lines.slice(Math.max(1, marks - 1), marks + 1).map(({ text }) => text.replace(/^[ \d]*\|/, '').trim()),
    ].join('\n');
}
function linkerLine(lines, pattern) {
    return lines.slice(1).find(({ text }) => !text.includes('" "') && pattern.test(text));
}
function targetOf({ place }, failed) {
    const named = failed.find((target) => place?.file.includes(/"(.+)"/.exec(target)?.[1] ?? '\n'));
    return (failed.includes('lib') ? 'lib' : (named ?? failed[0])) || undefined;
}
function scriptErrors(statements) {
    const scripts = groupBy(statements, ({ context }) => `${context[0]?.number ?? 0} ${context[0]?.text ?? ''}`);
    return [...scripts.values()].map((printed) => {
        const [{ context, about }] = printed;
        const stated = lastWords(context, printed);
        const why = COMMAND_FAILED.test(stated.text) || stated.text.startsWith('(')
            ? printed.find(({ text }) => /\b[Ee]rror\b/.test(text) && !COMMAND_FAILED.test(text))
            : undefined;
        return {
            kind: 'build-script',
            ...statedAndWhy(stated, why),
            ...inPackage(about),
            excerpt: excerptOf(context, why ?? stated),
        };
    });
}
/** Why a build script gave up: its panic, else its last error, else the last thing that it printed. */
function lastWords(context, printed) {
    const panic = findPanics(context).at(-1)?.lines[0];
    return panic ?? printed.findLast(({ text }) => /\berror\b/i.test(text)) ?? printed.at(-1) ?? printed[0];
}

;// CONCATENATED MODULE: ./lib/src/classify/compiler-bug.js





const compiler_bug_PLACE = /(?:compiler\/rustc_|src\/librust|src\/tools\/|library\/|llvm\/lib\/)[\w./-]{1,200}\.(?:rs|cpp|h):\d+/;
/** The headline and a delayed bug name the code at fault. A panic may only name the code that reports it. */
const PLACE_HOLDERS = [/^error: internal compiler error/, /^note: delayed at /, /^thread '|Assertion [`']/];
/** What a bug report needs besides the panic: the compiler's version and flags, and the query stack. */
const FOR_THE_REPORT = /^(?:note: (?:rustc|Clippy version:) .*\d|note: compiler flags|query stack during|#\d+ \[|end of query stack|\.\.\. and \d+ other)/;
/** A frame with a symbol, as rustc prints them after a signal. */
const compiler_bug_FRAME = /\.so[\w.-]*\((_?[A-Za-z_][^+)]{1,200})\+0x/;
const SIGNAL_HANDLING = /^(?:gsignal|raise|abort|pthread_kill|__assert|__libc|.*(?:PrintStackTrace|report_fatal|llvm_unreachable))/;
function compilerBugErrors({ rule, statement }, transcript) {
    const [culprit, ...others] = builtWhenItDied(statement, transcript);
    const panic = findPanics(transcript.build).findLast(({ thread }) => thread !== undefined);
    const message = panic?.lines[0];
    const statesItself = /^error: internal compiler error|LLVM ERROR|Assertion /.test(statement.text);
    const why = statesItself || message?.text.includes('Box<dyn Any>') ? undefined : (message ?? compiler_bug_lastWords(transcript));
    const frame = transcript.build
        .map(({ text }) => compiler_bug_FRAME.exec(text)?.[1])
        .find((name) => name && !SIGNAL_HANDLING.test(name));
    const lines = [
        ...(statement.diagnostic || !panic ? withoutBacktrace(statement.context) : []),
        ...(panic ? [panic.opening, ...panic.lines] : []),
        ...transcript.build.filter(({ text }) => FOR_THE_REPORT.test(text)),
    ];
    return [
        {
            kind: 'compiler-bug',
            ...statedAndWhy(statement, why, rule.pattern),
            signature: placeInCompiler(statement, transcript) ?? compiler_bug_messageOf(statement),
            ...inPackage(culprit),
            notes: frame ? [{ text: `top frame: ${frame}` }] : undefined,
            excerpt: excerptOf([...new Set(lines)], statement),
        },
        ...others.map((other) => ({ kind: 'compiler-bug', ...inPackage(other) })),
    ];
}
function compiler_bug_lastWords({ statements }) {
    return statements.find(({ speaker, text }) => speaker === 'compiler' && text.startsWith('memory allocation of '));
}
/** The dependencies among them. */
function builtWhenItDied(statement, { statements, packages }) {
    // Cargo shows the command only for a compiler that did not exit in the ordinary way.
    const died = statements.filter(({ speaker, text }) => speaker === 'compiler' && /^\((?:signal: (?!9\b)|exit (?:status|code): (?:101|0x))/.test(text));
    const built = died.length > 0
        ? died.map(({ about }) => about)
        : statement.diagnostic
            ? [statement.about]
            : packages.failed;
    return distinctPackages(built.flatMap((one) => (one?.own === false ? one : [])));
}
function placeInCompiler(statement, { statements }) {
    const lines = [...statement.context, ...statements.filter(({ speaker }) => speaker === 'compiler')];
    for (const holder of PLACE_HOLDERS) {
        for (const { text } of lines) {
            const place = holder.test(text) ? compiler_bug_PLACE.exec(text)?.[0] : undefined;
            if (place)
                return place;
        }
    }
    return undefined;
}
function compiler_bug_messageOf(statement) {
    const { text } = evidenceOf(statement);
    return /\bSIG[A-Z]+/.exec(text)?.[0] ?? mask(text.replace(/ \(\d+\)/, ''));
}

;// CONCATENATED MODULE: ./lib/src/classify/failed-tests.js
/** The details of a test step that did not pass. */









/** Further ones keep their name and their reason. */
const failed_tests_MOST_IN_FULL = 30;
const DYING_WORDS = /^memory allocation of |has overflowed its stack/;
/** The runtime says this after the panic that matters. */
const SECOND_PANIC = /^panic in a (?:function that cannot unwind|destructor during cleanup)/;
const LINES_BEFORE_A_CRASH = 12;
function testFields(tests) {
    return {
        binaries: tests?.binaries.map(({ name, state, passed }) => ({
            name,
            finished: state !== 'unfinished' || undefined,
            passed: orNothing(passed.toSorted()),
        })),
        failedFast: tests?.failedFast === true || undefined,
    };
}
/** Named tests first, in sorted order. */
function testErrors(tests) {
    return (tests?.binaries ?? [])
        .flatMap(({ name: binary, failed }) => failed.map((test) => ({ binary, test })))
        .sort((a, b) => Number(!a.test.name) - Number(!b.test.name) || compareText(a.test.name, b.test.name))
        .map(({ binary, test }, index) => Object.assign(testError(test, index < failed_tests_MOST_IN_FULL), { test: test.name, binary }));
}
/** Cargo's closing line is the same for every failure, so the evidence is the test's own reason. */
function testError({ name, line, output, exit }, inFull) {
    const printed = withoutBacktrace(output).filter(({ text }) => !isBlank(text));
    const ofMiri = exit && miriError(line, printed, inFull);
    if (ofMiri)
        return ofMiri;
    const panics = findPanics(printed).filter(({ lines }) => !SECOND_PANIC.test(lines[0].text));
    const panic = exit ? panics.findLast(({ thread = 'main' }) => thread === (name ?? 'main')) : panics.at(-1);
    const dying = exit && printed.slice(-4).find(({ text }) => DYING_WORDS.test(text));
    const why = dying ?? panic?.lines[0] ?? (exit ? undefined : printed.find(({ text }) => text.startsWith('error')));
    const stated = dying?.text.includes('overflowed') ? dying : (exit ?? why ?? line);
    const from = panic && !dying ? printed.indexOf(panic.opening) : -LINES_BEFORE_A_CRASH;
    const inDependency = registryPackageAt((isInStd(panic?.place?.file) ? firstCaller(output) : panic?.place)?.file);
    return {
        kind: exit ? 'test-crash' : 'test',
        ...statedAndWhy(stated, why),
        package: inDependency,
        inDependency: inDependency && true,
        place: panic?.place,
        ...(inFull && !panic && !exit && doctestAnnotations(printed)),
        excerpt: inFull ? excerptOf(exit ? [...printed.slice(from), exit] : printed, why) : undefined,
    };
}
/** It may be on the line that names the test. */
function miriError(opening, printed, inFull) {
    const found = [opening, ...printed].find(({ text }) => MIRI_ERROR.test(text));
    if (!found)
        return undefined;
    const stated = { ...found, text: found.text.slice(found.text.search(MIRI_ERROR)) };
    const lines = [stated, ...printed.filter(({ number }) => number > found.number)];
    return {
        kind: 'test-crash',
        ...statedAndWhy(stated, undefined),
        place: placeOf({ kind: 'error', head: stated, lines }),
        excerpt: inFull ? excerptOf(lines, stated) : undefined,
    };
}
/** A doctest that does not compile shows the compiler's error. */
function doctestAnnotations(printed) {
    const [diagnostic] = readDiagnostics(groupBlocks(printed, false).filter(({ kind }) => kind === 'error'));
    return (diagnostic && {
        place: diagnostic.place,
        ...readAnnotations(diagnostic.lines.slice(1).map(({ text }) => text)),
    });
}

;// CONCATENATED MODULE: ./lib/src/classify/fetch-errors.js
/** Which dependency a failure to fetch or resolve is about. */


/** Each has the groups `name` and, where cargo prints one, `version`. The most exact come first. */
const NAMINGS = [
    /^(?<name>[\w-]+)@(?<version>\S+) requires rustc /,
    /(?:failed to (?:download|unpack package|verify the checksum of)|checksum for|^error: package) `(?<name>[\w-]+) v(?<version>[^\s`]+)/,
    /failed to select a version for the requirement `(?<name>[\w-]+) = "[^"]*"` \(locked to (?<version>[^)]+)\)/,
    // A requirement is no version, unless it allows only one.
    /failed to select a version for the requirement `(?<name>[\w-]+) = "(?:=(?<version>\d+\.\d+\.[\w.+-]+)")?/,
    /failed to download from `\S{0,200}\/crates\/(?<name>[\w-]+)\/(?<version>\d[^/]*)\/download/,
    new RegExp(String.raw `${REGISTRY_SOURCES}(?<name>[\w-]{1,64})-(?<version>\d+\.\d+\.[^\\/]{1,64})[\\/]Cargo\.toml`),
    /`\.cargo-checksum\.json` of (?<name>[\w-]+) v(?<version>\S+)/,
    /checksum of:? `?\S{0,400}[\\/]vendor[\w-]{0,40}[\\/](?<name>[\w-]{1,64}?)(?:-(?<version>\d+\.\d+\.[^\\/]{1,64}))?[\\/]/,
    /(?:failed to (?:get|load source for dependency|select a version for)|no matching package named|^searched package name:|^error: patch(?: for)?) `(?<name>[\w-]+)`/,
];
const YANKED = /^version (\S+) is yanked/;
function dependenciesNamed({ statements }) {
    const lines = statements
        .filter(({ speaker }) => speaker === 'cargo' || speaker === 'supervisor')
        .map(({ text }) => text);
    const naming = NAMINGS.find((pattern) => lines.some((text) => pattern.test(text)));
    const yanked = lines.map((text) => YANKED.exec(text)?.[1]).findLast(Boolean);
    const named = lines.map((text) => naming?.exec(text)?.groups).filter((groups) => groups !== undefined);
    return distinctPackages(named.map(({ name = '', version }) => ({ name, version: yanked ?? version })));
}

;// CONCATENATED MODULE: ./lib/src/classify/structural.js
const STRUCTURAL_RULES = {
    passed: { class: 'success', cause: 'none', advice: 'Every step is proved to have passed.' },
    'passed-without-test-result': {
        class: 'success',
        cause: 'none',
        advice: "Cargo reported no failure, but the last test program gave no result. Crater's result overrules this.",
        adviceIsForCrater: true,
    },
    'passed-by-exit-status': {
        class: 'success',
        cause: 'none',
        advice: "The log shows a failure, but ends in `exit status: 0`. Check that the script gives cargo's own status.",
    },
    'failed-tests': {
        class: 'genuine',
        cause: 'test-failure',
        advice: "A test failed, though cargo's closing error is not in the log.",
    },
    truncated: {
        class: 'incomplete',
        cause: 'truncated',
        advice: 'Crater cut the log at its size limit. Give its results.json too.',
        adviceIsForCrater: true,
    },
    'cut-off': {
        class: 'incomplete',
        cause: 'cut-off',
        advice: 'The log stops early, or holds standard output alone. Fetch it again; or keep both streams, and end it with `exit status: N`.',
    },
    'no-diagnostic': {
        class: 'incomplete',
        cause: 'no-diagnostic',
        advice: 'A step stopped with no error at all, as when cargo itself is killed. {Retry}.',
    },
    'not-tested': {
        class: 'incomplete',
        cause: 'not-tested',
        advice: 'The change was not built: the patch was unused, or the dependent could not be set up with it. If that patch is not the change, name the one that is with `library`.',
    },
    skipped: {
        class: 'incomplete',
        cause: 'skipped',
        advice: 'Crater skipped the crate.',
        adviceIsForCrater: true,
    },
};
function structural(rule) {
    return { class: STRUCTURAL_RULES[rule].class, cause: STRUCTURAL_RULES[rule].cause, rule };
}

;// CONCATENATED MODULE: ./lib/src/classify/describe-failure.js
/** From the rule that matched to all that the report keeps of the failure. */











const BUILD_CAUSES = new Set([
    'dependency-compile',
    'dependency-build-script',
    'system-library',
    'compile-error',
    'lint',
    'build-script',
    'link-error',
]);
function describeFailure(match, transcript) {
    const { rule } = match;
    const { step, tests } = transcript;
    const ofTests = testErrors(tests);
    const { binaries, failedFast } = testFields(tests);
    const isTheTests = rule.cause === 'test-failure' && ofTests.length > 0;
    const run = {
        class: rule.class,
        cause: rule.cause,
        rule: rule.id,
        step,
        errors: isTheTests ? ofTests : errorsOf(match, transcript).concat(ofTests),
        binaries,
        failedFast,
        partlyRead: transcript.partlyRead || undefined,
    };
    if (BUILD_CAUSES.has(rule.cause)) {
        run.librariesBuilt = librariesBuilt(transcript);
        run.failedTargets = failedTargets(transcript);
    }
    else if (rule.class === 'infra') {
        const [fetching] = dependenciesNamed(transcript);
        run.fetching = fetching && packageId(fetching);
        run.building = packageBeingBuilt(match, transcript);
    }
    return run;
}
/** Where no line decides. What the tests showed is kept all the same. */
function describeStructure(rule, { step, tests, partlyRead }) {
    return {
        ...structural(rule),
        step,
        errors: orNothing(testErrors(tests)),
        ...testFields(tests),
        partlyRead: partlyRead || undefined,
    };
}
function errorsOf(match, transcript) {
    const { rule, statement } = match;
    if (BUILD_CAUSES.has(rule.cause))
        return buildErrors(match, transcript);
    if (isCompilerBug(rule))
        return compilerBugErrors(match, transcript);
    const [culprit, ...others] = rule.class === 'dependency' ? dependenciesNamed(transcript) : [];
    const why = deepestCause(statement);
    const { evidence, headline } = statedAndWhy(statement, why, rule.pattern);
    return [
        {
            kind: 'other',
            evidence,
            headline,
            package: culprit,
            inDependency: culprit && true,
            excerpt: excerptOf(statement.context, why ?? statement),
        },
        ...others.map((other) => ({ kind: 'other', package: other, inDependency: true })),
    ];
}
/** The bottom of the chain of causes that the statement is in, if that is further down. */
function deepestCause({ speaker, number, text, context }) {
    if (speaker !== 'cargo')
        return undefined;
    const last = context.findLastIndex((line) => line.text.startsWith('Caused by:') || line.text.startsWith('--- stderr'));
    const below = context.slice(last + 1).filter((line) => !isBlank(line.text));
    if (last < 0 || below.some((line) => line.number === number && line.text.includes(text)))
        return undefined;
    const [first, ...rest] = below;
    // A program that failed has said why itself.
    return first && PROCESS_EXITED.test(first.text)
        ? rest.find((line) => /^ *(?:error|fatal)\b/.test(line.text))
        : first;
}
/** Cargo names the package whose compiler was killed. After a timeout, the last one begun is the best guess. */
function packageBeingBuilt({ rule }, { step, packages }) {
    if (step === 'test' || (rule.cause !== 'timeout' && rule.cause !== 'out-of-memory'))
        return undefined;
    const built = packages.failed[0] ?? packages.lastBegun;
    return built && packageId(built);
}

;// CONCATENATED MODULE: ./lib/src/classify/os-errors.js
const OS_ERRORS = {
    'no-space': { linux: [28, 122], macos: [28, 69], windows: [39, 112, 1295] },
    'no-memory': { linux: [12], macos: [12], windows: [8, 14, 1455] },
    /** No more file descriptors, or other resources of the system. */
    exhausted: { linux: [23, 24], macos: [23, 24], windows: [4, 1450, 1816] },
    /** No more processes or threads. A socket that is not ready gives the same number. */
    'try-again': { linux: [11], macos: [35], windows: [164] },
    /** A file is locked or busy, or its file system cannot lock. */
    busy: { linux: [16, 26, 37, 116], macos: [16, 26, 70, 77], windows: [32, 33, 1224] },
    'io-error': { linux: [5, 117], macos: [5], windows: [1117, 1392] },
};
/** As Rust displays and debugs one, and as Python does. */
const OS_ERROR_NUMBER = /\(os error (\d+)\)|\bOs \{ code: (\d+),|\[(Errno|WinError) (\d+)\]/;
const WINDOWS = /\b[A-Za-z]:\\|\.exe\b|-pc-windows-|\btarget\\/;
const MACOS = /(?:^|[\s`'"(])\/(?:Users|private\/var|var\/folders)\/|-apple-darwin|\.dylib\b/;
function osErrorIn(text, platform) {
    const [, displayed, debugged, python, ofPython] = OS_ERROR_NUMBER.exec(text) ?? [];
    // Python's `Errno` has the C library's numbers on Windows too.
    const numbering = python === 'WinError' ? 'windows' : python && platform === 'windows' ? 'linux' : platform;
    const number = Number(displayed ?? debugged ?? ofPython);
    return Object.keys(OS_ERRORS).find((key) => OS_ERRORS[key][numbering].includes(number));
}
function platformOf({ sandboxed, build, statements }) {
    if (sandboxed)
        return 'linux';
    const shows = (pattern) => [build, statements].some((lines) => lines.some(({ text }) => pattern.test(text)));
    return shows(WINDOWS) ? 'windows' : shows(MACOS) ? 'macos' : 'linux';
}

;// CONCATENATED MODULE: ./lib/src/classify/rule.js
const BUILDING = ['check', 'clippy', 'fix', 'build', 'test-build', 'test', 'doc', 'docs-rs'];
const ANY_LINE = /^/;

;// CONCATENATED MODULE: ./lib/src/classify/rules/fetching.js
/** What fails before anything is compiled: fetching, resolving, and reading manifests. */



const ON_HOST = ['download', 'prepare'];
const IN_SANDBOX = ['metadata', ...BUILDING];
const NETWORK = anyOf(/(?:Could not|Couldn't) (?:resolve (?:host|proxy)|connect to server)|failed to (?:resolve address|lookup address)/, /Temporary failure in name resolution|Name or service not known|[Nn]etwork is unreachable|No route to host/, /[Cc]onnection (?:refused|reset|timed out|closed|aborted|was reset)|[Ff]ailed to connect to |[Oo]peration timed out/, /^\[(?:5|6|7|8|16|18|28|35|52|55|56|58|60|92)\] |network failure seems to have happened|class=(?:Net|Ssl) /, /, got (?:5\d\d|429|408)\b|(?:returned error|http status code|[Ss]tatus code):? (?:5\d\d|429|408)\b|HTTP status server error/, /RPC failed|early EOF|remote end hung up|unexpected disconnect|Empty reply from server|Recv failure|transfer closed with/, /gnutls_handshake\(\) failed|GnuTLS recv error|SSL_(?:read|connect|ERROR_SYSCALL)|SSL (?:error|certificate problem)|TLS (?:handshake|connection|Error)|certificate verification failed/, /remote: (?:Internal Server Error|Bad Gateway|Service Unavailable)|error sending request for url|CONNECT tunnel failed/);
const FETCHING = [
    {
        id: 'toolchain-too-old',
        class: 'dependency',
        cause: 'toolchain-too-old',
        speakers: ['cargo', 'supervisor'],
        pattern: anyOf(/rustc \S+ is not supported by the following package|cannot be built because it requires rustc|version \S+ requires rustc \d|cannot install package .{1,200} it requires rustc/, /this version of Cargo is older than the|feature `edition\d+` is required|supported edition values are .{1,80}`20\d\d` is unknown/, /version \S+ requires cargo \d|version \S+ requires a Cargo version that supports/, /lock file version `?\d+`? (?:was found|requires)|`resolver` setting `\d` is not valid|feature `resolver` is required/),
        advice: 'A package, an edition or the lockfile needs a newer Rust than this toolchain.',
    },
    {
        id: 'cargo-too-old',
        class: 'dependency',
        cause: 'toolchain-too-old',
        speakers: ['cargo', 'supervisor'],
        within: new RegExp(FETCHED_SOURCES),
        pattern: /requires the Cargo feature called `|the cargo feature `\S+` requires a nightly|requires? (?:the )?`-Z ?[\w-]+`/,
        advice: 'A dependency needs a feature that this cargo lacks.',
    },
    {
        id: 'cache-lost-after-fetch',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: IN_SANDBOX,
        speakers: ['cargo', 'supervisor'],
        pattern: anyOf(/attempting to make an HTTP request, but --(?:frozen|offline)|you(?: are in the|'re using) offline mode|attempting to update a git repository, but/, /^error: failed to download `|^unable to get packages from source/, new RegExp(String.raw `failed to parse manifest at \S{0,400}${REGISTRY_SOURCES}`)),
        advice: 'What cargo had fetched was gone or damaged when the build began. {Retry}.',
    },
    {
        id: 'yanked',
        class: 'dependency',
        cause: 'yanked',
        speakers: ['cargo', 'supervisor'],
        pattern: /^version \S+ is yanked|^(?:all|the) (?:possible )?versions? .{0,100}(?:are|is|were|was) yanked/,
        advice: 'Every version that would do has been yanked.',
    },
    {
        id: 'missing-package',
        class: 'dependency',
        cause: 'missing',
        speakers: ['cargo', 'supervisor'],
        pattern: anyOf(/no matching package (?:named|found|for override)|does not (?:appear to )?contain (?:any )?packages matching|[Cc]ould not find Cargo\.toml in `/, /, got (?:403|404|410)\b|[Ss]tatus code (?:403|404|410)\b|HTTP status client error \(40[34]|registry index was not found in any configuration|no index found for registry/),
        advice: 'There is no such package.',
    },
    {
        id: 'missing-repository',
        class: 'dependency',
        cause: 'missing',
        speakers: ['cargo', 'git', 'supervisor'],
        pattern: anyOf(/^fatal: credential helper .{1,400} told us to quit|can't fetch private git repositories|broken:missing-git-repository|^PrivateGitRepository/, /failed to authenticate when downloading|could not read Username|Authentication failed for|Permission denied \(publickey|Host key verification failed|unknown SSH host key|class=(?:Http|Ssh) \(\d+\); code=Auth/, /[Rr]epository (?:'\S+' )?not found|does not appear to be a git repository|(?:http status code|returned error): (?:40[134]|410|451)\b|failed to resolve path '/, /failed to find (?:branch|tag) `|revspec '\S+' not found|couldn't find remote ref|object not found - no match for id|not our ref|class=Reference \(4\); code=NotFound|unable to capture sha for/),
        advice: 'The repository, branch or commit is gone or private.',
    },
    {
        id: 'network',
        class: 'infra',
        cause: 'network',
        steps: ON_HOST,
        speakers: ['cargo', 'git', 'supervisor'],
        pattern: anyOf(NETWORK, /failed: (?:Io|Tls) Error: |^overridden task result to \S+:network-access/),
        advice: 'A download failed. {Retry}.',
    },
    {
        id: 'own-manifest-incomplete',
        class: 'genuine',
        cause: 'manifest',
        speakers: ['cargo', 'supervisor'],
        pattern: /^error: (?:failed to load manifest for workspace member|could not find `Cargo\.toml`|current package believes it's in a workspace|multiple workspace roots|manifest path `|root of a workspace inferred|two packages named `|failed searching for potential workspace)|is a member of the wrong workspace|is listed in (?:workspace's )?default-members/,
        advice: "The {crate}'s workspace is not whole.",
    },
    {
        id: 'missing-path',
        class: 'dependency',
        cause: 'missing',
        speakers: ['cargo', 'supervisor'],
        pattern: /^failed to read `\S{1,400}Cargo\.toml`|^failed to read root of directory source/,
        advice: 'A path dependency points at a folder that is not there.',
    },
    {
        id: 'vendored-files',
        class: 'dependency',
        cause: 'missing',
        speakers: ['cargo', 'supervisor'],
        pattern: /failed to calculate checksum of: |the listed checksum of `|failed to (?:load checksum|decode) `\.cargo-checksum\.json` of /,
        advice: 'A file of a vendored package is missing or changed. Run `cargo vendor` again, and keep every file.',
    },
    {
        id: 'own-manifest',
        class: 'genuine',
        cause: 'manifest',
        speakers: ['cargo', 'supervisor'],
        pattern: anyOf(new RegExp(String.raw `^error: failed to parse manifest at (?!\S{0,400}${FETCHED_SOURCES})`), /^--> (?!\/|\.\.)\S{0,400}Cargo\.toml:\d|^error: could not parse `\S+` \(manifest\)|^error: (?:\S{1,400}[\\/])?Cargo\.toml: /, /^(?:caused by: |\d+: )?(?:invalid Cargo\.toml syntax|missing Cargo\.toml)|^(?:InvalidCargoTomlSyntax|MissingCargoToml)|broken:cargo-toml/),
        advice: "Cargo rejects the crate's own Cargo.toml. Crater hides the reason: run `cargo metadata` to see it.",
        adviceIsForCrater: true,
    },
    {
        id: 'own-settings',
        class: 'genuine',
        cause: 'manifest',
        speakers: ['cargo', 'supervisor'],
        pattern: anyOf(/^error: can't find [\w-]+ `.{1,200}` at path |^error: path `.{1,400} is a directory, but a source file|^error: no (?:\w+ target (?:named|matches)|library targets found|packages to compile)/, /^error: (?:document )?output filename collision|^error: target `\S+` in package `\S+` requires the features|^error: cannot produce \S+ for `/, /^error: (?:the package '\S+' does not|none of the selected packages) contains? (?:this|these) feature|^error: [Pp]ackage `.{1,400}` does not have (?:the |these )?(?:feature|a dependency named)/, /^error: package ID specification `|^error: invalid feature `|^error: cyclic feature dependency|^error: the crate `.{1,400} multiple times with different names/, /^error: (?:config )?profile (?:`|inheritance loop)|^error: multiple package overrides in profile/, /^error: failed to parse lock file/),
        advice: "Cargo rejects the {crate}'s own targets, features, profiles or lockfile.",
        adviceIsForCrater: true,
    },
    {
        id: 'conflict',
        class: 'dependency',
        cause: 'unresolvable',
        speakers: ['cargo', 'supervisor'],
        pattern: anyOf(/failed to select a version for|cyclic package dependency|package collision in the lockfile|more than one crate with links=|multiple packages link to native library/, /changed between lock files|^error: checksum for `|failed to parse manifest at|^--> \S{1,400}Cargo\.toml:\d|failed to resolve patches/, /^error: patch (?:for )?`|^error: several `\[patch\]` entries|requires a lock file to be present first|require a credential-provider/, /lock file .{1,400}(?:needs to be updated|because --(?:locked|frozen) was passed)/),
        advice: 'Cargo found no set of dependencies that works.',
        craterNote: 'With no lockfile, each toolchain resolves anew.',
    },
    {
        id: 'network-while-retrying',
        class: 'infra',
        cause: 'network',
        steps: ON_HOST,
        speakers: ['cargo-retry'],
        pattern: ANY_LINE,
        advice: 'A fetch met network errors, and then failed. {Retry}.',
    },
    {
        id: 'called-missing',
        class: 'dependency',
        cause: 'missing',
        speakers: ['supervisor', 'cargo'],
        pattern: /the crate depends on missing dependencies|^MissingDependencies|broken:missing-deps|failed to load source for dependency/,
        advice: "A dependency's source could not be loaded, for a reason that no other rule knows.",
    },
    {
        id: 'called-broken',
        class: 'dependency',
        cause: 'unresolvable',
        speakers: ['supervisor'],
        pattern: /depends on yanked dependencies|broken dependencies|has a broken lockfile|^(?:Yanked|Broken)Dependencies|broken:(?:yanked|broken-deps|invalid-cargo-lock)/,
        advice: 'Crater could not resolve the dependencies. It says "yanked" of any requirement that cannot be met.',
        adviceIsForCrater: true,
    },
];

;// CONCATENATED MODULE: ./lib/src/classify/rules/building.js
/** What fails while a crate is compiled, linked or tested. */




/** Programs that build scripts commonly run. */
const TOOL = '(?:protoc|cmake|nasm|yasm|perl|python3?|clang|llvm-config|ninja|meson|autoreconf|flatc|capnp|bison|nvcc|npm)';
const COMPILER_BUGS = [
    {
        id: 'ice',
        class: 'genuine',
        cause: 'ice',
        steps: BUILDING,
        speakers: ['compiler', 'cargo'],
        pattern: anyOf(/^error: (?:internal compiler error|the compiler unexpectedly panicked)|^query stack during panic:/, /^thread '[^']{1,80}'(?: \(\d+\))? panicked at .{0,400}(?:compiler\/rustc_|librustc|librustdoc\/|src\/tools\/clippy\/)/),
        advice: 'The compiler panicked. Report it, with the {crate} that shows it.',
    },
    {
        id: 'compiler-crash',
        class: 'genuine',
        cause: 'compiler-crash',
        steps: BUILDING,
        speakers: ['compiler'],
        pattern: anyOf(/^\(signal: (?!9\b)\d+|^\(exit code: 0xc0000|^error: rustc interrupted by SIG/, /^(?:rustc|rustdoc): \S+: .{0,1000}Assertion [`']|^(?:rustc-)?LLVM ERROR: |^thread '(?:rustc|opt \S+)'(?: \(\d+\))? has overflowed its stack/),
        advice: 'The compiler died by a signal or an LLVM error. Report it, with the {crate} that shows it.',
    },
];
const BUILD_ERRORS = [
    {
        id: 'miri',
        class: 'genuine',
        cause: 'test-failure',
        speakers: ['diagnostic', 'compiler', 'cargo'],
        pattern: new RegExp(`^(?:${MIRI_ERROR.source})`),
        advice: 'The {crate} compiled, and Miri stopped it as it ran.',
    },
    {
        id: 'dependency-error',
        class: 'dependency',
        cause: 'dependency-compile',
        steps: BUILDING,
        speakers: ['diagnostic', 'lint'],
        about: 'a dependency',
        pattern: ANY_LINE,
        advice: 'A dependency does not compile. One fix there mends all its dependents.',
        adviceIsForCrater: true,
    },
    {
        id: 'build-script-killed',
        class: 'infra',
        cause: 'out-of-memory',
        steps: BUILDING,
        speakers: ['build-script'],
        pattern: anyOf(/\(signal: 9\b|signal: 9 \(SIGKILL\)|unix_wait_status\(9\)|terminated with signal 9\b/, /Killed signal terminated program|internal compiler error: Killed|unable to execute command: Killed|\*\*\* \[.{1,300}\] (?:Killed|Error 137)/),
        advice: 'A build script or its C compiler was killed, which is how the sandbox limits memory. {Retry}.',
    },
    {
        id: 'build-script-download',
        class: 'infra',
        cause: 'network',
        steps: BUILDING,
        speakers: ['build-script'],
        outsideCrater: true,
        pattern: anyOf(NETWORK, /kind: (?:ConnectionReset|ConnectionAborted|TimedOut)\b|source: TimedOut|\bdns error|Dns Failed|^curl: \((?:6|7|18|28|35|52|56|92)\)/, /HTTP Error (?:5\d\d|429)|Status\((?:5\d\d|429)\b|urlopen error/),
        advice: "A build script's download failed. {Retry}.",
    },
    {
        id: 'system-library-not-found',
        class: 'dependency',
        cause: 'system-library',
        steps: BUILDING,
        speakers: ['build-script'],
        pattern: anyOf(/[Cc]ould not find system library|The system library `\S+` required by|was not found in the pkg-config search path/, /No package '\S+' found|Package '\S+', required by '\S+', not found|Requested '\S+ [<>=]+ \S+' but version of|pkg-config command could not be found/, /Could not find directory of OpenSSL|Unable to find libclang|couldn't find any valid shared libraries|^Could NOT find \w|Could not find a package configuration file/, /fatal error: (?:\S+\.h(?:pp)?: No such file or directory|'\S+\.h(?:pp)?' file not found)|\bld: cannot find -l|\bC1083: Cannot open include file/, /: error while loading shared libraries: /),
        advice: 'A build script needs a library that the machine lacks. Install it, or skip the {crate}.',
    },
    {
        id: 'tool-not-found',
        class: 'dependency',
        cause: 'system-library',
        steps: BUILDING,
        speakers: ['build-script'],
        pattern: anyOf(/[Cc]ould not find `(?:protoc|[\w+-]+` (?:installation|binary|executable))|[Ii]s `[\w.+-]+` (?:not )?installed\?|[Ff]ailed to find tool\b/, /\b(?:installed|PATH)\b.{0,200}Os \{ code: 2, kind: NotFound/, /: (?:line \d+: |\d+: )?[\w.+-]+: (?:command not found|not found)$|^make(?:\[\d+\])?: [\w.+-]+: (?:No such file or directory|Command not found)/, /is not recognized as an internal or external command|^(?:\S*\/)?env: .{1,80}: No such file or directory|Can't locate \S+\.pm in @INC/, /No CMAKE_\w+_COMPILER could be found|CMake was unable to find a build program|^configure: error: .{0,200}(?:not found|no acceptable|is required)/, new RegExp(String.raw `\b${TOOL}\b.{0,120}(?:\bnot (?:be )?found|not installed|kind: NotFound)`), new RegExp(String.raw `(?:[Uu]nable to|[Cc]ould not|[Cc]ouldn't|[Cc]annot) (?:find|locate) .{0,30}\b${TOOL}\b`)),
        advice: 'A build script needs a program that the machine lacks. Install it, or skip the {crate}.',
    },
    {
        id: 'system-library-not-linked',
        class: 'dependency',
        cause: 'system-library',
        steps: BUILDING,
        speakers: ['linker', 'compiler'],
        pattern: /(?:cannot find|unable to find library|library not found for) -l\S|library not found: |ld: library '\S+' not found|ld: framework (?:'\S+' )?not found|LNK1181|LNK1104: cannot open file '[\w.-]+\.lib'|^error: could not find native static library/,
        advice: 'The linker needs a library that the machine lacks. Install it, or skip the {crate}.',
    },
    {
        id: 'system-library-not-loaded',
        class: 'dependency',
        cause: 'system-library',
        steps: ['test'],
        speakers: ['test'],
        pattern: /^\S{1,400}: error while loading shared libraries: |^dyld(?:\[\d+\])?: Library not loaded|^\(exit code: 0xc0000135\b/,
        advice: 'A test binary needs a shared library that the machine lacks. Install it, or skip the {crate}.',
    },
    {
        id: 'dependency-build-script',
        class: 'dependency',
        cause: 'dependency-build-script',
        steps: BUILDING,
        speakers: ['build-script'],
        about: 'a dependency',
        pattern: ANY_LINE,
        advice: "A dependency's build script failed. Its output says why.",
    },
    {
        id: 'compile-error',
        class: 'genuine',
        cause: 'compile-error',
        steps: BUILDING,
        speakers: ['diagnostic'],
        pattern: ANY_LINE,
        advice: "The {crate}'s own code does not compile.",
        adviceIsForCrater: true,
    },
    {
        id: 'lint',
        class: 'genuine',
        cause: 'lint',
        steps: BUILDING,
        speakers: ['lint'],
        pattern: ANY_LINE,
        advice: 'Every error is a lint that is denied. Dependents are not affected, since cargo caps their lints.',
    },
    {
        id: 'warnings-denied',
        class: 'genuine',
        cause: 'lint',
        speakers: ['cargo'],
        pattern: /^error: warnings are denied by `build\.warnings`/,
        advice: "Cargo's `build.warnings` setting turns the {crate}'s warnings into a failure.",
    },
    {
        id: 'semver-broken',
        class: 'genuine',
        cause: 'lint',
        speakers: ['compiler'],
        pattern: SEMVER_BROKEN,
        advice: 'Cargo-semver-checks found a change that the new version number does not allow.',
    },
];
const OTHER_BUILD_FAILURES = [
    {
        id: 'dependency-failed',
        class: 'dependency',
        cause: 'dependency-compile',
        steps: BUILDING,
        speakers: ['linker', 'compiler', 'cargo'],
        about: 'a dependency',
        pattern: /^error/,
        advice: 'A dependency could not be built or linked, with no error in its source.',
    },
    {
        id: 'build-script',
        class: 'genuine',
        cause: 'build-script',
        steps: BUILDING,
        speakers: ['build-script'],
        pattern: ANY_LINE,
        advice: "The crate's own build script failed. Crater's sandbox has no network and a read-only source, on purpose.",
        adviceIsForCrater: true,
    },
    {
        id: 'test-failure',
        class: 'genuine',
        cause: 'test-failure',
        steps: ['test'],
        speakers: ['cargo'],
        pattern: anyOf(/^error: (?:(?:doc)?test failed|bench failed|\d+ targets? failed)/, TESTS_FAILED),
        advice: 'A test failed or crashed. A second round shows whether it is flaky.',
    },
    {
        id: 'link-error',
        class: 'genuine',
        cause: 'link-error',
        steps: BUILDING,
        speakers: ['linker'],
        pattern: ANY_LINE,
        advice: 'The {crate} compiles, and does not link.',
    },
    {
        id: 'compile-error-without-source',
        class: 'genuine',
        cause: 'compile-error',
        steps: BUILDING,
        speakers: ['compiler', 'cargo'],
        pattern: /^error\[E\d+\]: |^error: could not compile `.{1,200} due to (?:\d+ )?previous error/,
        advice: 'The compiler rejects the {crate} as a whole.',
        adviceIsForCrater: true,
    },
];

;// CONCATENATED MODULE: ./lib/src/classify/rules/last-resorts.js
/** The vaguest signs, for a log that no other rule explains. */


const LAST_RESORTS = [
    {
        id: 'checkout-failed',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: ['prepare'],
        speakers: ['supervisor'],
        pattern: /^(?:\d+: )?failed to checkout http/,
        advice: 'Crater could not copy the repository out of its own cache. Retry the crate.',
        adviceIsForCrater: true,
    },
    {
        id: 'clean-up-failed',
        class: 'infra',
        cause: 'docker',
        speakers: ['supervisor'],
        pattern: /^failed to remove '/,
        advice: 'Crater could not delete what the sandbox left behind, and threw the result away. Retry the crate.',
        adviceIsForCrater: true,
    },
    {
        id: 'output-lost',
        class: 'incomplete',
        cause: 'cut-off',
        speakers: ['supervisor'],
        pattern: /^error running command: stream did not contain valid UTF-8/,
        advice: 'Crater stops reading at output that is not UTF-8, so the rest is lost. Run the crate by hand.',
        adviceIsForCrater: true,
    },
    {
        id: 'cancelled',
        class: 'incomplete',
        cause: 'cut-off',
        speakers: ['supervisor'],
        pattern: /^The (?:operation was canceled|runner has received a shutdown signal)|\bTerminated(?: {2}|$)|exit (?:status:|code) (?:130|143)\.?$/,
        advice: 'The job was cancelled, or its runner was shut down. Run it again.',
    },
    {
        id: 'unrecognised',
        class: 'genuine',
        cause: 'unrecognised',
        speakers: ['compiler', 'cargo', 'git'],
        pattern: /^(?:error|fatal)(?:\[\w+\])?: |^thread '[^']{1,80}'(?: \(\d+\))? panicked at /,
        advice: 'No rule knows this error. If it is spurious, add a rule to the config file.',
    },
    {
        id: 'not-formatted',
        class: 'genuine',
        cause: 'lint',
        speakers: ['wrapper', 'compiler', 'cargo'],
        pattern: FORMAT_DIFF,
        advice: 'The source is not as rustfmt would write it. Run `cargo fmt`.',
    },
    {
        id: 'failed-after-build',
        class: 'genuine',
        cause: 'unrecognised',
        speakers: ['wrapper'],
        pattern: ANY_LINE,
        advice: 'Cargo finished, and then the program that it built, or the tool that ran it, failed.',
    },
    {
        id: 'unrecognised-by-crater',
        class: 'genuine',
        cause: 'unrecognised',
        speakers: ['supervisor'],
        // Anything but the words that only frame an error.
        pattern: /^(?!(?:caused by: |\d+: )?(?:command (?:`.*` )?failed|uncategorized prepare error)|Caused by:|overridden task|this task or one of its parent failed!|no backtrace|exit status: |Process completed|(?:#\d+ )?ERROR: |failed to delete container)/,
        advice: "Crater's trailer holds an error that no rule knows. If it is spurious, add a rule to the config file.",
        adviceIsForCrater: true,
    },
];

;// CONCATENATED MODULE: ./lib/src/classify/rules/machine.js
/** The limits of the machine. These can cause any other error, so they come first. */



/** A petabyte or more has 16 digits. No machine could grant that, so it is a bug and no shortage. */
const ALLOCATION_FAILED = /^memory allocation of \d{1,15} bytes failed/;
const MACHINE_LIMITS = [
    {
        id: 'disk-full',
        class: 'infra',
        cause: 'disk-full',
        speakers: ['cargo', 'git', 'docker', 'cargo-retry', 'supervisor'],
        osErrors: ['no-space'],
        pattern: anyOf(/[Nn]o space left on device|[Dd]is[kc] quota exceeded|[Tt]oo many links|database or disk is full/, /not enough space on the disk|^overridden task result to \S+:no-space/),
        advice: 'The disk was full. {Retry}.',
    },
    {
        id: 'disk-full-while-building',
        class: 'infra',
        cause: 'disk-full',
        steps: BUILDING,
        speakers: ['compiler', 'linker', 'build-script'],
        osErrors: ['no-space'],
        pattern: anyOf(/(?:: '?|\] |^|errno=28 \()(?:[Nn]o space left on device|Dis[kc] quota exceeded)|\bENOSPC: |not enough space on the disk/, /\bLNK(?:1180|1116|1108)\b|\bLNK1201\b|\bLNK1106\b|\bLNK1318\b.{0,80}FILE_SYSTEM|\bC108[58]\b.{0,400}No space|\berrno=28\b/),
        advice: 'The compiler, the linker or a build script could not write its output. {Retry}.',
    },
    {
        id: 'disk-full-in-test',
        class: 'infra',
        cause: 'disk-full',
        steps: ['test'],
        speakers: ['test'],
        osErrors: ['no-space'],
        advice: 'A test failed on the error of a full disk. {Retry}.',
    },
    {
        id: 'linker-bus-error',
        class: 'infra',
        cause: 'disk-full',
        steps: BUILDING,
        speakers: ['linker', 'build-script'],
        pattern: /terminated with signal 7 \[Bus error\]|unable to execute command: Bus error|^error: linking with `\S+` failed: signal: 7\b/,
        advice: 'The linker maps its output into memory, and dies of a bus error when the disk is full. {Retry}.',
    },
    {
        id: 'resource-limit',
        class: 'infra',
        cause: 'resource-limit',
        speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'supervisor'],
        osErrors: ['exhausted', 'try-again'],
        pattern: anyOf(/: +(?:[Rr]esource temporarily unavailable|Too many open files)|Insufficient system resources exist|: (?:fork: retry|[Cc]annot fork|can't fork)/, /pthread_create failed|failed to (?:spawn|create) (?:\w+ ){0,2}thread|File size limit exceeded|\bSIGXFSZ\b/),
        advice: 'The machine ran out of processes, threads or file descriptors. {Retry}.',
    },
    {
        id: 'file-locked',
        class: 'infra',
        cause: 'resource-limit',
        speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'supervisor'],
        osErrors: ['busy'],
        pattern: anyOf(/: +(?:Text file busy|Device or resource busy|No locks available|Stale (?:NFS )?file handle)|being used by another process|user-mapped section open/, /\bLNK1104: cannot open file '[^']{1,400}\.(?:exe|dll|pdb)'|\bLNK1168\b|\bC1041\b/, /failed to (?:remove|rename|move|link or copy|open) .{0,600}Access is denied|failed to write output '.{1,400}': [Pp]ermission denied/, /failed to (?:lock file|acquire package cache lock)|could not (?:create|acquire) session directory lock|^error: database is locked/),
        advice: 'A file was locked or busy. {Retry}.',
    },
    {
        id: 'file-held-open',
        class: 'infra',
        cause: 'resource-limit',
        speakers: ['cargo'],
        pattern: /^error: failed to (?:remove|rename|link or copy) (?:file |directory )?`.{1,400}\.(?:exe|dll|pdb)`/,
        advice: 'Windows cannot replace a program that is running or being scanned. {Retry}.',
    },
    {
        id: 'resource-limit-in-test',
        class: 'infra',
        cause: 'resource-limit',
        steps: ['test'],
        speakers: ['test'],
        osErrors: ['exhausted'],
        pattern: /failed to spawn thread: Os \{ code: (?:11|35|1450|1455),/,
        advice: 'A test could not open a file or start a thread, since the machine allows no more. {Retry}.',
    },
    {
        id: 'allocation-failed',
        class: 'infra',
        cause: 'out-of-memory',
        speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'supervisor'],
        osErrors: ['no-memory'],
        pattern: anyOf(ALLOCATION_FAILED, /LLVM ERROR: out of memory|std::bad_alloc|: out of memory allocating \d{1,15} /, /: [Cc]annot allocate memory|(?:: |^virtual )memory exhausted|^fatal: Out of memory|failed to map segment from shared object/, /paging file is too small|Not enough (?:memory resources|storage) (?:are|is) available|\bLNK1102\b|\bC1060\b|\bC1002\b|\bC3859\b/, /\bSTATUS_(?:NO_MEMORY|COMMITMENT_LIMIT)\b/, /container ran out of memory|\bSandboxOOM\b|^overridden task result to \S+:oom/),
        advice: 'Memory could not be had. {Retry}.',
        craterNote: 'If only the end does this, the change may need more memory.',
    },
    {
        id: 'const-eval-out-of-memory',
        class: 'infra',
        cause: 'out-of-memory',
        steps: BUILDING,
        speakers: ['diagnostic'],
        pattern: /^error\[E0080\]: tried to allocate more memory than available to compiler/,
        advice: 'The compiler ran out of memory while evaluating a constant. {Retry}.',
    },
];
const machine_STOPPED = [
    {
        id: 'killed',
        class: 'infra',
        cause: 'out-of-memory',
        speakers: ['compiler', 'linker', 'test', 'cargo', 'git', 'supervisor'],
        pattern: anyOf(/^\(signal: 9\b|failed: signal: 9\b|terminated with signal 9\b|died of signal 9\b|exit (?:status:|code:?) 137\.?$/, /Killed signal terminated program|unable to execute command: Killed/, NEXTEST.testKilled, ALLOCATION_FAILED),
        fromTests: anyOf(/^(?:\(signal: |memory allocation )/, NEXTEST.testKilled),
        advice: 'A process was killed or refused memory, which is how a sandbox limits it. {Retry}.',
    },
    {
        id: 'killed-by-the-system',
        class: 'infra',
        cause: 'out-of-memory',
        speakers: ['supervisor'],
        pattern: /^(?:.{1,200}: +\d+ )?Killed\b/,
        advice: 'The shell says that cargo was killed, as the system does when memory runs out. {Retry}.',
    },
    {
        id: 'timeout',
        class: 'infra',
        cause: 'timeout',
        speakers: ['supervisor'],
        pattern: anyOf(/no output for \d+ seconds|command timed out after \d+ seconds|failed to kill the process with PID|process killed after (?:max time|not generating)/, /^(?:NoOutputFor|Timeout)\(\d+\)|^overridden task result to \S+:timeout/, /exit (?:status:|code) 124\.?$|has exceeded the maximum execution time|^The action .{1,400} has timed out/),
        advice: 'The command ran too long, or was silent too long. {Retry}.',
        craterNote: 'Many at one package suggest a hang.',
    },
    {
        id: 'docker',
        class: 'infra',
        cause: 'docker',
        speakers: ['docker'],
        pattern: ANY_LINE,
        advice: 'Docker failed. {Retry}.',
    },
    {
        id: 'sandbox',
        class: 'infra',
        cause: 'docker',
        speakers: ['supervisor'],
        pattern: anyOf(/Error response from daemon|Cannot connect to the Docker daemon|error during connect|OCI runtime |error waiting for container|No such container/, /sandbox container could not be created|failed to pull the sandbox image|sandbox image missing|workspace is not mounted from outside/, /invalid output of `docker inspect`|leaked sandbox container|^Sandbox(?:Container|Image)\w+|^overridden task result to \S+:docker/),
        advice: 'Crater could not set up or inspect the sandbox. Retry the crate.',
        adviceIsForCrater: true,
    },
];

;// CONCATENATED MODULE: ./lib/src/classify/rules/toolchain-and-cache.js
/** A toolchain that cannot run, and files that were damaged after they were fetched or built. */



const TOOLCHAIN_AND_CACHE = [
    {
        id: 'wrapper-failed',
        class: 'infra',
        cause: 'broken-toolchain',
        speakers: ['cargo', 'compiler', 'build-script'],
        pattern: anyOf(/^(?:sccache|ccache|cachepot): (?:error|caused by|encountered fatal error)/, /could not execute process `(?:\S{0,400}[\\/])?(?:sccache|cachepot)|could not execute process `\S{1,400} \S{0,400}rustc(?:\.exe)? /),
        advice: 'A wrapper around the compiler, such as sccache, is absent or failed. {Retry}, or build without it.',
    },
    {
        id: 'toolchain-cannot-start',
        class: 'infra',
        cause: 'broken-toolchain',
        speakers: ['cargo', 'compiler', 'linker', 'build-script', 'docker', 'supervisor'],
        pattern: anyOf(/\b(?:rustc|cargo|rustdoc|clippy-driver): (?:error while loading shared libraries|symbol lookup error|\S+: version `GLIBC|(?:command )?not found|cannot execute binary)/, /^error: (?:override )?toolchain '\S+' is not install|^error: (?:the )?'(?:cargo|rustc|rustdoc|cargo-clippy|cargo-fmt)(?:\.exe)?'.{0,80} is not (?:installed|applicable)/, /^error: (?:rustup could not choose a version|no (?:default toolchain|override and no default)|command failed: '(?:cargo|rustc)|[Mm]issing manifest in toolchain|no such (?:sub)?command: `)/, /could not execute process `(?:[^`]{0,400}[\\/])?(?:rustc|rustdoc|clippy-driver)(?:\.exe)? |(?:process didn't exit successfully|could not execute process):? `[^`]{0,400} -vV`/, /^error: (?:failed to run `rustc` to learn about|(?:failed to load|couldn't load) codegen backend)/, /^error: `rustc -vV` didn't have a line|^error: .{0,80} when learning about (?:crate-type|target-specific)/, /the `\w+-[\w.-]+` target may not be installed|exec:? \\?"?\S{0,200}\/cargo\\?"?: /, /^xcrun: error: invalid active developer path|not agreed to the Xcode licen/),
        advice: 'Cargo or rustc could not start. Check that the toolchain is installed whole, and takes the flags given.',
    },
    {
        id: 'linker-not-installed',
        class: 'infra',
        cause: 'broken-toolchain',
        speakers: ['linker', 'compiler', 'cargo'],
        pattern: anyOf(/^error: (?:linker `[^`]{1,400}` not found|the self-contained linker was requested, but|Error calling dlltool '[^']{1,400}': (?:program not found|No such file))/, /\bcollect2(?:\.exe)?: fatal error: cannot find ['‘`]?ld|: invalid linker name in argument|: unrecognized command.line option ['‘]-fuse-ld=/, /Executable "[\w.-]{0,80}(?:ld|link)[\w.-]{0,20}" doesn't exist|: cannot execute ['‘](?:collect2|ld)['’]: \w+: No such file/),
        advice: 'The linker that the build asks for is not on the machine. Install it, and {retry}.',
    },
    {
        id: 'tool-cannot-read-rustdoc',
        class: 'infra',
        cause: 'broken-toolchain',
        speakers: ['cargo', 'compiler'],
        pattern: /^[Ee]rror: (?:unsupported rustdoc format v\d|rustc version is not high enough)/,
        advice: 'This release of cargo-semver-checks does not go with the toolchain. Update it, and {retry}.',
    },
    {
        id: 'rustup-failed',
        class: 'infra',
        cause: 'broken-toolchain',
        steps: ['download', 'prepare'],
        speakers: ['cargo'],
        pattern: anyOf(/^error: component (?:download failed|'.{1,200}' .{0,100}(?:is|are) unavailable)|^error: some components (?:are )?unavailable/, /^error: could not (?:download (?:file from|nonexistent rust version)|rename (?:'\w+' |component )?(?:file|directory)|(?:remove|create|read|copy) '?\w+'? (?:file|directory))/, /^error: failed to (?:install component|extract package)|^error: failure removing component|^error: no release found for/, /^error: checksum failed for|^error: toolchain '\S+' does not (?:contain component|support)|^error: (?:invalid toolchain name|rustup is not installed)/),
        advice: 'Rustup could not install or find the toolchain. {Retry}.',
    },
    {
        id: 'damaged-download',
        class: 'infra',
        cause: 'corrupt-cache',
        speakers: ['cargo', 'git', 'supervisor'],
        osErrors: ['io-error'],
        pattern: anyOf(/failed to verify the checksum of|failed to unpack (?:package|entry)|failed to iterate over archive|invalid gzip header|corrupt (?:deflate|gzip) stream/, /config\.json not found(?: in registry|$)|failed to read `\S{0,400}[\\/]registry[\\/](?:src|cache|index)[\\/]/, /object file \S+ is empty|loose object \S+ .{0,300}is corrupt|index file (?:corrupt|smaller than expected)|^fatal: bad object|class=(?:Zlib|Index) /, /exists and is not an empty directory|could not find repository (?:at|from) '\S{0,400}\/git\/(?:db|checkouts)\/|^fatal: not a git repository|\.lock': File exists/, /^unable to download \S+ version \S+$|database disk image is malformed/),
        advice: "A download or cargo's cache is damaged. Clear the cache and {retry}.",
    },
    {
        id: 'damaged-manifest',
        class: 'infra',
        cause: 'corrupt-cache',
        speakers: ['cargo'],
        within: new RegExp(REGISTRY_SOURCES),
        pattern: anyOf(/unexpected character found: `\\u\{0\}`|^no targets specified in the manifest|^manifest is missing either a|^can't find library `/, new RegExp(String.raw `^--> \S{0,400}${REGISTRY_SOURCES}[^\\/]{1,200}[\\/]Cargo\.toml:1:`)),
        advice: "A published package's unpacked files are damaged. Clear cargo's cache and {retry}.",
    },
    {
        id: 'damaged-build-output',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: BUILDING,
        speakers: ['compiler', 'diagnostic', 'linker', 'cargo'],
        osErrors: ['io-error'],
        pattern: anyOf(/^error\[E0(?:786|514|460)\]: |^error: extern location for \S+ does not exist|failed to mmap (?:rmeta|file)/, /^error: (?:failed to (?:write|open|build archive|create|remove|copy)|could not (?:write|copy|create|parse\/generate dep)|couldn't create a temp dir|error writing dependencies).{0,600}(?:No such file or directory|cannot find the (?:path|file))/, /^error: .{0,200}[\\/]incremental[\\/].{0,600}(?:No such file or directory|\(os error [23]\))|^error: cached cgu \S+ should have an object file/, /(?:cannot (?:find|open)|error:) \S{1,400}\.(?:rlib|rcgu\.o): No such file|\.(?:rlib|rcgu\.o)\b.{0,200}(?:file truncated|[Mm]alformed archive|truncated or malformed|file format not recognized|unknown file type)/, /\.so: (?:file too short|invalid ELF header)|\bLNK(?:1107|1136|1285)\b|^error: .{0,400}version `GLIBC_[\d.]+' not found/, /^could not execute process `(?:[A-Z]:|\/)[^`]{1,400}[\\/](?:build[-_]script[-_][\w-]+|(?:deps|out)[\\/][\w-]+-[0-9a-f]{16})(?:\.exe)?[` ]/),
        advice: 'A file that the build had made is damaged or gone. Clear the target folder and {retry}.',
    },
    {
        id: 'stale-program',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: BUILDING,
        speakers: ['build-script', 'test'],
        pattern: /^\S{1,400}[\\/](?:build[-_]script[-_][\w-]+|(?:deps|out)\/[\w-]+-[0-9a-f]{16}): (?:\S+: version `GLIBC|cannot execute binary file|1: )/,
        advice: 'A program from the cache was built for another machine. Clear the target folder and {retry}.',
    },
    {
        id: 'vanished-source',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: BUILDING,
        speakers: ['compiler'],
        pattern: new RegExp(String.raw `^error: couldn't read \S{0,400}${FETCHED_SOURCES}`),
        advice: "A dependency's unpacked source cannot be read. Clear cargo's cache and {retry}.",
    },
    {
        id: 'damaged-source',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: BUILDING,
        speakers: ['diagnostic'],
        about: 'a registry dependency',
        pattern: /^error\[E0583\]: file not found for module|^error: (?:unknown start of token: \\u\{0\}|couldn't read `?\S{1,400}\.rs`?: stream did not)/,
        advice: "A published dependency has lost a module or holds junk. Clear cargo's cache and {retry}.",
    },
];

;// CONCATENATED MODULE: ./lib/src/classify/rules/table.js





const RULES = [
    ...MACHINE_LIMITS,
    ...TOOLCHAIN_AND_CACHE,
    ...COMPILER_BUGS,
    ...BUILD_ERRORS,
    ...machine_STOPPED,
    ...FETCHING,
    ...OTHER_BUILD_FAILURES,
    ...LAST_RESORTS,
];

;// CONCATENATED MODULE: ./lib/src/classify/first-match.js
/** Finds the first rule that any statement satisfies. */





const CONTEXT_SEARCHED = 20;
const NONE = [];
/** The rules that hold at a step, in order, once for each of their speakers. */
function attemptsAt(step) {
    return RULES.filter(({ steps }) => steps?.includes(step) !== false).flatMap((rule) => rule.speakers.map((speaker) => ({ rule, speaker, pattern: rule.pattern })));
}
const ATTEMPTS = new Map(STEPS.map((step) => [step, attemptsAt(step)]));
function firstMatch(transcript) {
    const bySpeaker = groupBy(transcript.statements, ({ speaker }) => speaker);
    const withOsError = transcript.statements.filter(({ text }) => OS_ERROR_NUMBER.test(text));
    const platform = withOsError.length > 0 ? platformOf(transcript) : 'linux';
    const osErrors = new Map(withOsError.map((statement) => [statement, osErrorIn(statement.text, platform)]));
    for (const { rule, speaker, pattern } of ATTEMPTS.get(transcript.step) ?? []) {
        for (const statement of bySpeaker.get(speaker) ?? NONE) {
            const osError = osErrors.size > 0 && osErrors.get(statement);
            const fits = (osError && rule.osErrors?.includes(osError)) || pattern?.test(statement.text);
            if (fits && holdsHere(rule, statement, transcript))
                return { rule, statement };
        }
    }
    return undefined;
}
function holdsHere(rule, statement, { sandboxed }) {
    const { outsideCrater, about, within, fromTests } = rule;
    if ((outsideCrater && sandboxed) || !isAbout(statement, about))
        return false;
    if (statement.speaker === 'test' && fromTests?.test(statement.text) === false)
        return false;
    return !within || statement.context.slice(0, CONTEXT_SEARCHED).some(({ text }) => within.test(text));
}
function isAbout({ about: built, diagnostic }, about) {
    if (about === undefined)
        return true;
    if (built?.own !== false)
        return false;
    return about === 'a dependency' || registryPackageAt(diagnostic?.place?.file) !== undefined;
}

;// CONCATENATED MODULE: ./lib/src/classify/proof-of-pass.js
/** Crater keeps no exit codes, so a pass has to be proved from the output. This runs on every log, so it builds no lines. */







/** The rule by which the last command passed, if it did. */
function passOfLastCommand(source, log) {
    const proof = proveLastCommand(source.text, log.last);
    if (proof !== 'read-the-tests')
        return proof === 'passed' ? 'passed' : undefined;
    const { tests, build } = readLastCommand(source, log);
    if (!tests || hasFailedTests(tests) || build.some(({ text }) => TESTS_FAILED.test(text)))
        return undefined;
    return hasUnfinishedTests({ ...tests, binaries: tests.binaries.slice(-1) })
        ? 'passed-without-test-result'
        : 'passed';
}
function proveLastCommand(text, last) {
    if (last.program !== 'docker' || last.pending || last.interrupted)
        return 'failed';
    const { to = text.length } = last;
    const contentOf = (offset) => bounded(text.slice(offset + OUTPUT_COLUMN, lineEnd(text, offset)));
    const stderr = last.offsets.filter((offset) => offset < to && isOutput(text, offset) && !isStdout(text, offset));
    const errors = stderr.filter((offset) => text.startsWith('error', offset + OUTPUT_COLUMN));
    const printed = (error, from = 0) => errors.some((offset) => offset >= from && error.test(contentOf(offset)));
    if (last.step !== 'test' && printed(BUILD_FAILED))
        return 'failed';
    // A macro may print a `Finished` of its own before cargo's.
    const finished = stderr.findLast((offset) => FINISHED.test(contentOf(offset)));
    const isDockersLast = () => stderr.slice(-1).some((offset) => DOCKER.test(contentOf(offset)));
    // Only these two are due to pass with no `Finished`.
    if (finished === undefined && !last.quiet && last.step !== 'metadata')
        return 'failed';
    if (last.step !== 'test') {
        const failed = finished === undefined ? errors.length > 0 || isDockersLast() : printed(/^error: /, finished);
        return failed ? 'failed' : 'passed';
    }
    // After `Finished` the tests speak too.
    if (printed(TESTS_FAILED) || (finished === undefined && (printed(BUILD_FAILED) || isDockersLast())))
        return 'failed';
    const beginsOrEnds = (content) => content.startsWith(TESTS_END) || TESTS_BEGIN.test(content);
    const lastOfHarness = last.offsets.findLast((offset) => offset < to && isOutput(text, offset) && isStdout(text, offset) && beginsOrEnds(contentOf(offset)));
    const hasUnfinished = lastOfHarness !== undefined && TESTS_BEGIN.test(contentOf(lastOfHarness));
    if (hasUnfinished && isDockersLast())
        return 'failed';
    const output = text.slice(last.from.offset, to);
    return hasUnfinished || output.includes('FAILED') || output.includes('error: ')
        ? 'read-the-tests'
        : 'passed';
}

;// CONCATENATED MODULE: ./lib/src/classify/judge-crater-log.js










const ENDINGS = {
    removed: { commandOver: true, whole: true, otherwise: 'no-diagnostic' },
    trailer: { commandOver: true, whole: true, otherwise: 'no-diagnostic' },
    'create-failed': { commandOver: false, whole: true, otherwise: 'no-diagnostic' },
    inspected: { commandOver: true, whole: false, otherwise: 'cut-off' },
    'cut-off': { commandOver: false, whole: false, otherwise: 'cut-off' },
    truncated: { commandOver: false, whole: false, otherwise: 'truncated' },
    'truncated-with-trailer': { commandOver: false, whole: true, otherwise: 'truncated' },
    'features-listed': { commandOver: false, whole: true, otherwise: 'passed' },
    skipped: { commandOver: false, whole: true, otherwise: 'skipped' },
};
/** With no header the mode is unknown, so a step that could follow counts as due. */
const MAY_BE_DUE = {
    metadata: 'metadata',
    build: 'test-build',
    'test-build': 'test',
};
function judgeCraterLog(source, log) {
    const { last, ending, trailer } = log;
    // Docs.rs keeps its container for the next command, so its logs are whole without the removal.
    const endsAsDocsRs = ending === 'inspected' && !log.header && last.step === 'docs-rs';
    const { commandOver, whole, otherwise } = ENDINGS[endsAsDocsRs ? 'removed' : ending];
    const stated = log.header ? [] : errorsStatedByDocsRs(source);
    if (otherwise === 'passed' || otherwise === 'skipped')
        return structural(otherwise);
    // The sandboxed `metadata` hides its output, so only the lack of a trailer shows that it passed.
    const pass = commandOver && !(trailer && last.step === 'metadata') ? passOfLastCommand(source, log) : undefined;
    if (pass && !trailer && stated.length === 0)
        return judgePassedStep(pass, log);
    // After a pass or a truncation, the trailer is not about the last command that the log shows.
    const output = pass || ending === 'truncated-with-trailer'
        ? { ...emptyOutput(source, log), program: 'cargo' }
        : readLastCommand(source, log);
    output.supervisor = output.supervisor.concat(readTrailer(source, trailer), stated);
    const transcript = transcribe(output);
    const match = firstMatch(transcript);
    const inBuildStep = last.program === 'docker' && last.step !== 'metadata';
    if (match && (whole || (inBuildStep && standsAlone(match)))) {
        const run = describeFailure(match, transcript);
        // A copy that is cut after cargo's closing line may have lost the signal that killed the test.
        if (whole || run.cause !== 'test-failure' || run.errors?.some(({ kind }) => kind === 'test'))
            return run;
    }
    if (!whole && log.steps.length === 0)
        return judgeExcerpt(source) ?? describeStructure(otherwise, transcript);
    const testsFailed = transcript.tests?.binaries.some(({ state, failed }) => state === 'finished' && failed.length > 0);
    return describeStructure(testsFailed ? 'failed-tests' : otherwise, transcript);
}
function judgePassedStep(pass, log) {
    const { header, last, ending } = log;
    const due = header ? nextStep(log) : MAY_BE_DUE[last.step];
    return due || (ending === 'inspected' && header)
        ? { ...structural('cut-off'), step: due ?? last.step }
        : structural(pass);
}
/** People paste the lines around an error, with none of crater's commands. That can show a failure, and never a pass. */
function judgeExcerpt(source) {
    const { output } = parsePlainLog({ ...source, text: printedText(source) });
    const transcript = transcribe({
        ...output,
        sandboxed: true,
        program: 'compiler',
        step: output.step === 'prepare' ? 'build' : output.step,
    });
    const match = output.step !== 'prepare' || transcript.diagnostics.length > 0 ? firstMatch(transcript) : undefined;
    if (match && match.rule.cause !== 'unrecognised')
        return describeFailure(match, transcript);
    return transcript.tests && hasFailedTests(transcript.tests)
        ? describeStructure('failed-tests', transcript)
        : undefined;
}
/** Whether the match holds whatever the lost end of the log said. A step that fails in the sandbox is never retried. */
function standsAlone({ rule, statement }) {
    if (rule.class === 'infra' || rule.cause === 'ice' || rule.cause === 'test-failure')
        return true;
    return statement.speaker === 'diagnostic' || statement.speaker === 'lint';
}

;// CONCATENATED MODULE: ./lib/src/classify/judge-plain-log.js







/** `isBuilders`: the builder wrote it, so it ends in the command's true exit status unless it was cut. */
function judgePlainLog(log, isBuilders, keepsEveryPlace = false) {
    const transcript = { ...transcribe(log.output), keepsEveryPlace };
    const run = verdictOf(log, transcript, isBuilders);
    const { tests, packages } = transcript;
    // What a pass ran shows whether the other side's log stops early.
    const binaries = run.binaries ?? orNothing((tests?.binaries ?? []).map(({ name }) => ({ name, finished: true })));
    return {
        ...run,
        binaries,
        buildsFinished: log.buildsFinished,
        noExitStatus: log.exitStatus === undefined || undefined,
        localPackages: orNothing(packages.local.map(({ name, source = '', version }) => ({ name, folder: source, version }))),
        unusedPatches: orNothing(log.unusedPatches),
    };
}
function verdictOf({ finished, hasError, exitStatus }, transcript, isBuilders) {
    const { tests } = transcript;
    if (exitStatus === 0)
        return structural(hasError && !isBuilders ? 'passed-by-exit-status' : 'passed');
    const looksWhole = finished && !hasError && !(tests && hasUnfinishedTests(tests));
    if (exitStatus === undefined && looksWhole)
        return structural(isBuilders ? 'cut-off' : 'passed');
    // The builder runs the tests that compiled, so an error in another target must not hide their hang.
    const testsHung = isBuilders && exitStatus === TIMED_OUT && tests !== undefined;
    const match = firstMatch(testsHung
        ? { ...transcript, statements: transcript.statements.filter(({ speaker }) => speaker === 'supervisor') }
        : transcript);
    const testsFailed = tests !== undefined && hasFailedTests(tests);
    if (match && !(testsFailed && (match.rule.class === 'incomplete' || match.rule.cause === 'unrecognised')))
        return describeFailure(match, transcript);
    return describeStructure(testsFailed ? 'failed-tests' : exitStatus === undefined ? 'cut-off' : 'no-diagnostic', transcript);
}

;// CONCATENATED MODULE: ./lib/src/classify/classify.js
/** A file's bytes in, one small record for each log in it out. */
















const STATED_RESULT = /overridden task result to ([\w:-]{1,80})/;
/** None if the bytes hold no log. */
function classify(bytes, customRules = []) {
    const classified = [];
    for (const log of findLogs(text_decodeText(bytes))) {
        if (log.framing === 'plain')
            classified.push(classifyPlainLog(log, customRules));
        else
            for (const framed of parseCraterLogs(log))
                classified.push(classifyCraterLog(framed, customRules));
    }
    return classified;
}
function classifyCraterLog({ source, frame }, customRules) {
    const { commit, trailer, side, attempts, ending, last } = frame;
    const stepBegins = source.newlinesLost ? 0 : source.firstLine + last.from.line - 1;
    const run = applyCustomRules(customRules, judgeCraterLog(source, frame), source, stepBegins);
    run.attempts = attempts;
    if (run.class === 'dependency' && side !== 'start')
        Object.assign(run, versionsShown(source.text, culpritsOf(run)));
    const warnings = run.class === 'success' && side !== 'end' ? () => readWarnings(source) : undefined;
    // Changes are named from the end run, so a start keeps only the excerpt that is shown.
    if (side === 'start')
        for (const error of run.errors?.slice(1) ?? [])
            error.excerpt = undefined;
    if (trailer)
        run.crater = STATED_RESULT.exec(source.text.slice(trailer.offset))?.[1];
    run.commit = commit;
    Object.assign(run, checksumsOf(source.text, run, ending === 'removed'));
    const compiled = run.class === 'success' && side !== 'start' ? packagesCompiled(source.text) : undefined;
    return { run, identity: { ...classify_identityOf(frame), compiled }, readWarnings: warnings };
}
function knownToBuilder({ source, commit, builtTargets, shortened, builder, packages = [], newWarnings = [], errorPlaces = [], }, run) {
    const shown = (run.localPackages ?? []).filter(({ name }) => !packages.some((known) => known.name === name));
    return {
        source,
        builder,
        errors: run.errors?.map((error) => ({
            ...error,
            related: errorPlaces.find(({ place }) => place && isSamePlace(place, error.place))?.related,
        })),
        commit,
        builtTargets,
        partlyRead: run.partlyRead ?? (run.class === 'success' ? undefined : shortened),
        localPackages: orNothing([...packages, ...shown]),
        warnings: orNothing([
            ...newWarnings.map((warning) => ({ ...warning, isNew: true })),
            ...(run.warnings ?? []),
        ]),
    };
}
function classifyPlainLog(log, customRules) {
    const { text, job } = log;
    const builder = text.startsWith(BUILDER_HEADER)
        ? builderHeaderSchema.safeParse(text_parseJson(text.slice(BUILDER_HEADER.length, lineEnd(text, 0)))).data
        : undefined;
    const plain = parsePlainLog(log);
    const run = builder?.notTested === undefined
        ? applyCustomRules(customRules, judgePlainLog(plain, text.startsWith(BUILDER_HEADER), builder?.builder !== undefined), log, plain.stepBegins)
        : {
            ...structural('not-tested'),
            errors: [{ kind: 'other', evidence: evidenceOf({ number: 2, text: builder.notTested }) }],
        };
    run.attempts = 1;
    if (run.class === 'dependency')
        Object.assign(run, versionsShown(text, culpritsOf(run)));
    run.warnings = readWarnings(log);
    if (builder)
        Object.assign(run, knownToBuilder(builder, run));
    Object.assign(run, checksumsOf(text, run, false));
    return {
        run,
        identity: { job, builder, compiled: run.class === 'success' ? packagesCompiled(text) : undefined },
    };
}
function classify_identityOf({ header, downloaded, capLints, side, attempts }) {
    if (!header)
        return { downloaded, capLints };
    const { crate, experiment, toolchain, mode } = header;
    return { crate, experiment, toolchain, mode: mode.name, capLints, side, retried: attempts > 1 };
}

;// CONCATENATED MODULE: ./lib/src/stored/run-json.js
/** A run in a JSON report: its own fields, and a few for scripts that follow from its errors. */






const names = schemas_default(array(schemas_string()), []);
const runJsonSchema = schemas_extend(runSchema, {
    culprits: texts,
    codes: texts,
    signature: schemas_text,
    evidence: optional(evidenceSchema),
    excerpt: schemas_text,
    tests: optional(object({ failed: names, passed: names })),
});
const RUN_FIELDS = Object.keys(runSchema.shape);
/** In the order of their declaration, so that one run always gives the same bytes. */
function run_json_runToJson(run) {
    const own = {};
    for (const field of RUN_FIELDS)
        if (run[field] !== undefined)
            own[field] = run[field];
    const json = own;
    if (run.class === 'success')
        return json;
    const { errors = [], binaries } = run;
    const [first, ...rest] = errors;
    const failed = new Set(failedTests(run));
    const passed = sortedUnique((binaries ?? []).flatMap((binary) => binary.passed ?? []));
    return Object.assign(json, {
        // The first error's excerpt is the run's, and is written once.
        errors: first && [{ ...first, excerpt: undefined }, ...rest],
        culprits: orNothing(culpritsOf(run).map(packageId)),
        codes: orNothing(sortedUnique(errors.map(({ code }) => code))),
        signature: first && isReal(run) ? signatureOf(first) : undefined,
        evidence: first?.evidence,
        excerpt: first?.excerpt,
        tests: binaries && { failed: [...failed], passed: passed.filter((name) => !failed.has(name)) },
    });
}
/** The fields for scripts are still on it. They are worked out again when it is written. */
function run_json_runFromJson(json) {
    const [first, ...rest] = json.errors ?? [];
    return first ? { ...json, errors: [{ ...first, excerpt: json.excerpt }, ...rest] } : json;
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: ./lib/src/util/errors.js
/** A mistake in how the tool was called or configured. Its message is one line, with the remedy. */
class errors_UsageError extends (/* unused pure expression or super */ null && (Error)) {
}
const FILE_ERRORS = {
    ENOENT: 'no such file or folder',
    ENOTDIR: 'no such file or folder',
    EACCES: 'permission denied',
    EISDIR: 'it is a folder',
    ELOOP: 'its symbolic links form a loop',
};
function errorCode(error) {
    const code = error?.code;
    return typeof code === 'string' ? code : undefined;
}
/** One line. Node's own file errors are reworded, since they repeat an absolute path. */
function errors_messageOf(error) {
    const code = errorCode(error);
    const message = error?.message;
    const text = typeof message === 'string' && message !== '' ? message : (code ?? String(error));
    return FILE_ERRORS[code ?? ''] ?? text.replace(/\s+/g, ' ');
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./lib/src/util/files.js





/** A file with no name, so that nothing is left behind however the process ends. */
function files_openScratchFile(folder) {
    const path = join(folder, `crater-triage-${randomUUID()}`);
    const descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    return descriptor;
}
/** A file in another folder of dist/, found from the running bundle's own. */
function builtFile(folder, name) {
    return join(dirname(dirname(fileURLToPath(import.meta.url))), folder, name);
}
function beginningOf(file, most) {
    const bytes = Buffer.allocUnsafe(Math.min(most, statSync(file).size));
    const descriptor = openSync(file, 'r');
    const length = readSync(descriptor, bytes);
    closeSync(descriptor);
    return bytes.subarray(0, length);
}
/** Nothing if it is not there, or is not JSON. */
function readJson(file) {
    return existsSync(file) ? parseJson(decodeText(readFileSync(file))) : undefined;
}

;// CONCATENATED MODULE: ./lib/src/scan/text-file.js
/** Texts that are written once and read by their number. The latest are in memory, and the rest in a scratch file. */



const MEMORY_BYTES = (/* unused pure expression or super */ null && (32 * 1024 * 1024));
/** A crate's two runs lie side by side, and are read together. */
const READ_AHEAD = 4096;
class text_file_TextFile {
    scratchFolder;
    /** Small at first, since V8 collects its whole heap after a large buffer is made. */
    latest = Buffer.allocUnsafe(MEMORY_BYTES / 128);
    /** Where each text begins, and where the last one ends. */
    offsets = new Float64Array(1024);
    length = 0;
    descriptor;
    flushed = 0;
    window = { bytes: Buffer.allocUnsafe(READ_AHEAD), from: 0, to: 0 };
    constructor(scratchFolder) {
        this.scratchFolder = scratchFolder;
    }
    add(text) {
        const from = this.offsets[this.length] ?? 0;
        // A UTF-16 unit takes at most three bytes.
        const mostBytes = 3 * text.length;
        const isFull = () => from - this.flushed + mostBytes > this.latest.length;
        if (isFull() && this.latest.length < MEMORY_BYTES)
            this.latest = Buffer.concat([this.latest], MEMORY_BYTES);
        if (isFull())
            this.flush(this.latest.subarray(0, from - this.flushed));
        const bytes = mostBytes > MEMORY_BYTES ? this.flush(Buffer.from(text)) : this.latest.write(text, from - this.flushed);
        if (++this.length === this.offsets.length) {
            const longer = new Float64Array(2 * this.length);
            longer.set(this.offsets);
            this.offsets = longer;
        }
        this.offsets[this.length] = from + bytes;
        return this.length - 1;
    }
    get(index) {
        const [from = 0, to = 0] = [this.offsets[index], this.offsets[index + 1]];
        if (this.descriptor === undefined || from >= this.flushed)
            return this.latest.toString('utf8', from - this.flushed, to - this.flushed);
        const { window } = this;
        if (from < window.from || to > window.to) {
            const size = Math.max(READ_AHEAD, to - from);
            if (size > window.bytes.length)
                window.bytes = Buffer.allocUnsafe(size);
            window.from = from;
            window.to = from + readSync(this.descriptor, window.bytes, 0, size, from);
        }
        return window.bytes.toString('utf8', from - window.from, to - window.from);
    }
    flush(bytes) {
        try {
            writeFileSync((this.descriptor ??= openScratchFile(this.scratchFolder)), bytes);
        }
        catch (error) {
            throw new UsageError(`the runs cannot be kept in the temporary folder (${messageOf(error)}). Free some space there.`);
        }
        this.flushed += bytes.length;
        return bytes.length;
    }
}

;// CONCATENATED MODULE: ./lib/src/scan/run-store.js
/** Keeps each run as JSON, and in memory only its summary. */




function packRun(run) {
    return { summary: JSON.stringify(summaryOf(run)), json: JSON.stringify(run_json_runToJson(run)) };
}
class Store {
    texts;
    /** A million runs have a few hundred summaries between them. Each is the prototype of the handles that have it. */
    prototypes = new Map();
    constructor(scratchFolder) {
        this.texts = new TextFile(scratchFolder);
    }
    keep(run) {
        return this.keepPacked(packRun(run));
    }
    keepPacked({ summary, json }) {
        return this.handle(this.texts.add(json), summary);
    }
    amend(run, more) {
        const { index, summary, changes } = run;
        return this.handle(index, summary, { ...changes, ...more });
    }
    handle(index, summary, changes) {
        const key = changes ? summary + JSON.stringify(Object.entries(changes)) : summary;
        const prototype = getOrAdd(this.prototypes, key, () => {
            const { texts } = this;
            return {
                ...JSON.parse(summary),
                ...changes,
                summary,
                changes,
                open() {
                    return Object.assign(runFromJson(JSON.parse(texts.get(this.index))), changes);
                },
                json() {
                    return changes ? JSON.stringify(runToJson(this.open())) : texts.get(this.index);
                },
            };
        });
        const handle = Object.create(prototype);
        handle.index = index;
        return handle;
    }
}

;// CONCATENATED MODULE: ./lib/src/scan/scan-file.js
/** The work on one file that any thread can do. */




/** A start that passed waits for the next file. That is mostly its end, and if that passed too, its warnings are not needed. */
class FileScanner {
    customRules;
    waiting;
    /** By experiment. Most logs compile what others have. */
    compiled = new Map();
    constructor(customRules) {
        this.customRules = customRules;
    }
    scan(bytes, address, done) {
        const logs = classify(bytes, this.customRules);
        this.flush(logs[0]);
        this.waiting = { logs, address, done };
        if (!logs[0]?.readWarnings)
            this.flush();
    }
    flush(next) {
        if (!this.waiting)
            return;
        const { logs, address, done } = this.waiting;
        this.waiting = undefined;
        const isPassedAtTheEnd = ({ crate, experiment, side }) => side === 'start' &&
            next?.run.rule === 'passed' &&
            next.identity.side === 'end' &&
            next.identity.crate === crate &&
            next.identity.experiment === experiment;
        done(logs.map(({ run, identity, readWarnings }) => {
            if (readWarnings && !isPassedAtTheEnd(identity))
                run.warnings = readWarnings();
            identity.compiled &&= this.notYetPassedOn(identity, identity.compiled);
            return {
                identity,
                passed: run.class === 'success',
                run: packRun(Object.assign(run, address, { commit: run.commit ?? address.commit })),
            };
        }));
    }
    notYetPassedOn({ experiment, side }, packages) {
        if (experiment === undefined || side !== 'end')
            return packages;
        const known = this.compiled.get(experiment) ?? collections_getOrAdd(this.compiled, ownCopy(experiment), () => new Set());
        const fresh = packages.filter((one) => !known.has(one));
        for (const one of fresh)
            known.add(ownCopy(one));
        return fresh;
    }
}

;// CONCATENATED MODULE: ./lib/src/worker.js
/** A worker thread of scan/classifier-pool.ts. */


const { port, customRules } = external_node_worker_threads_namespaceObject.workerData;
const scanner = new FileScanner(customRules);
port.on('message', ({ memory, files }) => {
    const bytes = Buffer.from(memory);
    const results = [];
    for (const { from, to, address } of files)
        scanner.scan(bytes.subarray(from, to), address, (logs) => results.push(logs));
    scanner.flush();
    // One string crosses to the other thread several times as fast as many small objects do.
    port.postMessage(JSON.stringify(results));
});

