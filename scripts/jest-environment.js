/** Jest reaches each global through a proxy, which makes the code under test several times slower. This gives it plain ones. */
import { constants, createContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    const plain = createContext(constants.DONT_CONTEXTIFY);
    for (const key of Reflect.ownKeys(this.global))
      if (!(key in plain) || key === 'Uint8Array' || key === 'ArrayBuffer')
        Object.defineProperty(plain, key, Object.getOwnPropertyDescriptor(this.global, key));
    plain.global = plain;
    this.context = this.global = plain;
  }
}
