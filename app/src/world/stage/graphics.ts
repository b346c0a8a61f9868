import type { WebGLRenderer } from 'three';

export function isSoftware(renderer: WebGLRenderer): boolean {
  const context = renderer.getContext();
  const name = context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER;
  return /swiftshader|llvmpipe|software|basic render/i.test(context.getParameter(name));
}

/** Resolves when the graphics have done all that was asked of them so far, or are lost. */
export async function untilDrawn(renderer: WebGLRenderer): Promise<void> {
  const context = renderer.getContext() as WebGL2RenderingContext;
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  context.flush();
  while (context.clientWaitSync(fence, 0, 0) === context.TIMEOUT_EXPIRED)
    await new Promise((resolve) => setTimeout(resolve, 4));
  context.deleteSync(fence);
}
