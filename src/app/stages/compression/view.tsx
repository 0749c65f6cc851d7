import type { ReactElement } from 'react';
import { useLightControls, usePoseControls } from '../../panel/common-controls';
import { patchStage } from '../../state/changes';
import type { Doc } from '../../state/document';
import { useStageParams } from '../../state/stage-params';
import { Segmented } from '../../ui/buttons';
import { StageFrame } from '../../ui/stage-frame';
import { ModelPane } from '../../view/model-pane';
import { useRehearsal } from '../../view/rehearsal';
import { useCurrentLook, useLook } from '../../view/use-look';
import { FormatsView } from './formats-view';
import { LayoutsView } from './layouts-view';
import { MipsView } from './mips-view';
import { compressionSchema, VIEW_LABELS } from './params';
import { rehearseCompression } from './rehearse';
import { subjectName, useSubject } from './subject';
import './compression.css';

const VIEWS = { formats: FormatsView, layouts: LayoutsView, mips: MipsView };

const stopAiming = (doc: Doc): Doc => patchStage(doc, 'compression', { aim: false });

export default function CompressionStage(): ReactElement {
  const [params, setParams] = useStageParams('compression', compressionSchema);
  const look = useLook(useCurrentLook());
  const subject = useSubject();
  useLightControls(params.view === 'mips' ? stopAiming : undefined);
  usePoseControls(look?.shown);
  useRehearsal(rehearseCompression);
  const View = VIEWS[params.view];
  return (
    <StageFrame
      className="compression"
      bar={
        <>
          <Segmented
            label="View"
            options={VIEW_LABELS}
            value={params.view}
            onChange={(view) => setParams({ view }, { undoable: false })}
          />
          {subject && <span>{subjectName(subject)}</span>}
        </>
      }
    >
      {subject ? (
        <View look={look} subject={subject} params={params} setParams={setParams} />
      ) : (
        <div className="panes">
          <ModelPane look={look} />
          <p role="status" className="card view-note">
            This material has no normal map. Drop one here, or choose another material below.
          </p>
        </div>
      )}
    </StageFrame>
  );
}
