// Exports from an exhibit: a link, a picture, the model, or a view of it in AR.
import { Camera, Download, Smartphone } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { CopyButton } from '#web/shell/components/copy-button.tsx';
import { downloaded, reasonOf } from '#web/shell/loading.ts';

import type { ExhibitController } from './controller.ts';
import type { Destination } from './model-export.ts';
import { useNeeds3d } from './page-parts.tsx';

/** Android's viewer fetches the model itself, and only from a secure address. */
function arViewer(): 'quickLook' | 'sceneViewer' | undefined {
  if (document.createElement('a').relList.supports('ar')) return 'quickLook';
  return navigator.userAgent.includes('Android') && location.protocol === 'https:' ? 'sceneViewer' : undefined;
}

function sceneViewerLink(modelPath: string): string {
  const file = encodeURIComponent(new URL(modelPath, document.baseURI).href);
  return `intent://arvr.google.com/scene-viewer/1.0?file=${file}&mode=ar_preferred#Intent;scheme=https;package=com.google.android.googlequicksearchbox;action=android.intent.action.VIEW;end;`;
}

interface ExportButtonsProps {
  exhibit: ExhibitController;
  /** Whether the page has an address that another person could open. */
  hasLink?: boolean;
  /** Whether the exporter can be downloaded. */
  hasExporter?: boolean;
}

export function ExportButtons({ exhibit, hasLink = true, hasExporter = true }: ExportButtonsProps): JSX.Element {
  const needs3d = useNeeds3d(exhibit.stage);
  const [ar, setAr] = useState<ReturnType<typeof arViewer>>();
  const [news, setNews] = useState('');
  useEffect(() => {
    if (hasExporter) setAr(arViewer());
  }, []);
  const exportTo = async (destination: Destination): Promise<void> => {
    const { scene } = exhibit.stage;
    if (!scene) return;
    setNews('Preparing the model…');
    try {
      const { exportModel } = await downloaded('The exporter', import('./model-export.ts'));
      await exportModel(scene.viewer.packForExport(), exhibit.facts.name, destination);
      setNews('');
    } catch (error) {
      setNews(`The model was not exported. ${reasonOf(error)}`);
    }
  };
  return (
    <div class="button-row exports">
      {hasLink && <CopyButton text="Copy link" prepare={exhibit.writeAddress} />}
      <Button icon={Camera} onClick={() => exhibit.stage.scene?.saveScreenshot()} {...needs3d}>
        Screenshot
      </Button>
      {hasExporter &&
        (['glb', 'usdz'] as const).map((format) => (
          <Button key={format} icon={Download} onClick={() => void exportTo(format)} {...needs3d}>
            {format.toUpperCase()}
          </Button>
        ))}
      {ar === 'quickLook' && (
        <Button icon={Smartphone} onClick={() => void exportTo(ar)} {...needs3d}>
          View in AR
        </Button>
      )}
      {ar === 'sceneViewer' && exhibit.facts.arModel && (
        <Button icon={Smartphone} href={sceneViewerLink(exhibit.facts.arModel)}>
          View in AR
        </Button>
      )}
      <span class="copy-outcome" role="status">
        {news}
      </span>
    </div>
  );
}
