/** Keeps the page up to date. Without it the buttons still work, as a plain form. */
export const APPROVAL_SCRIPT = `
const stage = document.getElementById('stage');
const updates = new EventSource(location.pathname + '/events');
let shown;

updates.onmessage = ({ data }) => {
  const { revision, markup, isFinal } = JSON.parse(data);
  if (revision !== Number(document.body.dataset.revision)) return location.replace(location.pathname);
  // Buttons that are already there keep the focus.
  const keepsButtons = stage.querySelector('form') && markup.startsWith('<form');
  if (!keepsButtons && markup !== shown) stage.innerHTML = markup;
  shown = markup;
  if (isFinal) updates.close();
};

updates.onerror = () => {
  updates.close();
  stage.innerHTML = '<div class="outcome plain"><strong>The server has stopped.</strong> This page can no longer be used.</div>';
};

stage.addEventListener('submit', (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target, event.submitter));
  for (const button of stage.querySelectorAll('button')) button.disabled = true;
  fetch(location.pathname, { method: 'POST', body });
});
`;
