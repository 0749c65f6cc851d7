import { Bug, Code, Crosshair, Eye } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { FAULTS, type Fault } from '../../render/inspect';
import type { SetParams } from '../state/stage-params';
import { useStore } from '../state/store';
import { Button, Segmented } from '../ui/buttons';
import { Menu, MenuItem } from '../ui/menu';
import { DEBUG_OUTPUTS, DEBUG_VIEWS, OVERLAY_KEYS, OVERLAYS } from './debug-views';
import { baselineOf, type InspectParams, LOOKING } from './params';
import { FAULT_SWITCHES, PER_PIXEL_VIEW } from './switches';

export interface InspectProps {
  params: InspectParams;
  setParams: SetParams<InspectParams>;
}

const SPLITS = { off: 'Alone', side: 'Beside', wipe: 'Wipe' };
const GROUPS = [...new Set(DEBUG_OUTPUTS.map((output) => DEBUG_VIEWS[output].group))];

interface CheckProps {
  title: string;
  lookFor?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

function Check({ title, lookFor, isOn, onChange }: CheckProps): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {title}
        {lookFor && <small>{lookFor}</small>}
      </span>
    </label>
  );
}

function ViewItems({ params, setParams }: InspectProps): ReactElement {
  const item = (output: InspectParams['output'], title: string): ReactElement => (
    <MenuItem key={output} aria-pressed={output === params.output} onClick={() => setParams({ output }, LOOKING)}>
      {title}
    </MenuItem>
  );
  return (
    <div className="view-items">
      {item('colour', 'Shaded')}
      {GROUPS.map((group) => (
        <Fragment key={group}>
          <h3>{group}</h3>
          {DEBUG_OUTPUTS.filter((output) => DEBUG_VIEWS[output].group === group).map((output) =>
            item(output, DEBUG_VIEWS[output].title),
          )}
        </Fragment>
      ))}
      <h3>Over the picture</h3>
      {OVERLAY_KEYS.map((key) => (
        <Check
          key={key}
          title={OVERLAYS[key].title}
          isOn={params[key]}
          onChange={(isOn) => setParams({ [key]: isOn }, LOOKING)}
        />
      ))}
    </div>
  );
}

function FaultItems({ params: { faults, perPixelView }, setParams }: InspectProps): ReactElement {
  const set = (fault: Fault, isOn: boolean): void =>
    setParams({ faults: FAULTS.filter((each) => (each === fault ? isOn : faults.includes(each))) }, LOOKING);
  return (
    <>
      <h3>For viewing only, never exported</h3>
      {FAULTS.map((fault) => (
        <Check
          key={fault}
          {...FAULT_SWITCHES[fault]}
          isOn={faults.includes(fault)}
          onChange={(isOn) => set(fault, isOn)}
        />
      ))}
      <hr />
      <Check {...PER_PIXEL_VIEW} isOn={perPixelView} onChange={(isOn) => setParams({ perPixelView: isOn }, LOOKING)} />
    </>
  );
}

export function InspectToolbar(props: InspectProps): ReactElement {
  const { params, setParams } = props;
  // The camera's target lies in the middle of the view.
  const toggleProbe = (): void =>
    setParams({ probe: params.probe ? undefined : useStore.getState().camera.target }, LOOKING);
  return (
    <div className="toolbar">
      {baselineOf(params) && (
        <Segmented
          label="Compare with the plain picture"
          options={SPLITS}
          value={params.split}
          onChange={(split) => setParams({ split }, LOOKING)}
        />
      )}
      <Menu
        icon={Eye}
        text={<span>View</span>}
        aria-label="View"
        title="Show one step of the shading in place of the picture"
      >
        <ViewItems {...props} />
      </Menu>
      <Menu
        icon={Bug}
        text={<span>Faults</span>}
        aria-label="Faults"
        className={params.faults.length > 0 ? 'faults-on' : ''}
        title="Make a classic mistake on purpose"
      >
        <FaultItems {...props} />
      </Menu>
      <Button
        icon={Crosshair}
        aria-pressed={!!params.probe}
        title="Or click any pixel of the model"
        onClick={toggleProbe}
        aria-label="Probe"
      >
        <span>Probe</span>
      </Button>
      <Button
        icon={Code}
        aria-pressed={params.shader}
        title="The shader beside its URP counterpart"
        onClick={() => setParams({ shader: !params.shader }, LOOKING)}
        aria-label="Shader"
      >
        <span>Shader</span>
      </Button>
    </div>
  );
}
