/** In a browser: turns the list of frames of each replay under `root` into a stepper. Call it once for a replay. */
export function addSteppers(root: ParentNode): void {
  for (const replay of root.querySelectorAll(".replay")) addStepper(replay);
}

function addStepper(replay: Element): void {
  const frames = [...replay.querySelectorAll(".frame")];
  const buttons = [...replay.querySelectorAll("button")];
  const slider = replay.querySelector("input");
  const counter = replay.querySelector("output");
  if (!slider || !counter || frames.length < 2) return;

  const show = (): void => {
    const step = slider.valueAsNumber;
    frames.forEach((frame, at) => frame.classList.toggle("away", at + 1 !== step));
    counter.textContent = `${step} of ${frames.length}`;
    // A disabled button would drop the keyboard's focus.
    for (const button of buttons)
      button.ariaDisabled = String(!frames[step - 1 + Number(button.dataset.step)]);
  };

  slider.addEventListener("input", show);
  for (const button of buttons) {
    button.addEventListener("click", () => {
      slider.valueAsNumber += Number(button.dataset.step);
      show();
    });
  }
  replay.querySelector(".controls")?.removeAttribute("hidden");
  show();
}
