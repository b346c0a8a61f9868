import WebGL from 'three/addons/capabilities/WebGL.js';

export const hasWebGL = WebGL.isWebGL2Available();
