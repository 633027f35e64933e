import { addSteppers } from "./replay-stepper.js";

addSteppers(document);

// After Back, a browser puts each slider where it was, later than this script runs and with no event.
addEventListener("pageshow", () => {
  for (const slider of document.querySelectorAll(".replay input")) slider.dispatchEvent(new Event("input"));
});
