// Shows a lane to a spectator. It offers no code, whatever tokens this browser holds.

import { followLane } from "../wall/lane-screen.js";
import noLaneView from "./no-lane.js";

/** @type {import("../routes.js").View} */
export default function watchLaneView(main, signal, path) {
  return followLane(main, path, signal, { showMissing: () => noLaneView(main) });
}
