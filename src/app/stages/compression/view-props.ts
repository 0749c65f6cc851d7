import type { SetParams } from '../../state/stage-params';
import type { LoadedLook } from '../../view/look';
import type { CompressionParams } from './params';
import type { Subject } from './subject';

/** What the stage hands to each of its three views. */
export interface ViewProps {
  look?: LoadedLook;
  subject: Subject;
  params: CompressionParams;
  setParams: SetParams<CompressionParams>;
}
