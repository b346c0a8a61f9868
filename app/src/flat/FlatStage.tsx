import './flat.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { baker } from '../project/baker.ts';
import { reportError } from '../ui/index.ts';
import type { Board } from '../world/run/board.ts';
import { useRun } from '../world/run/store.ts';
import { useSettings } from '../world/settings/store.ts';
import { useStage } from '../world/stage/store.ts';
import { MapView } from './MapView.ts';

/** Keeps a view up with its board, the run and the settings, until the returned function is called. */
function connect(view: MapView, board: Board, canvas: HTMLCanvasElement): () => void {
  const stops = [board.follow(view.mosaic), useRun.subscribe(view.redraw), useSettings.subscribe(view.redraw)];
  const takePicture = (): Promise<Blob | null> => new Promise((resolve) => canvas.toBlob(resolve));
  useStage.setState({ frameWorld: view.frame, takePicture, drawCalls: 0 });
  return () => {
    for (const stop of stops) stop();
    view.dispose();
    useStage.setState({ frameWorld: undefined, takePicture: undefined, isStill: false });
  };
}

/** The top-down picture of an image kit's board. */
export function FlatStage({ board }: { board: Board }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<MapView>();
  const [caption, setCaption] = useState<string>();
  const isStill = useStage((stage) => stage.isStill);

  useEffect(() => {
    let disconnect: (() => void) | undefined;
    let isWanted = true;
    baker.picturesOf(board.models).then((pictures) => {
      if (!isWanted || !canvas.current) return;
      const next = new MapView(canvas.current, board.table, pictures);
      disconnect = connect(next, board, canvas.current);
      setView(next);
    }, reportError);
    return () => {
      isWanted = false;
      disconnect?.();
    };
  }, [board]);

  return (
    <div className="stage flat-stage" aria-busy={!isStill}>
      <canvas
        ref={canvas}
        role="img"
        aria-label="The map. Arrow keys pan; plus and minus zoom."
        tabIndex={0}
        onPointerMove={({ nativeEvent }) => setCaption(view?.describe(nativeEvent))}
        onPointerLeave={() => setCaption(undefined)}
      />
      {caption && <p className="flat-caption truncate">{caption}</p>}
    </div>
  );
}
