import type { CraterLog } from '../log/crater/frame.js';
import type { BuilderHeader } from '../model/builder-output.js';
import type { Side } from '../model/taxonomy.js';

/** What a log says about whose run it is. */
export interface LogIdentity {
  /** The crate as the header spells it; and, for a log with no header, its id from the download. */
  crate?: string;
  downloaded?: string;
  experiment?: string;
  toolchain?: string;
  mode?: string;
  capLints?: string;
  side?: Side;
  /** Only the end toolchain gets a second attempt. */
  retried?: boolean;
  /** Its job, where the file holds several. */
  job?: string;
  builder?: BuilderHeader;
}

export function identityOf({ header, downloaded, capLints, side, attempts }: CraterLog): LogIdentity {
  if (!header) return { downloaded, capLints };
  const { crate, experiment, toolchain, mode } = header;
  return { crate, experiment, toolchain, mode: mode.name, capLints, side, retried: attempts > 1 };
}
