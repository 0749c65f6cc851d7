import type { ReactElement } from 'react';
import { type Adjust, arrangeLook } from '../../view/look';
import { ModelPane, type ModelPaneProps } from '../../view/model-pane';
import type { Draw } from '../../view/panes';

export interface CloseUpProps extends ModelPaneProps {
  /** A longer lens, which leaves the camera that the other stages share where it is. */
  zoom: number;
  /** Draws the right half another way. */
  adjustRight?: Adjust;
}

export function CloseUp({ look, zoom, adjust, adjustRight, ...rest }: CloseUpProps): ReactElement {
  const drawWith = (overrides?: Adjust): Draw | undefined =>
    look &&
    ((renderer, frame) => {
      const camera = arrangeLook(look, frame, overrides).clone();
      camera.zoom = zoom;
      camera.updateProjectionMatrix();
      renderer.render(look.shown.scene, camera);
    });
  return (
    <div className="close-up">
      {adjustRight && <ModelPane look={look} draw={drawWith(adjustRight)} clip={[0.5, 1]} />}
      <ModelPane {...rest} look={look} draw={drawWith(adjust)} clip={adjustRight && [0, 0.5]} />
    </div>
  );
}
