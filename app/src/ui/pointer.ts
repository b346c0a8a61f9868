/** A press that moves farther than this, in pixels, is a drag of the camera and no click. */
export const CLICK_SLACK = 4;
