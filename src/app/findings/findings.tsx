import { CircleCheck, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { selectedMaterial, wornMaterials } from '../state/document';
import { runTask, untilLoaded } from '../state/notices';
import { useDoc } from '../state/store';
import { useDerived } from '../state/use-derived';
import { Button } from '../ui/buttons';
import { applyRemedy } from './apply';
import { diagnoseAll, examine, inputsOf } from './examine';
import './findings.css';
import type { Remedy, Row } from './rows';

/** With more faults than this, their evidence starts folded, so that the controls below stay in reach. */
const MOST_UNFOLDED = 2;
const TASK = 'Looking for faults';

interface FindingProps {
  row: Row;
  unfolded?: boolean;
  disabled?: boolean;
  onApply?: (remedy: Remedy) => void;
}

function FindingView({
  row: { title, evidence, handled, remedies },
  unfolded,
  disabled,
  onApply,
}: FindingProps): ReactElement {
  const Icon = handled ? CircleCheck : TriangleAlert;
  return (
    <li className={handled ? 'finding' : 'finding fault'}>
      <details open={unfolded && !handled}>
        <summary>
          <Icon size={15} aria-hidden />
          {title}
        </summary>
        <p>{evidence}</p>
      </details>
      {remedies.map((remedy, index) => (
        <Button
          key={remedy.label}
          look={index === 0 && !handled ? 'primary' : undefined}
          disabled={disabled}
          onClick={() => onApply?.(remedy)}
        >
          {remedy.label}
        </Button>
      ))}
    </li>
  );
}

function allClear(notes: string[]): Row {
  const evidence = notes.join(' ') || 'The meshes and maps have what normal mapping needs.';
  return { title: 'No faults found', evidence, handled: true, remedies: [] };
}

/** What is wrong with the selected material's maps and with the model, each with its evidence and its fix. */
export default function Findings(): ReactElement | null {
  const doc = useDoc((whole) => whole);
  const material = selectedMaterial(doc);
  const inputs = inputsOf(doc.model, material);
  const { model, normalMap, heightMap, tiled } = inputs;
  const { value, isCurrent } = useDerived(
    () => untilLoaded(TASK).then(() => diagnoseAll(inputs)),
    [model, normalMap, heightMap, tiled],
    { label: TASK },
  );
  const [isFixing, setFixing] = useState(false);
  if (!value || !(value.normalMap ?? value.heightMap ?? value.model)) return null;

  const { notes, rows } = examine(value, material, wornMaterials(doc));
  const faults = rows.filter(({ handled }) => !handled).length;
  return (
    <ul className="findings" role="status" aria-label="Findings" aria-busy={!isCurrent || isFixing}>
      {rows.length === 0 && <FindingView row={allClear(notes)} />}
      {rows.map((row) => (
        <FindingView
          key={`${row.subject.slot} ${row.evidence}`}
          row={row}
          unfolded={faults <= MOST_UNFOLDED}
          disabled={!isCurrent || isFixing}
          onApply={(remedy) => {
            setFixing(true);
            void runTask('Repairing', () => applyRemedy(row.subject, remedy, value.inputs)).then(() =>
              setFixing(false),
            );
          }}
        />
      ))}
    </ul>
  );
}
